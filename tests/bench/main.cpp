#include "tests/bench/bench.h"
#include "widgets/common/latest_job.h"

#include <QApplication>
#include <QJsonDocument>

#include <iostream>
#include <map>

int main(int argc, char** argv) {
    if (argc != 3) {
        std::cerr << "usage: bogiescope-bench GROUP FOLDER (tests/bench/run prepares the folder)\n";
        return 2;
    }
    try {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("XDG_CONFIG_HOME", argv[2]);
        const QApplication application(argc, argv);
        const std::map<std::string, QJsonObject (*)(const QString&)> groups{
            {"kernels", bogie::bench::kernels}, {"tsne", bogie::bench::largeTsne},
            {"start", bogie::bench::start},     {"opening", bogie::bench::opening},
            {"views", bogie::bench::views},     {"bearings", bogie::bench::simulatedBogieBearings}};
        const QJsonObject figures = groups.at(argv[1])(argv[2]);
        bogie::waitForBackgroundWork();
        std::cout << QJsonDocument(figures).toJson().toStdString();
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
