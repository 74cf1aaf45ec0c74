bogie_folder(base PUBLIC Qt6::Core PRIVATE PkgConfig::libxxhash)
target_precompile_headers(bogie_base PRIVATE
  <QCoreApplication> <QDateTime> <QDir> <QJsonArray> <QJsonDocument> <QJsonObject> <QRegularExpression> <QSet>
  <algorithm> <complex> <functional> <map> <memory> <mutex> <numeric> <optional> <random> <set> <span> <thread>)
