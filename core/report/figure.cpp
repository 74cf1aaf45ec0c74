#include "core/report/figure.h"

#include "core/formats/text/text_table.h"

#include <algorithm>

namespace bogie {

void Figure::fitY() {
    MinMax range;
    for (const Series& each : series) {
        if (each.dense) {
            const auto bin = [&](double position) {
                return static_cast<size_t>(std::clamp(position / each.dense->step, 0.0,
                                                      static_cast<double>(each.dense->values.size())));
            };
            range.include(extremesOf(std::span(each.dense->values)
                                         .subspan(bin(x.low), bin(x.high + each.dense->step) - bin(x.low))));
        }
        for (size_t at = 0; at < each.y.size(); ++at) {
            const double error = each.errors.empty() ? 0 : each.errors[at];
            if (each.x[at] >= x.low && each.x[at] <= x.high)
                range.include(
                    {static_cast<float>(each.y[at] - error), static_cast<float>(each.y[at] + error)});
        }
    }
    if (range.empty())
        range = {0, 1};
    const double margin =
        range.high > range.low ? 0.06 * (range.high - range.low) : std::max(0.1 * std::abs(range.high), 1e-3);
    y.low = range.low - margin;
    y.high = range.high + margin;
}

std::vector<QStringList> Table::texts() const {
    std::vector<QStringList> lines;
    for (const std::vector<TableCell>& row : rows)
        std::ranges::transform(row, std::back_inserter(lines.emplace_back()), &TableCell::text);
    return lines;
}

QByteArray Table::toCsv(char separator) const {
    TextTable table{header, texts()};
    if (!caption.isEmpty())
        table.rows.push_back(QStringList("# " + caption) + QStringList(header.size() - 1));
    return bogie::toCsv(table, separator);
}

} // namespace bogie
