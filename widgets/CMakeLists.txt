bogie_folder(widgets USES report PUBLIC Qt6::Widgets QCustomPlotQt6::QCustomPlotQt6 Qt6::Svg bogie_resources)
set_target_properties(bogie_widgets PROPERTIES AUTOMOC ON)
target_compile_definitions(bogie_widgets PUBLIC QCUSTOMPLOT_USE_LIBRARY)
target_precompile_headers(bogie_widgets PRIVATE <QtWidgets> <qcustomplot.h> <random> <set> <span> <thread>)
