#include "core/formats/binary/array.h"

#include "core/formats/file_limits.h"

#include <algorithm>
#include <numeric>

namespace bogie {

Slab slabOf(const std::vector<int64_t>& extents, int64_t first, int64_t count) {
    Slab slab{extents, extents};
    for (size_t axis = extents.size(); axis-- > 0;) {
        slab.starts[axis] = first % extents[axis];
        slab.counts[axis] = std::min(count, extents[axis]);
        first /= extents[axis];
        count = std::max<int64_t>(count / extents[axis], 1);
    }
    return slab;
}

QString describeMatlabClass(const QString& name) {
    const QMap<QString, QString> known{{"char", Tr::tr("text")},
                                       {"complex", Tr::tr("complex, such as a spectrum")},
                                       {"logical", Tr::tr("logical")},
                                       {"sparse", Tr::tr("sparse")},
                                       {"empty", Tr::tr("empty")}};
    return known.value(
        name, Tr::tr("a MATLAB table or object; save its columns as plain arrays, or use writetable"));
}

double valueCount(const std::vector<int64_t>& extents) {
    return std::accumulate(extents.begin(), extents.end(), 1.0, [](double product, int64_t extent) {
        return product * static_cast<double>(extent);
    });
}

void appendInterleaved(Intake& intake, int firstColumn, int64_t columns, std::span<const double> values) {
    std::vector<double> channel(values.size() / columns);
    for (int column = 0; column < columns; ++column) {
        for (size_t row = 0; row < channel.size(); ++row)
            channel[row] = values[row * columns + column];
        intake.append(firstColumn + column, channel);
    }
}

void readArray(const Array& array, Intake& intake) {
    std::vector<int64_t> extents = array.extents;
    std::erase(extents, 1);
    const QString title = array.name.isEmpty() ? Tr::tr("an array") : array.name;
    if (std::ranges::any_of(extents, [](int64_t extent) { return extent <= 0; }))
        return intake.skip(title, Tr::tr("empty"));
    if (extents.empty()) {
        double value = 0;
        array.read(0, {&value, 1});
        intake.fields().add(array.name, value, array.unit);
        if (!Fields::isUsual(array.name))
            intake.skip(title, Tr::tr("a single number"));
        return;
    }
    if (extents.size() > 2)
        return intake.skip(title, Tr::tr("%1 dimensions; save it as samples × channels").arg(extents.size()));
    extents.insert(extents.begin(), 2 - extents.size(), 1);
    const bool interleaved = extents[0] > extents[1];
    const int64_t channels = std::min(extents[0], extents[1]);
    const int64_t samples = std::max(extents[0], extents[1]);
    if (channels > limits::channels / 4)
        return intake.skip(title,
                           Tr::tr("%1 × %2, too wide for a set of channels").arg(extents[0]).arg(extents[1]));

    int firstColumn = 0;
    for (int index = 0; index < channels; ++index) {
        const QString name = channels == 1 || array.name.isEmpty()
                                 ? array.name
                                 : QString("%1[%2]").arg(array.name, QString::number(index + 1));
        const bool leading = index == 0 && channels > 1;
        firstColumn = intake.declare({name, array.unit, array.rate,
                                      leading ? Column::Kind::Leading : Column::Kind::Values}) -
                      index;
    }
    const int64_t total = channels * samples;
    std::vector<double> values;
    for (int64_t first = 0; first < total; first += std::ssize(values)) {
        values.resize(interleaved ? std::min(array.valuesPerRead / channels * channels, total - first)
                                  : std::min(array.valuesPerRead, samples - first % samples));
        array.read(first, values);
        if (interleaved)
            appendInterleaved(intake, firstColumn, channels, values);
        else
            intake.append(firstColumn + static_cast<int>(first / samples), values);
        intake.progress(static_cast<double>(first) / static_cast<double>(total));
    }
}

} // namespace bogie
