#include "core/base/hash.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <xxhash.h>

namespace bogie {

Hasher::Hasher() : state_(XXH3_createState(), XXH3_freeState) {
    XXH3_128bits_reset(state_.get());
}

void Hasher::add(std::span<const std::byte> bytes) {
    XXH3_128bits_update(state_.get(), bytes.data(), bytes.size());
}

QString Hasher::digest() const {
    const XXH128_hash_t hash = XXH3_128bits_digest(state_.get());
    return QString("%1%2").arg(hash.high64, 16, 16, QChar('0')).arg(hash.low64, 16, 16, QChar('0'));
}

QString hashOf(const QJsonObject& content) {
    const QByteArray text = QJsonDocument(content).toJson(QJsonDocument::Compact);
    Hasher hasher;
    hasher.add(std::as_bytes(std::span(text.constData(), text.size())));
    return hasher.digest();
}

bool isDigest(const QString& text) {
    static const QRegularExpression digits("\\A[0-9a-f]{32}\\z");
    return digits.match(text).hasMatch();
}

} // namespace bogie
