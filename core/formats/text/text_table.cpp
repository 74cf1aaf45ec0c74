#include "core/formats/text/text_table.h"

#include "core/base/error.h"
#include "core/formats/byte_stream.h"
#include "core/formats/text/cells.h"

#include <QRegularExpression>

#include <algorithm>

namespace bogie {

namespace {
constexpr size_t largestTable = 64 << 20;

bool readsAsFormula(const QString& text) {
    static const QRegularExpression formula(R"(^'*(?![+-]?\d+(\.\d+)?([eE][+-]?\d+)?%?$)[=+\-@\t\r])");
    return formula.match(text).hasMatch();
}

QStringList textCells(std::string_view line, char separator) {
    std::vector<std::string_view> cells;
    splitCells(line, separator, cells);
    QStringList texts;
    for (const std::string_view cell : cells) {
        const QString text = cellText(cell);
        texts << (text.startsWith('\'') && readsAsFormula(text) ? text.mid(1) : text);
    }
    return texts;
}

bool endsInsideQuotes(std::string_view record, char separator) {
    std::vector<std::string_view> cells;
    splitCells(record, separator, cells);
    const size_t lastCell = cells.back().data() - record.data();
    return cells.back().starts_with('"') && std::ranges::count(record.substr(lastCell), '"') % 2 == 1;
}
} // namespace

TextTable readTextTable(const QString& path, const QString& keyColumn) {
    std::string content;
    const auto stream = openText(path);
    for (std::string block(1 << 16, '\0'); const size_t count = stream->read(block);) {
        content.append(block, 0, count);
        if (content.size() > largestTable)
            throw Error(Tr::tr("it is larger than 64 MB"));
    }
    const char newline = content.find('\n') == std::string::npos ? '\r' : '\n';

    TextTable table;
    char& separator = table.separator;
    std::string_view rest = content;
    for (int number = 1; !rest.empty(); ++number) {
        std::string_view record = takeLine(rest, newline);
        if (table.header.isEmpty()) {
            for (const char candidate : {',', ';', '\t', '|'}) {
                const QStringList cells = textCells(record, candidate);
                if (cells.size() > table.header.size() && cells.contains(keyColumn, Qt::CaseInsensitive)) {
                    table.header = cells;
                    separator = candidate;
                }
            }
            continue;
        }
        const int firstNumber = number;
        for (; endsInsideQuotes(record, separator); ++number) {
            if (rest.empty() || number > firstNumber + 100)
                throw Error(Tr::tr("row %1 opens a quotation mark and never closes it").arg(firstNumber));
            const std::string_view more = takeLine(rest, newline);
            record = {record.data(), more.data() + more.size()};
        }
        const QStringList cells = textCells(record, separator);
        if (cells.count(QString()) < cells.size()) {
            table.rows.push_back(cells);
            table.rowNumbers.push_back(firstNumber);
        }
    }
    if (table.header.isEmpty())
        throw Error(Tr::tr("no row has a column named “%1”").arg(keyColumn));
    return table;
}

QByteArray toCsv(const TextTable& table, char separator) {
    QString text;
    const auto addRow = [&](QStringList cells) {
        for (QString& cell : cells) {
            if (readsAsFormula(cell))
                cell.prepend('\'');
            if (std::ranges::any_of(cell,
                                    [](QChar each) { return QStringView(u",;\t\"\r\n").contains(each); }))
                cell = '"' + cell.replace('"', "\"\"") + '"';
        }
        text += cells.join(separator) + '\n';
    };
    addRow(table.header);
    std::ranges::for_each(table.rows, addRow);
    return text.toUtf8();
}

} // namespace bogie
