#include "tests/bench/bench.h"
#include "widgets/common/latest_job.h"

#include <QApplication>
#include <QJsonDocument>

#include <iostream>

int main(int argc, char** argv) {
    if (argc != 3) {
        std::cerr << "usage: bogiescope-bench kernels|views FOLDER (tests/bench/run prepares the folder)\n";
        return 2;
    }
    try {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("XDG_CONFIG_HOME", argv[2]);
        const QApplication application(argc, argv);
        const QJsonObject figures = std::string_view(argv[1]) == "views" ? bogie::bench::views(argv[2])
                                                                         : bogie::bench::kernels(argv[2]);
        bogie::waitForBackgroundWork();
        std::cout << QJsonDocument(figures).toJson().toStdString();
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
