bogie_folder(base PUBLIC Qt6::Core PRIVATE PkgConfig::libxxhash)
target_precompile_headers(bogie_base PRIVATE
  <QCoreApplication> <QDateTime> <QDir> <QJsonArray> <QJsonDocument> <QJsonObject> <QRegularExpression> <QSet>
  <algorithm> <complex> <functional> <map> <memory> <mutex> <numeric> <optional> <random> <set> <span> <thread>)
# The workers word errors too, so the translations go with the lowest folder.
target_link_libraries(bogie_base PUBLIC bogie_translations)
