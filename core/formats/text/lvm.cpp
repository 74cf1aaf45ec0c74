#include "core/formats/readers.h"
#include "core/formats/text/cells.h"
#include "core/formats/text/dialect.h"

#include <algorithm>

namespace bogie {

namespace {
Dialect describeLvm(std::string_view head, Intake& /*intake*/) {
    Dialect dialect{head.find("Separator,Comma") == std::string_view::npos ? '\t' : ','};
    dialect.segmented = true;
    QMap<QString, QStringList> header;
    std::vector<std::string_view> cells;
    std::string_view rest = head;
    while (!header.contains("X_Value")) {
        if (rest.empty())
            throw Error(Tr::tr("the LabVIEW header has no X_Value row, which names the channels"));
        splitCells(takeLine(rest), dialect.separator, cells);
        QStringList texts;
        std::ranges::transform(cells, std::back_inserter(texts), cellText);
        header[texts[0]] = texts;
        ++dialect.firstRow;
    }
    dialect.dataOffset = head.size() - rest.size();
    dialect.decimalMark =
        header["Decimal_Separator"].value(1) == "," || header["X0"].value(1).contains(',') ? ',' : '.';
    if (header["X_Dimension"].value(1).startsWith("Freq", Qt::CaseInsensitive))
        throw Error(Tr::tr("it holds a spectrum, not a time signal; export the time history instead"));

    const bool timesWritten = header["X_Columns"].value(1) != "No";
    const QStringList names = header["X_Value"];
    for (qsizetype index = 0; index < names.size(); ++index) {
        const bool isTime = names[index] == "X_Value";
        const bool unused = (isTime && !timesWritten) || names[index] == "Comment" || names[index].isEmpty();
        // Delta_X has only six decimals by default, so written times know the rate better.
        const double step =
            timesWritten
                ? 0
                : parseCell(header["Delta_X"].value(index).toStdString(), dialect.decimalMark).value_or(0);
        dialect.kinds.push_back(unused ? CellKind::Text : CellKind::Number);
        dialect.columns.push_back({names[index], header["Y_Unit_Label"].value(index), step > 0 ? 1 / step : 0,
                                   isTime ? Column::Kind::Seconds : Column::Kind::Values});
    }
    return dialect;
}
} // namespace

void readLvm(const QString& path, Intake& intake) {
    readRows(path, intake, describeLvm);
}

} // namespace bogie
