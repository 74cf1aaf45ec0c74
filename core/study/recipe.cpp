#include "core/study/recipe.h"

#include "core/base/text.h"

#include <algorithm>

namespace bogie {

namespace {
/// The epochs that show a network about so many windows.
int epochsFor(double windowsSeen, int64_t trainingWindows, int fewest, int most) {
    return std::clamp(static_cast<int>(std::lround(windowsSeen / static_cast<double>(trainingWindows))),
                      fewest, most);
}

Recipe tunedRecipe(const Model& model, int64_t windows) {
    Recipe recipe{0, 12, model.tunedRate, true, 0.01, 0.05, 1, 0, {1, 1, 0.5}};
    switch (model.features) {
    case FeatureKind::Spectrogram:
        recipe.epochs = epochsFor(2100, windows, 4, 40);
        break;
    case FeatureKind::Scalogram:
        recipe.epochs = epochsFor(12000, windows, 10, 80);
        recipe.batch = 24;
        recipe.augmentation.noiseShare = 0.25;
        break;
    case FeatureKind::Summary:
        recipe.epochs = epochsFor(24000, windows, 24, 200);
        recipe.batch = 64;
        break;
    case FeatureKind::Orders:
        recipe = {epochsFor(20000, windows, 30, 300), 64, model.tunedRate, true, 0.1, 0.05, 1};
        break;
    case FeatureKind::Welch: // The plain baseline: a logistic regression on the windows as they are.
        recipe = {epochsFor(30000, windows, 40, 200), 128, model.tunedRate, true, 0.001};
        recipe.epsilon = 1; // Adam would give a bin of noise as much weight as a telling one.
        break;
    }
    return recipe;
}
} // namespace

std::vector<Hyperparameter> hyperparameters() {
    return {{"epochs", Tr::tr("Epochs"), 1, 10000, true},
            {"batch", Tr::tr("Batch size"), 4, 4096, true},
            {"rate", Tr::tr("Learning rate"), 1e-7, 1},
            {"weight-decay", Tr::tr("Weight decay"), 0, 1},
            {"patience", Tr::tr("Early stopping after (epochs)"), 0, 1000, true},
            {"shift", Tr::tr("Shift of crops (windows)"), 0, 1},
            {"noise", Tr::tr("Share of copies with noise"), 0, 1},
            {"gain", Tr::tr("Channel gain (± dB)"), 0, 20},
            {"speed", Tr::tr("Speed change (± share)"), 0, 0.3}};
}

void checkRecipe(const QString& recipe, const QMap<QString, double>& overrides) {
    if (recipe != "tuned" && recipe != "paper")
        throw Error(Tr::tr("the recipe is tuned or paper, not “%1”").arg(recipe));
    QStringList names;
    for (const Hyperparameter& setting : hyperparameters()) {
        names << setting.name;
        const double value = overrides.value(setting.name, setting.low);
        if (!(value >= setting.low && value <= setting.high) || (setting.whole && value != std::round(value)))
            throw Error(
                (setting.whole ? Tr::tr("%1 is a whole number from %2 to %3") : Tr::tr("%1 is from %2 to %3"))
                    .arg(setting.name, formatNumber(setting.low), formatNumber(setting.high)));
    }
    for (auto name = overrides.keyBegin(); name != overrides.keyEnd(); ++name)
        if (!names.contains(*name))
            throw Error(Tr::tr("there is no setting “%1”; the settings are %2").arg(*name, names.join(", ")));
}

QJsonObject Augmentation::toJson() const {
    return {{"copies", copies}, {"shift", shift}, {"noise", noiseShare}, {"gain", gain}, {"speed", speed}};
}

QJsonObject Recipe::toJson() const {
    return {{"epochs", epochs},
            {"batch", batch},
            {"rate", rate},
            {"one_cycle", oneCycle},
            {"weight_decay", weightDecay},
            {"label_smoothing", labelSmoothing},
            {"gradient_limit", gradientLimit},
            {"patience", patience},
            {"epsilon", epsilon},
            {"copies", augmentation.copies}};
}

Recipe recipeFor(const StudySpec& spec, const Model& model, int64_t trainingWindows) {
    // The fast models are not the paper's, so its recipe does not apply to them.
    Recipe recipe = spec.recipe == "paper" && !model.isFast() ? Recipe{60, 128, 1e-4}
                                                              : tunedRecipe(model, trainingWindows);
    if (!spec.startModel.isEmpty())
        recipe.rate /= 2; // It should keep what it knows.
    const auto apply = [&](const QString& name, auto& setting) {
        if (!model.isFast())
            setting = static_cast<std::decay_t<decltype(setting)>>(spec.overrides.value(name, setting));
    };
    Augmentation& augmentation = recipe.augmentation;
    apply("epochs", recipe.epochs);
    apply("batch", recipe.batch);
    apply("rate", recipe.rate);
    apply("weight-decay", recipe.weightDecay);
    apply("patience", recipe.patience);
    apply("shift", augmentation.shift);
    apply("noise", augmentation.noiseShare);
    apply("gain", augmentation.gain);
    apply("speed", augmentation.speed);
    // A fresh copy for each epoch, as far as time and disk allow.
    if (augmentation.any())
        augmentation.copies =
            std::min(recipe.epochs, model.isFast() ? epochsFor(4000, trainingWindows, 8, 64)
                                                   : epochsFor(3000, trainingWindows, 5, 40));
    return recipe;
}

} // namespace bogie
