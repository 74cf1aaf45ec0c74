#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/base/language.h"
#include "widgets/shell/appearance.h"
#include "widgets/shell/main_window.h"

#include <QApplication>
#include <QFileInfo>
#include <QLoggingCategory>
#include <QScopeGuard>

#include <algorithm>
#include <csignal>

using namespace bogie;

namespace {
struct Command {
    const char* name;
    int (*run)(const QStringList& words);
    QString summary;
};

std::vector<Command> commands() {
    return {{"inspect", cli::inspectCommand, Tr::tr("lists a file's channels")},
            {"import", cli::importCommand, Tr::tr("brings recordings into a project")},
            {"compare", cli::compareCommand, Tr::tr("trains and tests models on a project")},
            {"plot", cli::plotCommand, Tr::tr("draws a view of a file")},
            {"simulate", cli::simulateCommand, Tr::tr("simulates a bearing")},
            {"diagnose", cli::diagnoseCommand, Tr::tr("says what is wrong with a recording, and why")},
            {"pretrain", cli::pretrainCommand, Tr::tr("trains a model on simulated machines")},
            {"report", cli::reportCommand, Tr::tr("writes a project's report")},
            {"demo", cli::demoCommand, Tr::tr("fills a project with the simulated bogie")}};
}

QString overview() {
    QStringList lines{Tr::tr("Usage: bogiescope [PROJECT | FILE... | FOLDER]   opens the window"),
                      Tr::tr("       bogiescope COMMAND [--help]"),
                      {}};
    for (const Command& command : commands())
        lines << "  " + QString(command.name).leftJustified(10) + command.summary;
    return lines.join('\n');
}

void nameApplication() {
    QCoreApplication::setOrganizationName("bogiescope");
    QCoreApplication::setApplicationName("bogiescope");
    QCoreApplication::setApplicationVersion(BOGIESCOPE_VERSION);
}

int runCommand(const Command& command, const QStringList& words, int& argc, char** argv) {
    // Starting the graphical part of Qt takes longer than most commands do.
    const bool draws = command.run == cli::plotCommand || command.run == cli::reportCommand ||
                       std::any_of(argv, argv + argc, [](const char* word) {
                           return QByteArrayView(word).startsWith("--export");
                       });
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QLoggingCategory::setFilterRules(
        "default.warning=false"); // Qt misses a desktop, which commands do not need.
    const std::unique_ptr<QCoreApplication> application =
        draws ? std::make_unique<QApplication>(argc, argv) : std::make_unique<QCoreApplication>(argc, argv);
    // Scripts read the same words in every locale, unless they ask for a language.
    useLanguage(requestedLanguage());
    return command.run(words);
}

int runWindow(int& argc, char** argv) {
    for (const QString& word : QStringList(argv + 1, argv + argc))
        if (!QFileInfo::exists(word))
            throw cli::UsageError(
                Tr::tr("“%1” is neither a command nor an existing file or folder").arg(word) + '\n' +
                overview());
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                            qEnvironmentVariableIsEmpty))
        throw Error(Tr::tr("the window needs a display; the commands do not") + '\n' + overview());
    const QApplication application(argc, argv);
    const auto finishWork = qScopeGuard(waitForBackgroundWork);
    QGuiApplication::setDesktopFileName("org.bogiescope.Bogiescope");
    restoreAppearance();
    MainWindow window;
    window.show();
    window.openPaths(QCoreApplication::arguments().mid(1));
    return QApplication::exec();
}
} // namespace

int main(int argc, char** argv) {
    try {
        nameApplication();
        std::signal(SIGXFSZ,
                    SIG_IGN); // A write past a size limit then fails with a message, here and in the workers.
        const QString first = argc > 1 ? argv[1] : "";
        if (first == "help" && argc == 3) {
            for (const Command& command : commands())
                if (argv[2] == QString(command.name))
                    return runCommand(command, {command.name, "--help"}, argc, argv);
        }
        if (first == "--help" || first == "-h" || first == "help" || first == "--version") {
            cli::printLine(first == "--version" ? "bogiescope " BOGIESCOPE_VERSION : overview());
            return 0;
        }
        for (const Command& command : commands())
            if (first == command.name)
                return runCommand(command, QStringList(argv + 1, argv + argc), argc, argv);
        return runWindow(argc, argv);
    } catch (const std::exception& error) {
        cli::printNote("bogiescope: " + messageOf(error));
        return dynamic_cast<const cli::UsageError*>(&error) != nullptr ? 2 : 1;
    }
}
