#include "core/diagnosis/diagnosis.h"

#include "core/base/json.h"

namespace bogie {

QJsonObject Diagnosis::toJson() const {
    QJsonObject json{{"verdict", verdict},  {"confidence", confidence}, {"sentence", sentence},
                     {"from", seconds.low}, {"to", seconds.high},       {"findings", jsonArray(findings)}};
    if (!channel.isEmpty())
        json["channel"] = channel;
    if (shaftHertz > 0)
        json["rpm"] = 60 * shaftHertz;
    if (envelope)
        json["band"] = QJsonArray{envelope->band.low, envelope->band.high};
    QJsonArray lines;
    for (const NamedFamily& each : families) {
        QJsonObject line{{"order", each.family.order},
                         {"hertz", each.family.order * shaftHertz},
                         {"significance", each.family.significance},
                         {"harmonics", each.family.harmonics},
                         {"smooth", each.family.smooth},
                         {"depth", each.family.depth},
                         {"band", QJsonArray{each.band.low, each.band.high}}};
        if (each.site) {
            line["fault"] = faultSiteNames()[static_cast<int>(*each.site)];
            line["expected_order"] = each.expectedOrder;
        }
        lines << line;
    }
    json["families"] = lines;
    QJsonArray windows;
    for (size_t window = 0; window < timeline.starts.size(); ++window)
        windows << QJsonObject{{"start", timeline.starts[window]},
                               {"probabilities", jsonArray(timeline.probabilities[window])}};
    if (!windows.isEmpty()) {
        json["classes"] = jsonArray(timeline.classes);
        json["windows"] = windows;
    }
    return json;
}

} // namespace bogie
