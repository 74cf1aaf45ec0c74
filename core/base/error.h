#pragma once

#include <QCoreApplication>
#include <QString>

#include <stdexcept>

namespace bogie {

/// The one translation context.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(bogie)
};

/// A failure whose message is fit to show to the user.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// Thrown to unwind work that the user has cancelled.
class Cancelled : public Error {
public:
    Cancelled() : Error(Tr::tr("cancelled")) {}
};

inline QString messageOf(const std::exception& error) {
    if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr)
        return Tr::tr("there is not enough memory");
    return QString::fromUtf8(error.what());
}

} // namespace bogie
