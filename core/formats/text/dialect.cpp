#include "core/formats/text/dialect.h"

#include "core/formats/file_limits.h"
#include "core/formats/text/cells.h"
#include "core/signal/units.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace bogie {

namespace {
using Cells = std::vector<std::string_view>;

struct Line {
    std::string_view text;
    int64_t number;
};

constexpr size_t linesExamined = 600;

std::vector<Line> filledLines(std::string_view text, char newline) {
    std::vector<Line> lines;
    for (int64_t number = 1; !text.empty() && lines.size() < linesExamined; ++number) {
        const std::string_view line = takeLine(text, newline);
        if (line.find_first_not_of(" \t,;|\"") != std::string_view::npos)
            lines.push_back({line, number});
    }
    return lines;
}

Cells filledCells(const Line& line, char separator) {
    Cells cells;
    splitCells(line.text, separator, cells);
    while (!cells.empty() && cells.back().empty())
        cells.pop_back();
    return cells;
}

CellKind kindOf(std::string_view cell, const Dialect& dialect) {
    if (parseCell(cell, dialect.decimalMark))
        return CellKind::Number;
    // A clock time followed by another separator is several cells that were split wrongly.
    const bool whole = cell.find_first_of(";\t|") == std::string_view::npos && cell.size() <= 40 &&
                       std::ranges::count(cell.substr(std::min(cell.find(':'), cell.size())), '.') +
                               std::ranges::count(cell.substr(std::min(cell.find(':'), cell.size())), ',') <=
                           1;
    return whole && parseClockTime(cell) ? CellKind::ClockTime : CellKind::Text;
}

/// The share of each line's text that reads as values, summed over the lines.
double fit(std::span<const Line> lines, const Dialect& dialect) {
    double score = 0;
    for (const Line& line : lines) {
        double values = 0;
        double filled = 0;
        for (const std::string_view cell : filledCells(line, dialect.separator)) {
            const CellKind kind = kindOf(cell, dialect);
            filled += cell.empty() ? 0 : 1;
            values += kind == CellKind::Number ? 1 : (kind == CellKind::ClockTime ? 0.2 : 0);
        }
        score += values / std::max(filled, 1.0);
    }
    return score;
}

/// "12,5" on every row is two whole numbers or one with a decimal comma.
bool commaIsDecimal(const std::vector<Line>& lines, std::span<const Line> body) {
    for (const Line& line : body) {
        const Cells cells = filledCells(line, ',');
        if (cells.size() != 2)
            return cells.size() == 1; // A whole number, written without its comma.
        if (cells[0] == "-0" || (cells[1].size() > 1 && cells[1][0] == '0') ||
            cells[1].find_first_of("eE") != std::string_view::npos)
            return true;
    }
    const auto heading = std::find_if(lines.rbegin(), lines.rend(),
                                      [](const Line& line) { return !parseCell(line.text, ','); });
    if (heading != lines.rend())
        return filledCells(*heading, ',').size() == 1;
    throw Error(Tr::tr("row %1, “%2”, could be two whole numbers or one with a decimal comma; add a header "
                       "row or state the decimal mark (--decimal)")
                    .arg(QString::number(body[0].number), cellText(body[0].text)));
}

void chooseMarks(Dialect& dialect, const std::vector<Line>& lines, char statedMark) {
    const std::span<const Line> body =
        std::span(lines).subspan(lines.size() / 2).last(std::min<size_t>((lines.size() + 1) / 2, 100));
    double best = 0;
    Dialect candidate;
    for (const char separator : {',', '\t', ';', '|', ' '}) {
        for (const char mark : {'.', ','}) {
            candidate.separator = separator;
            candidate.decimalMark = mark;
            const bool settled = best >= static_cast<double>(body.size());
            const double score =
                settled || (statedMark != 0 && mark != statedMark) ? 0 : fit(body, candidate);
            if (score > best + 1e-9) {
                best = score;
                dialect = candidate;
            }
        }
    }
    if (best == 0)
        throw Error(Tr::tr("it holds no columns of numbers"));
    candidate = {';', ','};
    const bool eitherWay =
        dialect.separator == ',' &&
        std::ranges::any_of(body, [](const Line& line) { return filledCells(line, ',').size() == 2; }) &&
        fit(body, candidate) >= best - 1e-9;
    if (eitherWay && statedMark != '.' && (statedMark == ',' || commaIsDecimal(lines, body)))
        dialect = candidate;
}

/// By vote of the later rows, which are data whatever stands above them.
std::vector<CellKind> columnKinds(std::span<const Cells> body, const Dialect& dialect) {
    std::map<size_t, int> widths;
    for (const Cells& cells : body)
        ++widths[cells.size()];
    size_t width = 0;
    int most = 0;
    for (const auto& [size, rows] : widths) {
        if (rows >= most || 4 * rows > std::ssize(body))
            width = size;
        most = std::max(most, rows);
    }
    if (width > limits::channels)
        throw Error(Tr::tr("it has more than %1 columns; save it with a column for each channel")
                        .arg(limits::channels));
    std::vector<CellKind> kinds;
    for (size_t column = 0; column < width; ++column) {
        std::array<int, 3> votes{};
        for (const Cells& cells : body)
            if (column < cells.size() && !cells[column].empty())
                ++votes.at(static_cast<size_t>(
                    isMissingValue(cells[column]) ? CellKind::Number : kindOf(cells[column], dialect)));
        const auto* const winner = std::max_element(votes.begin(), votes.end());
        kinds.push_back(*winner > 0 ? static_cast<CellKind>(winner - votes.begin()) : CellKind::Text);
    }
    return kinds;
}

struct RowContent {
    int values = 0;
    int words = 0;
    int absent = 0;
    bool complete() const { return values > 0 && words == 0 && absent == 0; }
};

RowContent contentOf(const Cells& cells, const Dialect& dialect) {
    RowContent content;
    for (size_t column = 0; column < dialect.kinds.size(); ++column) {
        if (dialect.kinds[column] == CellKind::Text)
            continue;
        if (column < cells.size() && kindOf(cells[column], dialect) == dialect.kinds[column])
            ++content.values;
        else
            ++(column >= cells.size() || isMissingValue(cells[column]) ? content.absent : content.words);
    }
    return content;
}

/// The header that pandas writes for unnamed columns.
bool isCountingHeader(const Cells& cells, const Cells& next) {
    const size_t first = !cells.empty() && cells[0].empty() ? 1 : 0;
    for (size_t column = first; column < cells.size(); ++column)
        if (cells[column] != std::to_string(column - first))
            return false;
    return cells.size() >= 2 && std::ranges::any_of(next, [](std::string_view cell) {
               return cell.find('.') != std::string_view::npos;
           });
}

size_t firstDataRow(const std::vector<Cells>& rows, const Dialect& dialect) {
    const auto isHeading = [&](size_t row) {
        const RowContent content = contentOf(rows[row], dialect);
        return content.values == 0 && content.words > 0 && content.absent <= 1;
    };
    size_t first = 0;
    while (first < rows.size() && !contentOf(rows[first], dialect).complete())
        ++first;
    if (first == rows.size())
        first = rows.size() / 2;
    // Whole numbers with a header below them are a title, such as a year or the values of some settings.
    const auto isWhole = [](std::string_view cell) {
        return cell.find_first_of(".,") == std::string_view::npos;
    };
    if (first + 2 < rows.size() && isHeading(first + 1) && std::ranges::all_of(rows[first], isWhole))
        first += 2;
    // So are rows with a label in a first column that the data leaves empty.
    while (rows.back()[0].empty() && dialect.kinds[0] == CellKind::Text && first + 1 < rows.size() &&
           !rows[first][0].empty())
        ++first;
    // Faulty rows at the top are data too, and must be reported and not passed over.
    while (first > 0) {
        const RowContent above = contentOf(rows[first - 1], dialect);
        const bool labelled = dialect.kinds[0] != CellKind::Text &&
                              kindOf(rows[first - 1][0], dialect) == CellKind::Text &&
                              !isMissingValue(rows[first - 1][0]);
        const bool belowHeading =
            first >= 2 && isHeading(first - 2) && rows[first - 1].size() == dialect.kinds.size();
        const Cells& cells = rows[first - 1];
        // One word in every column, such as OVER, names nothing.
        const bool oneWord = belowHeading && cells.size() > 1 &&
                             std::ranges::count(cells, cells[0]) == std::ssize(cells) &&
                             !isUnit(cellText(cells[0]).remove(QRegularExpression("[][()]")));
        if ((above.words > 0 && !oneWord && (above.values == 0 || (labelled && !belowHeading))) ||
            (rows.back()[0].empty() && dialect.kinds[0] == CellKind::Text && !cells[0].empty()))
            break;
        if (above.values == 0 && rows[first - 1][0].starts_with('-'))
            break; // A rule under the header.
        --first;
    }
    return first + (first + 1 < rows.size() && rows[first].size() == dialect.kinds.size() &&
                            isCountingHeader(rows[first], rows[first + 1])
                        ? 1
                        : 0);
}

QStringList headingTexts(Line line, const Dialect& dialect) {
    line.text.remove_prefix(std::min(line.text.find_first_not_of("#% "), line.text.size()));
    QStringList texts;
    for (const std::string_view cell : filledCells(line, dialect.separator)) {
        const QString text = cellText(cell);
        // Where blanks separate, "Time (s)" arrives in two pieces.
        const bool detachedUnit = dialect.separator == ' ' && !texts.isEmpty() &&
                                  splitUnit(text).name.isEmpty() && !splitUnit(texts.last()).name.isEmpty();
        if (detachedUnit)
            texts.last() += text;
        else
            texts << text;
    }
    return texts;
}

/// Names the columns from the rows above the data, and returns how many of those rows are left as titles.
size_t readHeadings(Dialect& dialect, std::span<const Line> above) {
    const auto width = static_cast<qsizetype>(dialect.kinds.size());
    dialect.columns.resize(width);
    const auto unitOf = [](const QString& text) {
        return splitUnit(text).name.isEmpty() ? splitUnit(text).unit : (isUnit(text) ? text : QString());
    };
    bool unitsTaken = false;
    for (size_t row = above.size(); row > 0 && row + 3 > above.size(); --row) {
        const QStringList texts = headingTexts(above[row - 1], dialect);
        if (above[row - 1].text.find_first_not_of("-=_ \t,;|") == std::string_view::npos)
            continue;
        const auto units =
            std::ranges::count_if(texts, [&](const QString& text) { return !unitOf(text).isEmpty(); });
        if (dialect.kinds[0] == CellKind::Text && texts.size() == width &&
            Fields::isUsual(texts[0])) { // A rate for each column.
            for (qsizetype column = 1; column < width; ++column) {
                Fields own;
                own.add(texts[0], texts[column]);
                dialect.columns[column].rate = own.rateFor({});
            }
            continue;
        }
        if (!unitsTaken && row > 1 && texts != QStringList("a") && texts.size() <= width &&
            2 * units > texts.size() - texts.count(QString()) &&
            headingTexts(above[row - 2], dialect).size() >= width &&
            (width > 1 || !above[row - 2].text.starts_with('#'))) {
            for (qsizetype column = 0; column < texts.size(); ++column)
                dialect.columns[column].unit = unitOf(texts[column]);
            unitsTaken = true;
            continue;
        }
        if (texts.size() < width || (dialect.separator == ' ' && texts.size() > width) ||
            above[row - 1].text.find_first_of(":=") < (width == 1 ? above[row - 1].text.size() : 0) ||
            (texts.size() == 2 && Fields::isUsual(texts[0]) &&
             parseCell(texts[1].toStdString(), dialect.decimalMark)))
            return row;
        for (qsizetype column = 0; column < width; ++column) {
            const NameAndUnit heading = splitUnit(texts[column]);
            dialect.columns[column].name = heading.name;
            if (!heading.unit.isEmpty())
                dialect.columns[column].unit = heading.unit;
        }
        return row - 1;
    }
    return above.size();
}

void readTitles(std::span<const Line> titles, Intake& intake) {
    static const QRegularExpression statement(
        R"re(([^\d\s#%:=,;"][^:=,;\t"]*?)["\s]*[:=,;\t ][\s,;"]*(\d+(?:[.,]\d+)?(?:[eE][+-]?\d+)?)"?[ \t,;]?([\pL/]+\b(?!\s*[:=]))?)re");
    for (const Line& line : titles) {
        const QString text = cellText(line.text.substr(0, 1000));
        for (const QRegularExpressionMatch& match : statement.globalMatch(text))
            intake.fields().add(match.captured(1), match.captured(2) + match.captured(3));
    }
}
} // namespace

