#include "widgets/recordings/importing.h"

#include "core/base/text.h"
#include "core/workflow/import.h"
#include "widgets/recordings/import_dialog.h"

#include <QFileInfo>

namespace bogie {

namespace {
void askForRate(Workspace& workspace, const QStringList& ids, const QStringList& names, QWidget* parent) {
    auto* rate = new QLineEdit;
    rate->setObjectName("missingRate");
    auto* form = new QFormLayout;
    form->addRow(plainLabel(Tr::tr("These files state no sample rate: %1. If their rates differ, cancel and "
                                   "enter them in the table.")
                                .arg(abridged(names))));
    addRow(form, Tr::tr("Sample rate (Hz)"), rate);
    openFormDialog(parent, Tr::tr("Sample rate"), form, [=, &workspace] {
        workspace.edit(Tr::tr("Set rate"), ids,
                       [&](Recording& recording) { recording.setValue(column::rate, rate->text()); });
    });
}

void listFailures(const ImportOutcome& outcome, QWidget* parent) {
    Table table{Tr::tr("%1 imported; these %2 could not be read:")
                    .arg(outcome.imported.size())
                    .arg(outcome.failed.size()),
                {Tr::tr("File"), Tr::tr("Cause")}};
    for (const auto& [path, reason] : outcome.failed)
        table.rows.push_back({{path}, {reason}});
    auto* panel = new TablePanel("importFailures");
    panel->setTable(table);
    panel->setMinimumWidth(800);
    auto* form = new QFormLayout;
    form->addRow(panel);
    openFormDialog(parent, Tr::tr("Import"), form, [] {});
}

void reportOutcome(Workspace& workspace, const ImportOutcome& outcome, QWidget* parent) {
    constexpr size_t shownInPlace = 3;
    if (outcome.failed.size() > shownInPlace)
        listFailures(outcome, parent);
    else
        for (const auto& [path, reason] : outcome.failed)
            workspace.jobs().showProblem(Tr::tr("Not imported: %1").arg(QFileInfo(path).fileName()), reason);
    QStringList ids;
    QStringList names;
    for (const ImportOutcome::Success& success : outcome.imported) {
        if (success.recording.lacksRate()) {
            ids << success.recording.id;
            names << success.recording.name;
        }
    }
    if (!ids.isEmpty())
        askForRate(workspace, ids, names, parent);
}
} // namespace

void importInteractively(Workspace& workspace, const QStringList& paths, QWidget* parent) {
    auto* dialog = new ImportDialog(paths, parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, parent, [=, &workspace] {
        workspace.jobs().start(Tr::tr("Import"), [=, &workspace, items = dialog->items(),
                                                  options = dialog->settings().read,
                                                  project = workspace.project()](const Task& task) {
            const ImportOutcome outcome = importRecordings(project, items, options, MissingRate::AskLater,
                                                           task, [&] { workspace.reload(); });
            return [=, &workspace] { reportOutcome(workspace, outcome, parent); };
        });
    });
    dialog->open();
}

} // namespace bogie
