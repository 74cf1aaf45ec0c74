#include "app/cli/arguments.h"

#include "app/cli/console.h"
#include "core/base/text.h"

namespace bogie::cli {

Arguments::Arguments(const QStringList& words, const Positional& positional,
                     const QList<QCommandLineOption>& options) {
    parser_.addOptions(options);
    parser_.addOption({{"h", "help"}, Tr::tr("Show this help.")});
    const QString usage = QString("bogiescope %1 %2 [options]").arg(words[0], positional.syntax).simplified();
    if (!parser_.parse(words))
        throw UsageError(parser_.errorText());
    if (has("help")) {
        printLine(Tr::tr("Usage: %1").arg(usage) + '\n' + parser_.helpText().section('\n', 1).trimmed());
        std::exit(0);
    }
    const qsizetype count = parser_.positionalArguments().size();
    if (count < positional.fewest || count > positional.most)
        throw UsageError(Tr::tr("usage: %1").arg(usage));
}

QString Arguments::required(const QString& name) const {
    if (!has(name))
        throw UsageError(Tr::tr("%1 is required").arg((name.size() == 1 ? "-" : "--") + name));
    return text(name);
}

QStringList Arguments::list(const QString& name) const {
    QStringList items;
    for (const QString& item : parser_.values(name).join(',').split(',', Qt::SkipEmptyParts))
        items << item.trimmed();
    return items;
}

QList<std::pair<QString, QString>> Arguments::pairs(const QString& name) const {
    QList<std::pair<QString, QString>> found;
    for (const QString& pair : parser_.values(name)) {
        if (pair.indexOf('=') < 1)
            throw UsageError(Tr::tr("--%1 takes NAME=VALUE, not “%2”").arg(name, pair));
        found.emplaceBack(pair.section('=', 0, 0).trimmed().toLower(), pair.section('=', 1));
    }
    return found;
}

double Arguments::toNumber(const QString& name, const QString& text) {
    const std::optional<double> value = parseNumber(text);
    if (!value)
        throw UsageError(Tr::tr("--%1 takes a number, not “%2”").arg(name, text));
    return *value;
}

double Arguments::number(const QString& name, double otherwise) const {
    return has(name) ? toNumber(name, text(name)) : otherwise;
}

double Arguments::positive(const QString& name, double otherwise) const {
    const double value = number(name, otherwise);
    if (has(name) && !(value > 0 && value <= 1e10))
        throw UsageError(Tr::tr("--%1 takes a positive number, not “%2”").arg(name, text(name)));
    return value;
}

Band Arguments::band(const QString& name) const {
    const QStringList ends = list(name);
    if (has(name) && ends.size() != 2)
        throw UsageError(Tr::tr("--%1 takes LOW,HIGH").arg(name));
    return has(name) ? Band{toNumber(name, ends[0]), toNumber(name, ends[1])} : Band();
}

ReadOptions Arguments::readOptions(ReadOptions base) const {
    base.rate = positive("force-rate", positive("rate", base.rate));
    base.forceRate = has("force-rate") || (base.forceRate && !has("rate"));
    if (has("decimal") && text("decimal") != "point" && text("decimal") != "comma")
        throw UsageError(Tr::tr("--decimal takes point or comma"));
    if (has("decimal"))
        base.decimalMark = text("decimal") == "comma" ? ',' : '.';
    return base;
}

QList<QCommandLineOption> readingOptions() {
    return {
        {"rate", Tr::tr("The sample rate of files that state none."), "HZ"},
        {"force-rate", Tr::tr("The sample rate, whatever the files state."), "HZ"},
        {"decimal", Tr::tr("The decimal mark of a text file that could be read either way."), "point|comma"}};
}

QCommandLineOption jsonOption() {
    return QCommandLineOption("json", Tr::tr("Print one JSON object."));
}

} // namespace bogie::cli
