#include "core/base/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace bogie {

QMap<QString, QString> languages() {
    return {{"en", "English"}, {"de", "Deutsch"}, {"zh_CN", "简体中文"}};
}

void useLanguage(const QString& code) {
    qputenv("BOGIESCOPE_LANGUAGE", code.toUtf8());
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
    if (code.isEmpty())
        return;
    for (const auto& [name, folder] : {std::pair<QString, QString>("bogiescope", ":/translations"),
                                       {"qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)}}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(QLocale(code), name, "_", folder))
            QCoreApplication::installTranslator(translator);
    }
}

QString requestedLanguage() {
    return qEnvironmentVariable("BOGIESCOPE_LANGUAGE");
}

} // namespace bogie
