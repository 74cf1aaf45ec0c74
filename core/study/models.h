#pragma once

#include <QStringList>

#include <vector>

namespace bogie {

enum class FeatureKind { Spectrogram, Scalogram, Welch, Summary, Orders };

/// What a study must know of a model. The networks themselves are in core/learn.
struct Model {
    QString network;
    QString title;
    FeatureKind features;
    double tunedRate;     ///< The peak learning rate of the tuned recipe.
    double secondsEach;   ///< To train on one window, on one core of the reference machine.
    double parameters;    ///< Roughly, for planning memory.
    double megabytesEach; ///< Of activations while training.
    int kernel = 27;
    int filters = 18;

    bool isFast() const { return features != FeatureKind::Spectrogram && features != FeatureKind::Scalogram; }
    bool scalesOverCores() const { return secondsEach > 0.01; }
};

const std::vector<Model>& knownModels();
/// The networks on scalograms also take a kernel size and filter count, as in "cnn-attention-bilstm:9x12".
Model modelNamed(const QString& name);

QStringList fastModels();
/// PMA-ResNet and its five baselines, in the paper's order.
QStringList paperNetworks();

} // namespace bogie
