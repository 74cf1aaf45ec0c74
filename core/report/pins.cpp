#include "core/report/pins.h"

#include "core/base/hash.h"
#include "core/base/json.h"
#include "core/report/figure_json.h"

namespace bogie {

QJsonObject Pin::toJson() const {
    return {{"caption", caption}, {"contents", jsonArray(contents)}, {"table", isTable}};
}

Pin Pin::fromJson(const QJsonObject& json) {
    return {json["caption"].toString(), jsonStrings(json["contents"]), json["table"].toBool()};
}

Pin storePin(const Project& project, const Block& block) {
    Pin pin{block.caption, {}, block.table.has_value()};
    const auto store = [&](const QJsonObject& content) {
        pin.contents << hashOf(content);
        project.savePinned(pin.contents.last(), content);
    };
    if (block.table)
        store(toJson(*block.table));
    for (const Figure& panel : block.panels)
        store(toJson(panel));
    return pin;
}

Block pinnedBlock(const Project& project, const Pin& pin) {
    Block block{.caption = pin.caption};
    for (const QString& digest : pin.contents) {
        if (pin.isTable)
            block.table = tableFromJson(project.pinned(digest));
        else
            block.panels.push_back(figureFromJson(project.pinned(digest)));
    }
    return block;
}

std::vector<Pin> loadPins(const Project& project) {
    return jsonVector<Pin>(project.storedSettings("report").value("pins"));
}

void savePins(const Project& project, const std::vector<Pin>& pins) {
    loadPins(project);
    project.saveSettings("report", {{"pins", jsonArray(pins)}});
}

} // namespace bogie
