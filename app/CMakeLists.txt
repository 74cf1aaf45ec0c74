add_executable(bogiescope-trainer trainer_main.cpp)
target_link_libraries(bogiescope-trainer PRIVATE bogie_learn)

add_executable(bogiescope-reader reader_main.cpp)
target_link_libraries(bogiescope-reader PRIVATE bogie_project)
target_precompile_headers(bogiescope-reader REUSE_FROM bogie_base)

file(GLOB commands CONFIGURE_DEPENDS cli/*.cpp)
add_executable(bogiescope main.cpp ${commands})
target_link_libraries(bogiescope PRIVATE bogie_widgets)
target_precompile_headers(bogiescope REUSE_FROM bogie_widgets)
target_compile_definitions(bogiescope PRIVATE BOGIESCOPE_VERSION="${PROJECT_VERSION}")
add_dependencies(bogiescope bogiescope-trainer bogiescope-reader)
