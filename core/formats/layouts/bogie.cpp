#include "core/base/text.h"
#include "core/formats/layouts/layouts.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace bogie {

namespace {
constexpr double bogieRate = 64000;
constexpr double gearRatio = 16.0 / 107;

struct BogiePart {
    QString fileWord;
    QString component;
    QString bearing;
    int firstChannel;
    int firstChallengeChannel;
    QStringList roles;
};

/// In the order of a state's codes.
const std::array<BogiePart, 4>& bogieParts() {
    static const std::array<BogiePart, 4> parts{{
        {"motor",
         "motor",
         "6205",
         1,
         1,
         {"motor DE X", "motor DE Y", "motor DE Z", "motor FE X", "motor FE Y", "motor FE Z", "current A",
          "current B", "current C", "speed"}},
        {"gearbox",
         "gearbox",
         "32305",
         11,
         10,
         {"gearbox input X", "gearbox input Y", "gearbox input Z", "gearbox output X", "gearbox output Y",
          "gearbox output Z"}},
        {"leftaxlebox",
         "axle box",
         "352213",
         17,
         16,
         {"axle box X", "axle box Y", "axle box Z", "microphone"}},
        {"rightaxlebox",
         "right axle box",
         "352213",
         21,
         19,
         {"axle box X", "axle box Y", "axle box Z", "microphone"}},
    }};
    return parts;
}

QString unitOfRole(const QString& role) {
    if (role.startsWith("current"))
        return "A";
    return role == "speed" ? "V" : (role == "microphone" ? "Pa" : "g");
}

QString challengeState(int type) {
    const auto code = [type](int first, int last) {
        return type >= first && type <= last ? type - first + 1 : 0;
    };
    return QString("M%1_G%2_LA%3_RA0").arg(code(1, 4)).arg(code(5, 12)).arg(code(13, 16));
}
} // namespace

Metadata bogieMetadata(const QString& component, const QString& state, int hertz, int kilonewtons) {
    const auto& parts = bogieParts();
    const auto index = std::ranges::find(parts, component, &BogiePart::component) - parts.begin();
    const QStringList codes = state.split('_');
    const auto faultsIn = [](const QString& code) {
        return code.endsWith('0') && !code.contains('+') ? 0 : code.count('+') + 1;
    };
    qsizetype faults = 0;
    for (const QString& code : codes)
        faults += faultsIn(code);

    Metadata metadata{{column::component, component},
                      {column::label, codes[index]},
                      {column::bearing, parts.at(index).bearing},
                      {"state", state},
                      {"faults", faults == 0 ? "none" : (faults == 1 ? "single" : "compound")}};
    // The paper's tasks hold the healthy bogie and the component's own single faults.
    if (index < 3 && faults <= 1 && faults == faultsIn(codes[index]))
        metadata[column::task] = component;
    if (component == "gearbox")
        metadata[column::teeth] = "16";
    if (hertz > 0) {
        metadata[column::condition] =
            QString("WC%1").arg(3 * (hertz / 20 - 1) + (kilonewtons == 0 ? 1 : (kilonewtons > 0 ? 2 : 3)));
        metadata[column::rpm] = formatNumber(60 * hertz * (index >= 2 ? gearRatio : 1), 6);
        metadata["speed"] = QString("%1 Hz").arg(hertz);
        metadata["load"] = QString("%1 kN").arg(kilonewtons);
    }
    return metadata;
}

std::optional<Layout> bogieLayout(const QString& path) {
    // The state comes from the folder, because some file names have typos.
    static const QRegularExpression tree(
        R"(/(?:(M\d[\d+M]*_G\d[\d+G]*_LA\d[\d+LA]*_RA\d[\d+RA]*)|TYPE(\d\d?))/Sample_?(\d+)/[^/]*?(motor|gearbox|leftaxlebox|rightaxlebox)[^/]*\.csv(\.gz)?$)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = tree.match(QFileInfo(path).absoluteFilePath());
    const bool challenge = match.capturedLength(2) > 0;
    const int sample = match.captured(3).toInt();
    if (!match.hasMatch() || match.captured(2).toInt() > 16 || (!challenge && (sample < 1 || sample > 9)))
        return std::nullopt;
    const BogiePart& part =
        *std::ranges::find(bogieParts(), match.captured(4).toLower(), &BogiePart::fileWord);

    // Samples vary the speed first, and the paper's working conditions the load. The challenge does not
    // publish its conditions.
    Layout layout;
    layout.metadata =
        challenge ? bogieMetadata(part.component, challengeState(match.captured(2).toInt()), 0, 0)
                  : bogieMetadata(part.component, match.captured(1).toUpper(), 20 * ((sample - 1) % 3 + 1),
                                  std::array{0, 10, -10}.at((sample - 1) / 3));
    if (challenge)
        layout.metadata[column::condition] = QString("Sample%1").arg(sample);
    layout.metadata["dataset"] = challenge ? "PHM-Beijing" : "BJTU-RAO";
    layout.describe = [&part, challenge](Channel& channel) {
        const int number =
            channel.name.startsWith("CH", Qt::CaseInsensitive) ? channel.name.mid(2).toInt() : 0;
        channel.role = part.roles.value(number - (challenge ? part.firstChallengeChannel : part.firstChannel),
                                        channel.name);
        if (channel.unit.isEmpty() && channel.role != channel.name)
            channel.unit = unitOfRole(channel.role);
        channel.rate = bogieRate;
    };
    return layout;
}

} // namespace bogie
