#include "app/cli/console.h"

#include <QElapsedTimer>
#include <QJsonDocument>

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <iostream>
#include <memory>
#include <mutex>
#include <thread>
#include <utility>

namespace bogie::cli {

namespace {
std::stop_source interruption;
std::stop_source termination;
std::mutex printing;
bool progressLineOpen = false;

/// File names and labels are users' text, and must not steer the terminal.
std::string printable(QString text) {
    for (QChar& character : text)
        if (character.category() == QChar::Other_Control && character != '\n')
            character = ' ';
    return text.toStdString();
}

/// A stop runs callbacks that take locks, which a signal handler must not. So it only wakes a thread.
void stopOnSignals() {
    static std::array<int, 2> ends;
    if (pipe2(ends.data(), O_CLOEXEC) != 0)
        return;
    std::thread([] {
        int received = 0;
        if (TEMP_FAILURE_RETRY(read(ends[0], &received, sizeof received)) > 0 && received == SIGTERM)
            termination.request_stop();
        interruption.request_stop();
    }).detach();
    for (const int number : {SIGINT, SIGTERM}) {
        std::signal(number, [](int received) {
            std::signal(received, SIG_DFL); // A second one ends the program at once.
            [[maybe_unused]] const auto written = write(ends[1], &received, sizeof received);
        });
    }
}

void clearProgressLine() {
    if (std::exchange(progressLineOpen, false))
        std::cerr << "\r\033[K";
}
} // namespace

void printLine(const QString& text) {
    const std::scoped_lock lock(printing);
    clearProgressLine();
    std::cout << printable(text) << '\n' << std::flush;
}

void printJson(const QJsonObject& object) {
    const std::scoped_lock lock(printing);
    clearProgressLine();
    std::cout << QJsonDocument(object).toJson().toStdString() << std::flush;
}

void printTable(const QStringList& header, const std::vector<QStringList>& rows) {
    std::vector<QStringList> lines{header};
    lines.insert(lines.end(), rows.begin(), rows.end());
    std::vector<qsizetype> widths(header.size());
    for (const QStringList& line : lines)
        for (qsizetype column = 0; column < header.size(); ++column)
            widths[column] = std::max(widths[column], line.value(column).size());
    for (const QStringList& line : lines) {
        QString text = line[0].leftJustified(widths[0]);
        for (qsizetype column = 1; column < header.size(); ++column)
            text += line.value(column).rightJustified(widths[column] + 2);
        printLine(text);
    }
}

void printNote(const QString& text) {
    const std::scoped_lock lock(printing);
    clearProgressLine();
    std::cerr << printable(text) << '\n';
}

Task consoleTask() {
    static std::once_flag listening;
    std::call_once(listening, stopOnSignals);
    QElapsedTimer started;
    started.start();
    const bool terminal = isatty(STDERR_FILENO) != 0;
    return {interruption.get_token(),
            [terminal, sinceLast = std::make_shared<QElapsedTimer>(started)](double fraction,
                                                                             const QString& activity) {
                const std::scoped_lock lock(printing);
                if (!sinceLast->hasExpired(terminal ? 300 : 15'000))
                    return;
                sinceLast->restart();
                clearProgressLine();
                std::cerr << printable(QString("%1% %2")
                                           .arg(QString::number(static_cast<int>(100 * fraction)), activity)
                                           .left(terminal ? 79 : 500))
                          << (terminal ? "" : "\n");
                progressLineOpen = terminal;
            },
            termination.get_token()};
}

} // namespace bogie::cli
