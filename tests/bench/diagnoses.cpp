#include "core/base/parallel.h"
#include "core/diagnosis/bearing_rule.h"
#include "core/formats/write.h"
#include "core/machine/catalogue.h"
#include "core/machine/random_machine.h"
#include "tests/bench/bench.h"

namespace bogie::bench {

QJsonObject simulatedBogieBearings(const QString& folder) {
    constexpr int count = 300;
    constexpr uint64_t firstSeed = 9'000'000;
    std::vector<QString> rows(count);
    parallelFor(count, [&](int64_t index) {
        const QString bearing = QStringList{"6205", "32305", "352213"}[index % 3];
        const auto site = static_cast<int>(index / 3 % 5);
        RandomMachine machine = RandomMachine::draw(
            firstSeed + index, site < 4 ? std::optional(static_cast<FaultSite>(site)) : std::nullopt,
            bearingNamed(bearing));
        machine.snr = -5;
        const auto signal = std::make_shared<MemorySignal>(machine.record({}), machine.simulation.rate);
        const QString name = QString("%1.wav").arg(index);
        writeSignals(folder + '/' + name, {{"acceleration", "g", signal}}, signal->all(), true, {});
        rows[index] = QStringList{name, faultSiteNames().value(site, healthyVerdict), bearing,
                                  QString::number(machine.simulation.rpm)}
                          .join(',');
    });
    return {{"manifest", "path,fault,bearing,rpm\n" + QStringList(rows.begin(), rows.end()).join('\n')}};
}

} // namespace bogie::bench
