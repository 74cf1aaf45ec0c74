#include "core/study/models.h"

#include "core/base/error.h"

#include <QRegularExpression>

namespace bogie {

const std::vector<Model>& knownModels() {
    using Kind = FeatureKind;
    static const std::vector<Model> models{
        {"spectrum-linear", "Spectrum-linear", Kind::Welch, 0.5, 0.00001, 3e3, 0.01},
        {"quick", "Quick", Kind::Summary, 3e-3, 0.00005, 3e5, 0.02},
        {"fault-orders", "Fault orders", Kind::Orders, 5e-2, 0.00002, 50, 0.01},
        {"lenet5", "LeNet-5", Kind::Spectrogram, 1e-3, 0.0017, 1.7e6, 2},
        {"alexnet", "AlexNet", Kind::Spectrogram, 1.5e-4, 0.02, 29e6, 3},
        {"vgg16", "VGG-16", Kind::Spectrogram, 7e-5, 0.15, 65e6, 40},
        {"resnet18", "ResNet-18", Kind::Spectrogram, 1e-3, 0.032, 11.2e6, 12},
        {"inception-v3", "Inception-v3", Kind::Spectrogram, 3e-4, 0.075, 22e6, 20},
        {"pma-resnet", "PMA-ResNet", Kind::Spectrogram, 3e-3, 0.036, 3e5, 50},
        {"ablation-a", "A: residual", Kind::Spectrogram, 3e-3, 0.017, 3e5, 25},
        {"ablation-b", "B: + multi-scale", Kind::Spectrogram, 3e-3, 0.018, 2e5, 25},
        {"ablation-c", "C: + attention", Kind::Spectrogram, 3e-3, 0.019, 2e5, 25},
        {"cnn-attention-bilstm", "CNN-Attention-BiLSTM", Kind::Scalogram, 4e-3, 0.002, 3e5, 1},
        {"cnn-bilstm", "F2: no attention", Kind::Scalogram, 4e-3, 0.002, 3e5, 1},
        {"cnn-dropout-attention-bilstm", "F3: dropout in the CNN", Kind::Scalogram, 4e-3, 0.002, 3e5, 1},
        {"cnn", "F4: plain CNN", Kind::Scalogram, 4e-3, 0.0015, 1e5, 1},
        {"bp", "BP network", Kind::Scalogram, 1e-3, 0.0004, 1.1e6, 0.2},
    };
    return models;
}

Model modelNamed(const QString& name) {
    static const QRegularExpression pattern(R"(^([^:]*)(?::([1-9]\d?)x([1-9]\d{0,2}))?$)");
    const QRegularExpressionMatch parts = pattern.match(name);
    QStringList names;
    for (Model model : knownModels()) {
        names << model.network;
        if (model.network != parts.captured(1))
            continue;
        if (parts.capturedLength(2) == 0)
            return model;
        model.kernel = parts.captured(2).toInt();
        model.filters = parts.captured(3).toInt();
        if (!model.network.startsWith("cnn") || model.kernel % 2 == 0)
            throw Error(Tr::tr("%1: only the convolutional networks on scalograms take KERNELxFILTERS, and "
                               "the kernel is odd")
                            .arg(name));
        model.title += QString(" %1 × %2").arg(model.kernel).arg(model.filters);
        return model;
    }
    throw Error(Tr::tr("there is no model “%1”; the models are %2").arg(name, names.join(", ")));
}

QStringList fastModels() {
    return {"spectrum-linear", "quick"};
}

QStringList paperNetworks() {
    return {"lenet5", "vgg16", "alexnet", "resnet18", "inception-v3", "pma-resnet"};
}

} // namespace bogie
