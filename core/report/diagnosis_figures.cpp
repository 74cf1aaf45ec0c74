#include "core/report/diagnosis_figures.h"

#include "core/base/text.h"
#include "core/diagnosis/bearing_rule.h"
#include "core/machine/fault_lines.h"

#include <algorithm>

namespace bogie {

namespace {
Series curveOf(const Spectrum& spectrum, size_t count, const QString& name, int colour,
               const std::function<double(double)>& valueOf, double firstPosition = 0) {
    Series series{name, colour};
    for (size_t bin = 0; bin < count; ++bin) {
        series.x.push_back(firstPosition + static_cast<double>(bin) * spectrum.step);
        series.y.push_back(valueOf(spectrum.values[bin]));
    }
    return series;
}

Figure envelopeEvidence(const Diagnosis& diagnosis, const Envelope& envelope) {
    Figure figure{Tr::tr("Envelope spectrum"),
                  Tr::tr("%1 to %2 Hz, whitened; shaft at %3 rpm")
                      .arg(formatNumber(std::round(envelope.band.low)),
                           formatNumber(std::round(envelope.band.high)),
                           formatNumber(60 * diagnosis.shaftHertz, 5)),
                  {Tr::tr("Order of the shaft"), 0, envelope.highestOrder()},
                  {Tr::tr("Modulation (%)")}};
    const auto percent = [](double power) { return 100 * std::sqrt(power); };
    const size_t bins = envelope.power.values.size();
    figure.series = {curveOf(envelope.power, bins, Tr::tr("Envelope"), 0, percent),
                     curveOf(envelope.floor, bins, Tr::tr("Noise floor"), neutralColour, percent)};
    int colour = 0;
    for (const NamedFamily& each : diagnosis.families) {
        ++colour;
        const bool clear = each.family.significance > clearSignificance;
        const bool named = each.site && faultSiteNames()[static_cast<int>(*each.site)] == diagnosis.verdict;
        const bool shown = named || (clear && diagnosis.verdict == inconclusiveVerdict);
        const double order = shown || !each.site ? each.family.order : each.expectedOrder;
        const QString name = each.site ? faultLineName(*each.site) : formatNumber(order, 4);
        const int harmonics = shown ? 3 : 1;
        for (int harmonic = 1; harmonic <= harmonics; ++harmonic) {
            figure.markers.push_back({harmonic * order, harmonic == 1 ? name : QString("%1×").arg(harmonic),
                                      harmonics > 1 ? colour : neutralColour});
            for (const int side : {-1, 1})
                if (named && each.sidebandSpacing > 0)
                    figure.markers.push_back({harmonic * order + side * each.sidebandSpacing, {}, colour});
        }
    }
    figure.fitY();
    figure.y.low = 0;
    return figure;
}

Figure timelineEvidence(const Diagnosis& diagnosis) {
    const Timeline& timeline = diagnosis.timeline;
    Figure figure{Tr::tr("Verdicts of the windows"),
                  {},
                  {Tr::tr("Time (s)"), diagnosis.seconds.low, diagnosis.seconds.high},
                  {Tr::tr("Probability (%)"), -3, 103}};
    for (int label = 0; label < timeline.classes.size(); ++label) {
        Series series{timeline.classes[label], label,
                      timeline.starts.size() > 60 ? Series::Style::Line : Series::Style::LineAndPoints,
                      timeline.starts};
        for (const std::vector<double>& probabilities : timeline.probabilities)
            series.y.push_back(100 * probabilities[label]);
        if (std::ranges::max(series.y) > 5)
            figure.series.push_back(std::move(series));
    }
    return figure;
}

Figure likenessEvidence(const Diagnosis& diagnosis) {
    const Spectrum& level = diagnosis.level;
    const auto same = [](double value) { return value; };
    Figure figure{Tr::tr("Likeness to the training data"),
                  {},
                  {Tr::tr("Frequency (Hz)"), 0, level.step * static_cast<double>(level.values.size())},
                  {Tr::tr("Relative level (dB)")},
                  {curveOf(level, level.values.size(), Tr::tr("This recording"), 0, same, level.step / 2),
                   curveOf(diagnosis.knownLevel, level.values.size(), Tr::tr("Nearest training recording"),
                           neutralColour, same, level.step / 2)}};
    figure.fitY();
    return figure;
}
} // namespace

QString verdictTitle(const Diagnosis& diagnosis) {
    if (diagnosis.verdict == inconclusiveVerdict)
        return Tr::tr("inconclusive");
    if (!diagnosis.timeline.classes.isEmpty())
        return diagnosis.verdict;
    const qsizetype site = faultSiteNames().indexOf(diagnosis.verdict);
    return site < 0 ? Tr::tr("healthy") : faultSiteTitle(static_cast<FaultSite>(site));
}

QString diagnosisText(const Diagnosed& diagnosed) {
    QStringList sentences{diagnosed.diagnosis.sentence};
    if (!diagnosed.diagnosis.channel.isEmpty())
        sentences << Tr::tr("Judged on %1.").arg(diagnosed.diagnosis.channel);
    for (const Finding& finding : diagnosed.diagnosis.findings)
        sentences << finding.sentence;
    return diagnosed.failure.isEmpty() ? sentences.join(' ') : diagnosed.failure;
}

Table diagnosesTable(const std::vector<Diagnosed>& results) {
    Table table{{}, {Tr::tr("Recording"), Tr::tr("Verdict"), Tr::tr("Confidence (%)"), Tr::tr("Why")}};
    for (const Diagnosed& each : results) {
        const Diagnosis& diagnosis = each.diagnosis;
        table.rows.push_back(
            {{each.name},
             {each.failure.isEmpty() ? verdictTitle(diagnosis) : Tr::tr("failed"), true},
             {diagnosis.confidence > 0 ? formatNumber(std::floor(100 * diagnosis.confidence + 1e-6))
                                       : QString()},
             {diagnosisText(each)}});
    }
    return table;
}

Table evidenceTable(const Diagnosis& diagnosis) {
    const Timeline& timeline = diagnosis.timeline;
    if (!timeline.starts.empty()) {
        Table table{{}, {Tr::tr("Start (s)"), Tr::tr("Verdict"), Tr::tr("Probability (%)")}};
        for (size_t window = 0; window < timeline.starts.size(); ++window) {
            const auto top = std::ranges::max_element(timeline.probabilities[window]);
            table.rows.push_back({{formatNumber(timeline.starts[window], 7)},
                                  {timeline.classes[top - timeline.probabilities[window].begin()]},
                                  {formatNumber(100 * *top, 3)}});
        }
        return table;
    }
    Table table{Tr::tr("A family is clear from %1 standard deviations above the noise.")
                    .arg(formatNumber(clearSignificance)),
                {Tr::tr("Family"), Tr::tr("Expected (Hz)"), Tr::tr("Found (Hz)"), Tr::tr("Order"),
                 Tr::tr("Deviations"), Tr::tr("Modulation (%)"), Tr::tr("Band (Hz)")}};
    for (const NamedFamily& each : diagnosis.families) {
        const bool clear = each.family.significance > clearSignificance;
        const auto ifClear = [&](const QString& text) { return TableCell{clear ? text : QString()}; };
        table.rows.push_back(
            {{each.site ? faultSiteTitle(*each.site) : Tr::tr("unknown"), clear},
             {each.site ? formatNumber(each.expectedOrder * diagnosis.shaftHertz, 4) : QString()},
             ifClear(formatNumber(each.family.order * diagnosis.shaftHertz, 4)),
             ifClear(formatNumber(each.family.order, 4)),
             {formatNumber(each.family.significance, 3), clear},
             ifClear(formatNumber(100 * each.family.depth, 3)),
             ifClear(formatNumber(std::round(each.band.low)) + "–" +
                     formatNumber(std::round(each.band.high)))});
    }
    return table;
}

std::vector<Figure> evidenceFigures(const Diagnosed& diagnosed) {
    const Diagnosis& diagnosis = diagnosed.diagnosis;
    std::vector<Figure> figures;
    if (diagnosis.envelope)
        figures.push_back(envelopeEvidence(diagnosis, *diagnosis.envelope));
    if (!diagnosis.timeline.starts.empty())
        figures.push_back(timelineEvidence(diagnosis));
    if (!diagnosis.level.values.empty())
        figures.push_back(likenessEvidence(diagnosis));
    for (Figure& figure : figures)
        figure.title += " · " + diagnosed.name;
    return figures;
}

} // namespace bogie
