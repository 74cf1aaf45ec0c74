#pragma once

#include <QJsonObject>

#include <memory>
#include <span>

struct XXH3_state_s;

namespace bogie {

/// Names content by 32 hexadecimal digits. Fast, and not meant to resist forgery.
class Hasher {
public:
    Hasher();
    void add(std::span<const std::byte> bytes);
    QString digest() const;

private:
    std::shared_ptr<XXH3_state_s> state_;
};

QString hashOf(const QJsonObject& content);
/// Whether the text can be a digest, and so is safe as a file name.
bool isDigest(const QString& text);

} // namespace bogie
