#pragma once

#include "core/base/task.h"
#include "core/dsp/spectrum.h"
#include "core/formats/read.h"

#include <QCommandLineOption>
#include <QCommandLineParser>

#include <optional>

namespace bogie::cli {

/// A mistake in how the command was written; the program exits with 2.
class UsageError : public Error {
public:
    using Error::Error;
};

/// The arguments of one subcommand. `--help` prints them and ends the program.
class Arguments {
public:
    struct Positional {
        QString syntax; ///< As "PROJECT PATH...".
        int fewest;
        int most;
    };
    Arguments(const QStringList& words, const Positional& positional,
              const QList<QCommandLineOption>& options);

    QStringList positional() const { return parser_.positionalArguments(); }
    bool has(const QString& name) const { return parser_.isSet(name); }
    QString text(const QString& name, const QString& otherwise = {}) const {
        return has(name) ? parser_.value(name) : otherwise;
    }
    QString required(const QString& name) const;
    QStringList all(const QString& name) const { return parser_.values(name); }
    /// The comma-separated items of every use of the option.
    QStringList list(const QString& name) const;
    /// Every use of an option that is written NAME=VALUE.
    QList<std::pair<QString, QString>> pairs(const QString& name) const;
    double number(const QString& name, double otherwise) const;
    double positive(const QString& name, double otherwise) const;
    /// An option written LOW,HIGH; both 0 if it is absent.
    Band band(const QString& name) const;
    /// From the options of `readingOptions`.
    ReadOptions readOptions(ReadOptions base = {}) const;

    static double toNumber(const QString& name, const QString& text);

private:
    QCommandLineParser parser_;
};

QList<QCommandLineOption> readingOptions();
QCommandLineOption jsonOption();

/// Runs `check`, and turns its complaint into a usage error.
template <typename Check>
auto asUsage(const Check& check) {
    try {
        return check();
    } catch (const Error& error) {
        throw UsageError(messageOf(error));
    }
}

} // namespace bogie::cli
