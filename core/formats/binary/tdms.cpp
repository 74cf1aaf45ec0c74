#include "core/formats/binary/tdms_segments.h"
#include "core/formats/file_limits.h"
#include "core/formats/readers.h"

#include <algorithm>
#include <numeric>

namespace bogie {

namespace {
/// Coefficients, lowest power first.
using Polynomial = std::vector<double>;

/// The scales that turn stored values into units, in the order to apply them. Nothing if one is of another
/// kind.
std::optional<std::vector<Polynomial>> scalesOf(const QVariantMap& properties) {
    std::vector<Polynomial> scales;
    if (properties.value("NI_Scaling_Status").toString() == "scaled")
        return scales;
    const auto property = [&](double scale, const QString& name) {
        return properties.value(QString("NI_Scale[%1]_").arg(scale) + name);
    };
    double scale = properties.value("NI_Number_Of_Scales").toDouble() - 1;
    for (int candidate = 0; !properties.contains("NI_Number_Of_Scales") && candidate < limits::nesting;
         ++candidate)
        scale = property(candidate, "Scale_Type").isValid() ? candidate : scale;
    while (property(scale, "Scale_Type").isValid()) {
        const QString kind = property(scale, "Scale_Type").toString();
        Polynomial coefficients;
        if (kind == "Linear")
            coefficients = {property(scale, "Linear_Y_Intercept").toDouble(),
                            property(scale, "Linear_Slope").toDouble()};
        for (int power = 0; kind == "Polynomial" &&
                            property(scale, QString("Polynomial_Coefficients[%1]").arg(power)).isValid();
             ++power)
            coefficients.push_back(
                property(scale, QString("Polynomial_Coefficients[%1]").arg(power)).toDouble());
        if (coefficients.empty() || scales.size() > limits::nesting)
            return std::nullopt;
        scales.insert(scales.begin(), coefficients);
        const QVariant source = property(scale, kind + "_Input_Source");
        scale = source.isValid() ? source.toDouble() : -1;
    }
    return scales;
}

struct TdmsChannel {
    int column = -1;
    std::vector<Polynomial> scales;
    std::vector<double> pending; ///< Segments can be tiny, so values gather here.

    void flush(Intake& intake) {
        for (const Polynomial& scale : scales)
            for (double& value : pending)
                value = std::accumulate(scale.rbegin(), scale.rend(), 0.0,
                                        [value](double sum, double term) { return sum * value + term; });
        if (column >= 0)
            intake.append(column, pending);
        pending.clear();
    }
};

/// A channel takes the properties that it lacks from its group, and then from the file.
QVariantMap inheritedProperties(const std::vector<tdms::Object>& objects, const tdms::Object& channel) {
    QVariantMap properties;
    for (qsizetype depth = 0; depth <= 2; ++depth)
        for (const tdms::Object& object : objects)
            if (object.path == channel.path.first(depth))
                properties.insert(object.properties);
    return properties;
}

TdmsChannel declareChannel(const std::vector<tdms::Object>& objects, const tdms::Object& object,
                           Intake& intake) {
    if (object.path.size() != 2)
        return {};
    const bool nameShared = std::ranges::count_if(objects, [&](const tdms::Object& other) {
                                return other.path.value(1) == object.path[1];
                            }) > 1;
    const QString name = nameShared ? object.path.join('/') : object.path[1];
    const QVariantMap properties = inheritedProperties(objects, object);
    const auto scales = scalesOf(properties);
    const QString stepUnit = properties.value("wf_xunit_string").toString();
    if (stepUnit == "Hz" || properties.value("wf_xname").toString().startsWith("Freq", Qt::CaseInsensitive))
        intake.skip(name, Tr::tr("a spectrum; export the time history instead"));
    else if (!object.everNumeric)
        intake.skip(name, Tr::tr("not numbers"));
    else if (!scales)
        intake.skip(name, Tr::tr("neither linear nor polynomial in its scaling; export it scaled"));
    else {
        Fields fields;
        for (auto property = properties.begin(); property != properties.end(); ++property)
            fields.add(property.key(), property.value().toString() +
                                           (property.key() == "wf_increment" ? stepUnit : QString()));
        intake.fields().add(name + "@rpm", fields.rpmFor({}));
        const QString unit =
            properties.value("unit_string", properties.value("NI_UnitDescription")).toString();
        return {intake.declare({name, unit, fields.rateFor("wf_increment")}), *scales};
    }
    return {};
}
} // namespace

void readTdms(const QString& path, Intake& intake) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(file.errorString());
    // A later segment may still set a property, so the metadata is read in a pass of its own.
    const tdms::Contents contents = tdms::walkSegments(file, {});
    std::vector<TdmsChannel> channels;
    for (const tdms::Object& object : contents.objects)
        channels.push_back(declareChannel(contents.objects, object, intake));

    const auto fileSize = static_cast<double>(file.size());
    tdms::walkSegments(file, [&](const tdms::Run& run) {
        const uint64_t rowsPerRead = std::clamp<uint64_t>((1 << 20) / run.rowBytes, 1, 16384);
        for (uint64_t row = 0; row < run.rows && !run.members.empty(); row += rowsPerRead) {
            const uint64_t rows = std::min(rowsPerRead, run.rows - row);
            const qint64 wanted = rows * run.rowBytes;
            file.seek(run.offset + row * run.rowBytes);
            const QByteArray bytes = file.read(wanted);
            if (bytes.size() != wanted)
                throw Error(file.errorString());
            for (const tdms::Run::Member& member : run.members) {
                TdmsChannel& channel = channels.at(member.object);
                if (channel.column < 0 || !member.index.type.readable() ||
                    member.offsetInRow + member.index.type.bytes > run.rowBytes)
                    continue;
                channel.pending.resize(channel.pending.size() + rows);
                const std::span<double> values = std::span(channel.pending).last(rows);
                const bool digital = member.index.bit >= 0;
                (digital ? NumberType{'u', 1} : member.index.type)
                    .decode(bytes.constData() + member.offsetInRow, run.rowBytes, values);
                for (size_t at = 0; digital && at < rows; ++at)
                    values[at] = (static_cast<int>(values[at]) >> member.index.bit) & 1;
                if (channel.pending.size() >= 8192) {
                    channel.flush(intake);
                    intake.progress(static_cast<double>(file.pos()) / fileSize);
                }
            }
        }
    });
    for (TdmsChannel& channel : channels)
        channel.flush(intake);
    if (contents.cutShort)
        intake.warn(Tr::tr("the last segment is cut off; the samples before the cut were read"));
}

} // namespace bogie
