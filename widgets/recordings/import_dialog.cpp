#include "widgets/recordings/import_dialog.h"

#include "core/base/text.h"
#include "core/formats/layouts/layouts.h"
#include "core/workflow/reading.h"

#include <QFileDialog>
#include <QHBoxLayout>
#include <QRegularExpression>
#include <QVBoxLayout>

#include <algorithm>
#include <utility>

namespace bogie {

namespace {
Table itemsTable(const std::vector<ImportItem>& items) {
    std::vector<Recording> described(items.size());
    for (size_t index = 0; index < items.size(); ++index)
        described[index].metadata = expectedColumns(items[index]);
    const QStringList columns = columnsOf(described);
    Table table{Tr::tr("Files to import: %1. Click one to see what it holds.").arg(items.size()),
                QStringList(Tr::tr("file")) + columns};
    const bool anyProblem =
        std::ranges::any_of(items, [](const ImportItem& item) { return !item.problem.isEmpty(); });
    if (anyProblem)
        table.header << Tr::tr("problem");
    for (size_t index = 0; index < items.size(); ++index) {
        table.rows.push_back({{recordingName(items[index].path)}});
        for (const QString& name : columns)
            table.rows.back().push_back({described[index].metadata.value(name)});
        if (anyProblem)
            table.rows.back().push_back({items[index].problem});
    }
    return table;
}

Table channelsTable(const Recording& recording) {
    QStringList facts;
    for (auto entry = recording.metadata.begin(); entry != recording.metadata.end(); ++entry)
        facts << entry.key() + ' ' + entry.value();
    Table table{(QStringList{recording.name, facts.join(", ")} + recording.warnings.mid(0, 3))
                    .filter(QRegularExpression("."))
                    .join("; "),
                {Tr::tr("channel"), Tr::tr("role"), Tr::tr("unit"), Tr::tr("rate (Hz)"), Tr::tr("samples"),
                 Tr::tr("first values")}};
    for (const Channel& channel : recording.channels) {
        QStringList head;
        for (const float value : channel.head)
            head << formatNumber(value, 5);
        table.rows.push_back(
            {{channel.name},
             {channel.role},
             {channel.unit},
             {channel.rate > 0 ? formatNumber(channel.rate) : Tr::tr("not stated"), channel.rate <= 0},
             {QString::number(channel.samples)},
             {head.join(", ")}});
    }
    return table;
}
} // namespace

ImportDialog::ImportDialog(QStringList paths, QWidget* parent)
    : QDialog(parent), paths_(std::move(paths)), pattern_(new QLineEdit), channels_(new QLineEdit),
      rate_(numberBox("importRate", {0, 1e9, 1000, 2, "Hz", Tr::tr("ask if missing")})),
      decimal_(comboBox("decimal", {Tr::tr("As each file shows"), Tr::tr("Point"), Tr::tr("Comma")})),
      components_(new CheckList("importComponents")), files_(new TablePanel("importFiles")),
      preview_(new TablePanel("importPreview")), status_(plainLabel()),
      start_(button("startImport", Tr::tr("Import"), [this] { accept(); })), form_(new QFormLayout) {
    setWindowTitle(Tr::tr("Import recordings"));
    resize(900, 640);
    pattern_->setObjectName("pattern");
    pattern_->setPlaceholderText(Tr::tr("For example {label}_{rpm}.mat, or {label}/* to label by folder"));
    channels_->setObjectName("importChannels");
    channels_->setPlaceholderText(Tr::tr("All, or names and roles with commas between"));
    addRow(form_, Tr::tr("Columns from the path"), pattern_,
           Tr::tr("Each {name} becomes a column, and * matches anything within a name."));
    addRow(form_, Tr::tr("Components"), components_);
    addRow(form_, Tr::tr("Channels"), channels_);
    addRow(form_, Tr::tr("Sample rate"), rate_, Tr::tr("Only for files that state none."));
    addRow(form_, Tr::tr("Decimal mark"), decimal_,
           Tr::tr("Only needed for a text file that could be read either way."));
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form_->setRowVisible(components_, false);
    start_->setDefault(true);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(button("loadRecipe", Tr::tr("Load recipe…"), [this] { withRecipeFile(false); }));
    buttons->addWidget(button("saveRecipe", Tr::tr("Save recipe…"), [this] { withRecipeFile(true); }));
    buttons->addWidget(status_, 1);
    buttons->addWidget(button("cancelImport", Tr::tr("Cancel"), [this] { reject(); }));
    buttons->addWidget(start_);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(form_);
    layout->addWidget(files_, 3);
    layout->addWidget(preview_, 2);
    layout->addLayout(buttons);

    onAnyChange(this, this, [this] { listFiles(); });
    connect(files_, &TablePanel::cellChosen, this, &ImportDialog::preview);
    listFiles();
}

ImportSettings ImportDialog::settings() const {
    ImportSettings settings{{rate_->value(), {}, std::array{'\0', '.', ','}.at(decimal_->currentIndex())},
                            {},
                            pattern_->text().trimmed(),
                            fixedColumns_};
    for (const QString& name : channels_->text().split(',', Qt::SkipEmptyParts))
        settings.read.channels << name.trimmed();
    if (!components_->allTicked())
        settings.components = components_->ticked().isEmpty() ? QStringList("none") : components_->ticked();
    return settings;
}

void ImportDialog::display(const ImportSettings& settings) {
    fixedColumns_ = settings.columns;
    recipeComponents_ = settings.components;
    components_->setChoices({}, {});
    pattern_->setText(settings.pattern);
    channels_->setText(settings.read.channels.join(", "));
    rate_->setValue(settings.read.rate);
    decimal_->setCurrentIndex(settings.read.decimalMark == 0 ? 0
                                                             : (settings.read.decimalMark == '.' ? 1 : 2));
    listFiles();
}

void ImportDialog::listFiles() {
    start_->setEnabled(false);
    showAsNote(status_, Tr::tr("Listing the files…"));
    listing_.start(
        [this, paths = paths_, chosen = settings()](const Task& task) {
            ImportSettings unfiltered = chosen;
            unfiltered.components.clear();
            std::vector<ImportItem> items = importItems(paths, unfiltered, task);
            QStringList components;
            for (const ImportItem& item : items)
                components << expectedColumns(item).value(column::component);
            keepComponents(items, chosen.components);
            return
                [=, this, table = itemsTable(items)] { showItems(items, table, sortedUnique(components)); };
        },
        [this](const QString& message) { showAsProblem(status_, message); });
}

void ImportDialog::showItems(std::vector<ImportItem> items, const Table& table,
                             const QStringList& components) {
    items_ = std::move(items);
    files_->setTable(table);
    form_->setRowVisible(components_, components.size() > 1);
    if (components_->count() != components.size()) {
        components_->setChoices(components, recipeComponents_.isEmpty() ? components : recipeComponents_);
        if (!std::exchange(recipeComponents_, {}).isEmpty())
            return listFiles();
    }
    showAsNote(status_, {});
    start_->setEnabled(!items_.empty());
    preview(0);
}

void ImportDialog::preview(int row) {
    if (row >= std::ssize(items_))
        return preview_->setTable({});
    preview_->setTable({Tr::tr("Reading…")});
    previewing_.start(
        [this, item = items_[row], options = settings().read](const Task& task) {
            Recording recording = readIsolated(item.path, options, {}, 1, task);
            applyColumns(recording, item.columns);
            return [this, table = channelsTable(recording)] { preview_->setTable(table); };
        },
        [this](const QString& message) {
            preview_->setTable({Tr::tr("This file cannot be imported: %1.").arg(message)});
        });
}

void ImportDialog::withRecipeFile(bool saving) {
    const QString filter = Tr::tr("Import recipe (*.json)");
    const QString path = saving ? askSavePath(this, "recipe", {filter})
                                : QFileDialog::getOpenFileName(this, Tr::tr("Load recipe"), {}, filter);
    try {
        if (!path.isEmpty())
            saving ? settings().save(path) : display(ImportSettings::load(path));
    } catch (const Error& error) {
        showAsProblem(status_, messageOf(error));
    }
}

} // namespace bogie
