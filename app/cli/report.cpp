#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/base/language.h"
#include "widgets/report/document_writer.h"

#include <QJsonDocument>

namespace bogie::cli {

int reportCommand(const QStringList& words) {
    QCommandLineOption events("events");
    events.setFlags(QCommandLineOption::HiddenFromHelp); // For the window, which runs this as a worker.
    const Arguments arguments(
        words, {"PROJECT -o OUT", 1, 1},
        {{{"o", "output"}, Tr::tr("The report, as .pdf or .html."), "OUT"},
         {"figures", Tr::tr("Writes its figures and tables as files of their own."), "FOLDER"},
         {"complete", Tr::tr("Covers the whole project, whatever is pinned.")},
         {"language", Tr::tr("Of the report."), languages().keys().join('|')},
         jsonOption(),
         events});
    const QString output = arguments.has("figures") ? arguments.text("o") : arguments.required("o");
    if (!output.isEmpty())
        asUsage([&] { checkReportFormat(output); });
    if (!languages().contains(arguments.text("language", "en")))
        throw UsageError(Tr::tr("the languages are %1").arg(languages().keys().join(", ")));
    if (arguments.has("language"))
        useLanguage(arguments.text("language"));
    const auto announce = [](const QJsonObject& event) {
        printLine(QJsonDocument(event).toJson(QJsonDocument::Compact));
    };
    const Task whole = arguments.has("events") ? Task{{},
                                                      [&](double done, const QString&) {
                                                          announce({{"progress", done}});
                                                      }}
                                               : consoleTask();
    const auto half = [&](double start) {
        return Task{whole.stop, [&whole, start](double done, const QString& activity) {
                        whole.report(start + done / 2, activity);
                    }};
    };

    const Project project = Project::open(arguments.positional()[0]);
    const Document document = (arguments.has("complete") ? completeReport : reportOf)(project, half(0));
    if (!output.isEmpty())
        writeDocument(document, output, half(0.5));
    if (arguments.has("figures"))
        writeFiguresAndTables(document, arguments.text("figures"), half(0.5));
    const QJsonObject result{{"report", output}, {"figures", arguments.text("figures")}};
    if (arguments.has("events"))
        announce({{"result", result}});
    else if (arguments.has("json"))
        printJson(result);
    return 0;
}

} // namespace bogie::cli