Dialect detectDialect(std::string_view head, Intake& intake) {
    const char newline = head.find('\n') == std::string_view::npos ? '\r' : '\n';
    const std::vector<Line> lines = filledLines(head, newline);
    Dialect dialect;
    chooseMarks(dialect, lines, intake.options().decimalMark);
    dialect.newline = newline;

    std::vector<Cells> rows;
    std::vector<Cells> body;
    for (const Line& line : lines) {
        Cells cells = filledCells(line, dialect.separator);
        cells.resize(std::max<size_t>(cells.size(), 1));
        if (std::ranges::any_of(
                cells, [&](std::string_view cell) { return kindOf(cell, dialect) == CellKind::Number; }))
            body.push_back(cells);
        rows.push_back(std::move(cells));
    }
    if (body.empty())
        throw Error(Tr::tr("it holds no columns of numbers"));
    dialect.kinds = columnKinds(std::span(body).subspan(body.size() < 8 ? 0 : body.size() / 2), dialect);
    const size_t first = firstDataRow(rows, dialect);
    dialect.dataOffset = lines[first].text.data() - head.data();
    dialect.firstRow = lines[first].number;
    readTitles(std::span(lines).first(readHeadings(dialect, std::span(lines).first(first))), intake);

    if (dialect.kinds[0] == CellKind::Number)
        dialect.columns[0].kind = Column::Kind::Leading;
    for (size_t column = 0; column < dialect.kinds.size(); ++column) {
        if (dialect.kinds[column] == CellKind::ClockTime)
            dialect.columns[column].kind = Column::Kind::Seconds;
        const bool filled = std::ranges::any_of(
            body, [&](const Cells& cells) { return column < cells.size() && !cells[column].empty(); });
        if (dialect.kinds[column] == CellKind::Text && filled)
            intake.skip(dialect.columns[column].name.isEmpty() ? Tr::tr("column %1").arg(column + 1)
                                                               : dialect.columns[column].name,
                        Tr::tr("text"));
    }
    return dialect;
}

} // namespace bogie
