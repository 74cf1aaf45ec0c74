#pragma once

#include <QMap>
#include <QString>

namespace bogie {

/// Each language's own name, by its code.
QMap<QString, QString> languages();

/// For this program and the workers that it starts. An unknown code gives English. Numbers stay as they are.
void useLanguage(const QString& code);
/// The one in BOGIESCOPE_LANGUAGE, which `useLanguage` also sets; empty if there is none.
QString requestedLanguage();

} // namespace bogie
