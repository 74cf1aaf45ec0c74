#include "core/formats/layouts/layouts.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace bogie {

namespace {
QString withoutExtension(QString path) {
    static const QRegularExpression extension(R"(\.[A-Za-z][A-Za-z0-9]{0,4}(\.gz)?$)");
    return path.remove(extension);
}
} // namespace

Layout layoutOf(const QString& path) {
    return bogieLayout(path).value_or(Layout{{}, describeCwruChannel});
}

QString recordingName(const QString& path) {
    const QString absolute = QFileInfo(path).absoluteFilePath();
    if (const std::optional<Layout> bogie = bogieLayout(path))
        return absolute.section('/', -3, -2) + ' ' + bogie->metadata[column::component];
    return withoutExtension(absolute.section('/', -1));
}

std::optional<Metadata> matchPattern(const QString& pattern, const QString& path) {
    static const QRegularExpression token(R"(\{([^{}]+)\}|\*|[^{*]+|\{)");
    QString expression = "(?:^|/)";
    QStringList columns;
    for (const QRegularExpressionMatch& part : token.globalMatch(pattern)) {
        if (part.capturedLength(1) > 0) {
            columns << part.captured(1).trimmed().toLower();
            const bool numeric = columns.last() == column::rpm || columns.last() == column::rate;
            expression += numeric ? R"((\d+(?:\.\d+)?)(?:rpm|hz)?)" : "([^/]+?)";
        } else {
            expression += part.captured() == "*" ? "[^/]*?" : QRegularExpression::escape(part.captured());
        }
    }
    const QRegularExpression matcher(expression + '$', QRegularExpression::CaseInsensitiveOption);
    QRegularExpressionMatch match = matcher.match(withoutExtension(path));
    if (!match.hasMatch())
        match = matcher.match(path);
    if (!match.hasMatch())
        return std::nullopt;
    Metadata metadata;
    for (int index = 0; index < columns.size(); ++index)
        metadata[columns[index]] = match.captured(index + 1);
    return metadata;
}

} // namespace bogie
