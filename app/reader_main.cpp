// The reading worker: a request on standard input, events as JSON lines on standard output.
#include "core/base/language.h"
#include "core/formats/read.h"
#include "core/project/sample_store.h"

#include <QElapsedTimer>
#include <QFile>
#include <QJsonDocument>

#include <sys/resource.h>

#include <clocale>
#include <iostream>
#include <optional>

using namespace bogie;

namespace {
void emitEvent(const QJsonObject& event) {
    std::cout << QJsonDocument(event).toJson(QJsonDocument::Compact).toStdString() << '\n' << std::flush;
}

void capResources() {
#ifndef BOGIESCOPE_SANITIZED // The sanitizers reserve terabytes.
    const rlimit memory{1UL << 30, 1UL << 30};
    setrlimit(RLIMIT_DATA, &memory);
#endif
    const rlimit noCoreDumps{0, 0};
    setrlimit(RLIMIT_CORE, &noCoreDumps);
}

Recording serve(const QJsonObject& request) {
    const QString samplesPath = request["samples"].toString();
    std::optional<SampleWriter> writer;
    const auto storing = [&](const auto& write) {
        try {
            write();
        } catch (const Error& error) {
            throw Error(Tr::tr("cannot store its samples: %1").arg(messageOf(error)));
        }
    };
    SampleConsumer consume;
    if (!samplesPath.isEmpty()) {
        storing([&] { writer.emplace(samplesPath); });
        consume = [&](int slot, std::span<const float> samples) {
            storing([&] { writer->append(slot, samples); });
        };
    }
    QElapsedTimer sinceReport;
    sinceReport.start();
    const Task task{{}, [&](double fraction, const QString&) {
                        if (sinceReport.hasExpired(100)) {
                            sinceReport.restart();
                            emitEvent({{"progress", fraction}});
                        }
                    }};
    Recording recording = readRecording(request["path"].toString(),
                                        ReadOptions::fromJson(request["options"].toObject()), consume, task);
    if (writer)
        storing([&] { writer->finish(); });
    return recording;
}
} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    useLanguage(requestedLanguage());
    std::setlocale(LC_CTYPE, "C.UTF-8"); // libarchive converts the names in an archive through the locale.
    capResources();
    try {
        QFile input;
        input.open(stdin, QIODevice::ReadOnly);
        emitEvent({{"result", serve(QJsonDocument::fromJson(input.readAll()).object()).toJson()}});
        return 0;
    } catch (const std::bad_alloc&) {
        std::cerr
            << Tr::tr("reading it takes more than the 1 GB of memory that one file is allowed").toStdString()
            << '\n';
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
    }
    return 1;
}
