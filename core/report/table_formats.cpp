#include "core/report/table_formats.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <QFileInfo>
#include <QMap>
#include <QRegularExpression>

#include <xlsxwriter.h>

namespace bogie {

namespace {
using CellText = std::function<QString(const QString& text, bool bold)>;

/// The header and then the rows.
std::vector<QStringList> cellsOf(const Table& table, const CellText& textOf) {
    std::vector<QStringList> lines(1);
    for (const QString& name : table.header)
        lines[0] << textOf(name, false);
    for (const std::vector<TableCell>& row : table.rows) {
        lines.emplace_back();
        for (const TableCell& cell : row)
            lines.back() << textOf(cell.text, cell.bold && !cell.text.isEmpty());
    }
    return lines;
}

QString markdownText(const QString& text, bool bold) {
    static const QRegularExpression special(R"(([\\`*_{}\[\]<>#|~&$!]))");
    const QString escaped = text.simplified().replace(special, R"(\\1)");
    return bold ? "**" + escaped + "**" : escaped;
}

QString latexText(const QString& text, bool bold) {
    static const QMap<QChar, QString> commands{{u'\\', "\\textbackslash{}"},
                                               {u'~', "\\textasciitilde{}"},
                                               {u'^', "\\textasciicircum{}"},
                                               {u'<', "\\textless{}"},
                                               {u'>', "\\textgreater{}"},
                                               {u'|', "\\textbar{}"},
                                               {u'[', "{[}"},
                                               {u'*', "{*}"},
                                               {u'±', "$\\pm$"},
                                               {u'×', "$\\times$"},
                                               {u'−', "$-$"},
                                               {u'"', "\\textquotedbl{}"}};
    QString escaped;
    for (const QChar each : text.simplified())
        escaped += QStringView(u"&%$#_{}").contains(each) ? QString('\\') + each : commands.value(each, each);
    return bold ? "\\textbf{" + escaped + '}' : escaped;
}

void writeWorkbook(const Table& table, const QString& path) {
    // "007" and "1e3" may be labels, so only plain decimals become numbers, and none in the first column.
    static const QRegularExpression decimal(R"(^-?(0|[1-9]\d{0,14})(\.\d+)?$)");
    lxw_workbook* book = workbook_new(pathBytes(path).c_str());
    lxw_worksheet* sheet = workbook_add_worksheet(book, nullptr);
    lxw_format* bold = workbook_add_format(book);
    format_set_bold(bold);
    lxw_error error = LXW_NO_ERROR;
    const auto write = [&](size_t row, size_t column, const TableCell& cell, bool mayBeNumber) {
        lxw_format* format = cell.bold ? bold : nullptr;
        error = std::max(error, mayBeNumber && decimal.match(cell.text).hasMatch()
                                    ? worksheet_write_number(sheet, row, column, cell.text.toDouble(), format)
                                    : worksheet_write_string(sheet, row, column, cell.text.toUtf8(), format));
    };
    for (int column = 0; column < table.header.size(); ++column) {
        qsizetype widest = table.header[column].size();
        write(0, column, {table.header[column], true}, false);
        for (size_t row = 0; row < table.rows.size(); ++row) {
            write(row + 1, column, table.rows[row].at(column), column > 0);
            widest = std::max(widest, table.rows[row][column].text.size());
        }
        worksheet_set_column(sheet, column, column, static_cast<double>(std::min<qsizetype>(widest + 2, 80)),
                             nullptr);
    }
    write(table.rows.size() + 2, 0, {table.caption}, false);
    error = std::max(workbook_close(book), error);
    if (error != LXW_NO_ERROR)
        throw Error(Tr::tr("cannot write %1: %2").arg(path, lxw_strerror(error)));
}

QString positionText(const Axis& axis, double position) {
    return axis.categories.value(std::lround(position), formatNumber(position));
}

void addMapData(Table& table, const Figure& figure, const HeatMap& map) {
    const Grid& values = map.values;
    const auto place = [](double first, double last, int count, const Axis& axis, int index) {
        return count < 2 ? first : FrequencyAxis{first, last, count, axis.logarithmic}.frequency(index);
    };
    std::vector<TableCell> heading{
        {figure.title}, {map.scale.label}, {figure.y.label + " \\ " + figure.x.label}};
    for (int column = 0; column < values.columns; ++column)
        heading.push_back(
            {positionText(figure.x, place(map.firstX, map.lastX, values.columns, figure.x, column))});
    table.rows.push_back(heading);
    for (int row = 0; row < values.rows; ++row) {
        std::vector<TableCell>& cells = table.rows.emplace_back(2);
        cells.push_back({positionText(figure.y, place(map.firstY, map.lastY, values.rows, figure.y, row))});
        for (int column = 0; column < values.columns; ++column)
            cells.push_back(
                {std::isnan(values.at(row, column)) ? QString() : formatNumber(values.at(row, column), 6)});
    }
}
} // namespace

QString toMarkdown(const Table& table) {
    std::vector<QStringList> lines = cellsOf(table, markdownText);
    lines.insert(lines.begin() + 1, QStringList(table.header.size(), "---"));
    QString text = table.caption.isEmpty() ? QString() : markdownText(table.caption, false) + "\n\n";
    for (const QStringList& line : lines)
        text += "| " + line.join(" | ") + " |\n";
    return text;
}

QString toLatex(const Table& table) {
    const std::vector<QStringList> lines = cellsOf(table, latexText);
    QString text = "\\begin{table}\n\\centering\n\\caption{" + latexText(table.caption, false) +
                   "}\n\\begin{tabular}{" + QString("l").leftJustified(table.header.size(), 'r') +
                   "}\n\\toprule\n";
    for (const QStringList& line : lines)
        text += line.join(" & ") + (&line == lines.data() ? " \\\\\n\\midrule\n" : " \\\\\n");
    return text + "\\bottomrule\n\\end{tabular}\n\\end{table}\n";
}

QString toHtml(const Table& table) {
    const std::vector<QStringList> lines = cellsOf(table, [](const QString& text, bool bold) {
        return bold ? "<b>" + text.toHtmlEscaped() + "</b>" : text.toHtmlEscaped();
    });
    QString text =
        "<table cellspacing=\"0\"><thead><tr><th>" + lines[0].join("</th><th>") + "</th></tr></thead>\n";
    for (const QStringList& line : std::span(lines).subspan(1))
        text += "<tr><td>" + line.join("</td><td>") + "</td></tr>\n";
    return text + "</table>\n";
}

void writeTable(const Table& table, const QString& path) {
    const QString format = QFileInfo(path).suffix().toLower();
    if (format == "csv")
        writeFile(path, table.toCsv());
    else if (format == "xlsx")
        writeFileByPath(path, [&](const QString& temporary) { writeWorkbook(table, temporary); });
    else if (format == "md" || format == "tex")
        writeFile(path, (format == "md" ? toMarkdown(table) : toLatex(table)).toUtf8());
    else
        throw Error(Tr::tr("cannot write %1: a table is saved as .csv, .xlsx, .md or .tex").arg(path));
}

Table dataOf(const std::vector<Figure>& figures) {
    const Figure& first = figures.at(0);
    Table table{{}, {Tr::tr("Figure"), Tr::tr("Series"), first.x.label, first.y.label, Tr::tr("Deviation")}};
    for (const Figure& figure : figures) {
        if (figure.map)
            addMapData(table, figure, *figure.map);
        for (const Series& series : figure.series) {
            const size_t count = series.dense ? series.dense->values.size() : series.x.size();
            for (size_t at = 0; at < count; ++at) {
                const double x = series.dense ? static_cast<double>(at) * series.dense->step : series.x[at];
                const double y = series.dense ? series.dense->values[at] : series.y[at];
                if (x >= figure.x.low && x <= figure.x.high)
                    table.rows.push_back(
                        {{figure.title},
                         {series.name},
                         {positionText(figure.x, x)},
                         {std::isnan(y) ? QString() : formatNumber(y, 7)},
                         {series.errors.empty() ? QString() : formatNumber(series.errors[at], 7)}});
            }
        }
    }
    if (first.map) { // Its first row names the columns.
        table.header = Table{{}, {}, {table.rows.front()}}.texts()[0];
        table.rows.erase(table.rows.begin());
    }
    return table;
}

} // namespace bogie
