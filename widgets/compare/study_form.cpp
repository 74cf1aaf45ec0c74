#include "widgets/compare/study_form.h"

#include "core/base/text.h"
#include "core/study/recipe.h"
#include "core/study/windows.h"
#include "widgets/diagnose/diagnosis_form.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QTimer>
#include <QVBoxLayout>

#include <algorithm>
#include <utility>

namespace bogie {

namespace {
const QString mainChannelKey = "\n";

std::vector<Recording> takenBy(const StudySpec& spec, const std::vector<Recording>& recordings) {
    std::vector<Recording> taken;
    std::ranges::copy_if(recordings, std::back_inserter(taken),
                         [&](const Recording& each) { return spec.takes(each); });
    return taken;
}

QStringList valuesWithBlank(const std::vector<Recording>& recordings, const QString& name) {
    const bool anyBlank =
        std::ranges::any_of(recordings, [&](const Recording& each) { return !each.metadata.contains(name); });
    return valuesOf(recordings, name) + QStringList(anyBlank ? 1 : 0);
}

/// What a study would use of its own accord: roles, or the key of the main channel.
QStringList automaticChannels(const std::vector<Recording>& recordings) {
    try {
        const QStringList roles = recordings.empty() ? QStringList() : defaultChannels(recordings);
        return roles.isEmpty() ? QStringList(mainChannelKey) : roles;
    } catch (const Error&) {
        return {};
    }
}

void setItems(QComboBox* box, const QStringList& items, const QString& chosen) {
    box->clear();
    box->addItems(items);
    box->setCurrentIndex(std::max(0, box->findText(chosen)));
}
} // namespace

StudyForm::StudyForm() {
    addDataRows();
    addHeading(form_, Tr::tr("Models"));
    form_->addRow(models_);
    models_->setAccessibleName(Tr::tr("Models"));
    fineTune_ = button("fineTune", {}, [this] { toggleFineTuning(); });
    fineTune_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    fineTune_->setToolTip(Tr::tr("Adapts a saved model to this machine, from a few labelled seconds."));
    form_->addRow(fineTune_);
    addSplitRows();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(scrollingForm(form_, 300));
    connect(preset_, &QComboBox::activated, this, [this](int index) {
        StudySpec chosen = index > 0 ? presets_[index - 1].spec : StudySpec();
        chosen.stricterSplit = true;
        setSpec(chosen);
    });
    onAnyChange(this, this, [this] { edited(); });
    disconnect(preset_, &QComboBox::currentIndexChanged, this, nullptr);
}

void StudyForm::addDataRows() {
    addRow(form_, Tr::tr("Start from"), preset_,
           Tr::tr("The papers' studies, as far as these recordings can serve them."));
    otherFilters_ = button("otherFilters", {}, [this] {
        base_.where.clear();
        base_.name.clear();
        edited();
    });
    otherFilters_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    form_->addRow(otherFilters_);
    addHeading(form_, Tr::tr("Data"));
    addRow(form_, Tr::tr("Component"), components_);
    addRow(form_, Tr::tr("Conditions"), conditions_, Tr::tr("The working conditions that take part."));
    addRow(form_, Tr::tr("Channels"), channels_, Tr::tr("Each is one plane of the networks' input."));
    addRow(form_, Tr::tr("Classes"), label_, Tr::tr("The column whose values the models must tell apart."));
    addRow(form_, Tr::tr("Window"), window_,
           Tr::tr("Recordings are cut into windows of this length, which do not overlap."));
}

void StudyForm::addSplitRows() {
    fractions_ = new QLineEdit;
    fractions_->setObjectName("fractions");
    // In the order of Split::Kind.
    split_ = comboBox("split", {Tr::tr("By time"), Tr::tr("At random, as the papers"),
                                Tr::tr("By time, within each"), Tr::tr("Hold out each in turn"),
                                Tr::tr("Train on each in turn"), Tr::tr("Pick by hand")});
    recipe_ = comboBox("recipe", {"tuned", "paper"});
    snr_ = numberBox("snr", {-31, 60, 1, 0, "dB", Tr::tr("none")});
    sweep_ = checkBox("noiseSweep", Tr::tr("Also test from −10 to 10 dB"));
    stricter_ = checkBox("stricter", Tr::tr("Check with a stricter split"),
                         Tr::tr("Where the data allows, the fast models also run with whole conditions, "
                                "specimens or rigs held out."));
    addHeading(form_, Tr::tr("Training and test"));
    addRow(form_, Tr::tr("Fractions (%)"), fractions_,
           Tr::tr("The shares of the windows to train on, with spaces between."));
    addRow(form_, Tr::tr("Split"), split_,
           Tr::tr("No sample is ever in both a training and a test window. Holding recordings out shows what "
                  "a model is worth on a machine that it has not seen."));
    addRow(form_, Tr::tr("Column"), splitColumn_);
    addRow(form_, Tr::tr("Train on"), trainValues_);
    addRow(form_, Tr::tr("Test on"), testValues_);
    addRow(form_, Tr::tr("Repeats"), seeds_,
           Tr::tr("Runs with different seeds, reported as mean ± deviation."));
    addRow(
        form_, Tr::tr("Recipe"),
        sideBySide({recipe_, button("hyperparameters", Tr::tr("Edit…"), [this] { editHyperparameters(); })}),
        Tr::tr("Tuned gives every network the same care. Paper is Adam at 0.0001 with batches of 128."));
    addRow(form_, Tr::tr("Test noise"), snr_, Tr::tr("White noise at this SNR on the test windows only."));
    form_->addRow(sweep_);
    form_->addRow(stricter_);
}

void StudyForm::setRecordings(std::shared_ptr<const std::vector<Recording>> recordings) {
    StudySpec current = base_;
    readFilters(current);
    recordings_ = std::move(recordings);
    presets_ = presetsFor(*recordings_);
    QStringList names(Tr::tr("The default study"));
    for (const Preset& preset : presets_)
        names << preset.spec.name;
    setItems(preset_, names, base_.name);
    offerChoices(current);
    emit changed();
}

void StudyForm::setSpec(const StudySpec& spec) {
    displaying_ = true;
    base_ = spec;
    QStringList keys;
    for (const Model& model : knownModels())
        keys << model.network;
    keys += spec.models;
    keys.removeDuplicates();
    QStringList titles;
    std::ranges::transform(keys, std::back_inserter(titles),
                           [](const QString& key) { return modelNamed(key).title; });
    models_->setChoices(keys, spec.models, titles);
    QStringList percents;
    std::ranges::transform(spec.fractions, std::back_inserter(percents),
                           [](double fraction) { return formatNumber(100 * fraction); });
    fractions_->setText(percents.join(' '));
    window_->setValue(spec.window);
    const bool fresh = spec.startModel.isEmpty();
    fineTune_->setText(
        fresh ? Tr::tr("Fine-tune a saved model…")
              : Tr::tr("Fine-tuning %1  ✕").arg(QFileInfo(spec.startModel).fileName().replace('&', "&&")));
    for (QWidget* fixedByTheModel : QList<QWidget*>{models_, window_, stricter_})
        fixedByTheModel->setEnabled(fresh);
    split_->setCurrentIndex(static_cast<int>(spec.split.kind));
    seeds_->setValue(spec.seeds);
    recipe_->setCurrentText(spec.recipe);
    snr_->setValue(spec.snr.value_or(snr_->minimum()));
    sweep_->setChecked(spec.noiseSweep);
    stricter_->setChecked(spec.stricterSplit);
    preset_->setCurrentIndex(std::max(0, preset_->findText(spec.name)));
    offerChoices(spec);
    emit changed();
}

void StudyForm::offerChoices(const StudySpec& spec) {
    displaying_ = true;
    StudySpec narrowing = spec;
    narrowing.where.remove(column::component);
    narrowing.where.remove(column::condition);
    QStringList others;
    for (auto filter = narrowing.where.begin(); filter != narrowing.where.end(); ++filter)
        others << filter.key() + ' ' + filter->join(", ");
    otherFilters_->setText(Tr::tr("Only %1  ✕").arg(others.join("; ").replace('&', "&&")));
    form_->setRowVisible(otherFilters_, !others.isEmpty());

    // Each filter offers what the ones before it leave.
    for (const auto& [name, list] :
         {std::pair(column::component, components_), std::pair(column::condition, conditions_)}) {
        const QStringList values = valuesWithBlank(takenBy(narrowing, *recordings_), name);
        list->setChoices(values, values.size() > 1 ? spec.where.value(name, values) : values);
        form_->setRowVisible(list, values.size() > 1);
        narrowing.where[name] = list->ticked();
    }
    const std::vector<Recording> taken = takenBy(narrowing, *recordings_);
    const QStringList automatic = automaticChannels(taken);
    QStringList roles = automatic + spec.channels;
    for (const Channel& channel : taken.empty() ? std::vector<Channel>() : taken.front().channels)
        roles << channel.role;
    roles.removeDuplicates();
    roles.removeIf([&](const QString& role) {
        return role != mainChannelKey && !std::ranges::all_of(taken, [&](const Recording& each) {
                   return each.findChannel(role) != nullptr;
               });
    });
    const bool available =
        !spec.channels.isEmpty() &&
        std::ranges::all_of(spec.channels, [&](const QString& role) { return roles.contains(role); });
    channels_->setChoices(
        roles, available ? spec.channels : automatic,
        QStringList(roles).replaceInStrings(mainChannelKey, Tr::tr("each one's main channel")));
    channels_->setProperty("automatic", automatic);

    setItems(label_, columnsOf(taken), spec.labelColumn);
    setItems(splitColumn_, columnsOf(taken),
             spec.split.column.isEmpty() ? column::condition : spec.split.column);
    const QStringList values = valuesOf(taken, splitColumn_->currentText());
    trainValues_->setChoices(values, spec.split.trainValues);
    testValues_->setChoices(values, spec.split.testValues);
    form_->setRowVisible(splitColumn_, spec.split.kind > Split::Kind::Random);
    for (CheckList* list : {trainValues_, testValues_})
        form_->setRowVisible(list, spec.split.kind == Split::Kind::Pick);
    displaying_ = false;
}

void StudyForm::readFilters(StudySpec& spec) const {
    if (recordings_->empty())
        return;
    for (const auto& [name, list] :
         {std::pair(column::component, components_), std::pair(column::condition, conditions_)}) {
        spec.where.remove(name);
        if (!list->allTicked())
            spec.where[name] = list->ticked();
    }
    spec.channels = channels_->ticked() == channels_->property("automatic").toStringList()
                        ? QStringList()
                        : channels_->ticked();
    spec.channels.removeAll(mainChannelKey);
    spec.labelColumn = label_->count() > 0 ? label_->currentText() : column::label;
    spec.split = {static_cast<Split::Kind>(split_->currentIndex())};
    if (spec.split.kind > Split::Kind::Random)
        spec.split.column = splitColumn_->currentText();
    if (spec.split.kind == Split::Kind::Pick)
        spec.split = {spec.split.kind, spec.split.column, trainValues_->ticked(), testValues_->ticked()};
}

StudySpec StudyForm::spec() const {
    static const QRegularExpression separators("[\\s;,%]+");
    StudySpec spec = base_;
    readFilters(spec);
    // In the order of the study that was loaded, so that an unchanged study stays the same one.
    spec.models = base_.models + models_->ticked();
    spec.models.removeDuplicates();
    spec.models.removeIf(
        [ticked = models_->ticked()](const QString& model) { return !ticked.contains(model); });
    spec.fractions.clear();
    for (const QString& text : fractions_->text().split(separators, Qt::SkipEmptyParts)) {
        const std::optional<double> percent = parseNumber(text);
        if (!percent)
            throw Error(Tr::tr("write the fractions as percentages, such as 5 10 30"));
        spec.fractions.push_back(formatNumber(*percent / 100).toDouble());
    }
    spec.window = window_->isEnabled() ? window_->value() : base_.window;
    spec.seeds = static_cast<int>(seeds_->value());
    spec.recipe = recipe_->currentText();
    spec.snr = snr_->value() > snr_->minimum() ? std::optional(snr_->value()) : std::nullopt;
    spec.noiseSweep = sweep_->isChecked();
    spec.stricterSplit = stricter_->isChecked();
    return spec;
}

void StudyForm::edited() {
    if (std::exchange(displaying_, true))
        return;
    // Later, because it refills the list whose item is being clicked.
    QTimer::singleShot(0, this, [this] {
        StudySpec current = base_;
        readFilters(current);
        offerChoices(current);
        emit changed();
    });
}

void StudyForm::toggleFineTuning() {
    StudySpec next = base_;
    readFilters(next);
    if (!std::exchange(next.startModel, {}).isEmpty()) {
        next.startWeights.clear();
        next.rate = 0;
        return setSpec(next);
    }
    const QString path =
        QFileDialog::getOpenFileName(this, Tr::tr("Choose a model"), {}, modelFileFilter() + ";;*");
    if (path.isEmpty())
        return;
    loadingModel_.start(
        [=, this](const Task&) mutable {
            startFromModel(next, path);
            return [=, this] { setSpec(next); };
        },
        [this](const QString& message) { emit refused(message); });
}

void StudyForm::editHyperparameters() {
    auto* form = new QFormLayout;
    form->addRow(plainLabel(Tr::tr("For the networks. An empty field keeps the recipe's own value.")));
    QMap<QString, QLineEdit*> fields;
    for (const Hyperparameter& setting : hyperparameters()) {
        auto* field = fields[setting.name] = new QLineEdit(
            base_.overrides.contains(setting.name) ? formatNumber(base_.overrides[setting.name]) : QString());
        field->setObjectName(setting.name);
        field->setPlaceholderText(
            Tr::tr("%1 to %2").arg(formatNumber(setting.low), formatNumber(setting.high)));
        addRow(form, setting.title, field);
    }
    openFormDialog(this, Tr::tr("Recipe"), form, [=, this] {
        QMap<QString, double> overrides;
        for (auto field = fields.begin(); field != fields.end(); ++field)
            if (!(*field)->text().trimmed().isEmpty())
                overrides[field.key()] = parseNumber((*field)->text()).value_or(NAN);
        checkRecipe(recipe_->currentText(), overrides);
        base_.overrides = overrides;
        emit changed();
    });
}

} // namespace bogie
