#pragma once

#include <QString>

#include <cstdint>
#include <mutex>
#include <utility>

namespace bogie {

/// HDF5 is not thread-safe: hold this around every call. Also silences HDF5's own error
/// output.
std::unique_lock<std::recursive_mutex> lockHdf5();

/// Throws with the cause that HDF5 recorded if the status is negative, and else returns it.
int64_t checkHdf5(int64_t status);

/// Owns an HDF5 identifier of any kind.
class Hdf5Handle {
public:
    Hdf5Handle() = default;
    explicit Hdf5Handle(int64_t id) : id_(checkHdf5(id)) {}
    Hdf5Handle(Hdf5Handle&& other) noexcept : id_(std::exchange(other.id_, -1)) {}
    Hdf5Handle& operator=(Hdf5Handle&& other) noexcept {
        std::swap(id_, other.id_);
        return *this;
    }
    ~Hdf5Handle();
    operator int64_t() const { return id_; }

private:
    int64_t id_ = -1;
};

Hdf5Handle openHdf5File(const QString& path);
Hdf5Handle createHdf5File(const QString& path);
/// Reports the write errors that closing would hide.
void flushHdf5(const Hdf5Handle& file);
/// A one-dimensional data set of floats that grows as it is written.
Hdf5Handle createFloatSeries(const Hdf5Handle& file, const QString& name, int64_t chunk);
int64_t seriesLength(const Hdf5Handle& series);
void appendFloats(const Hdf5Handle& series, const float* values, int64_t count);
void readFloats(const Hdf5Handle& series, int64_t first, float* values, int64_t count);
void writeAttribute(const Hdf5Handle& object, const char* name, double value);
void writeAttribute(const Hdf5Handle& object, const char* name, const QString& text);
/// An attribute's single number or string, as text. Empty if it is absent or something else.
QString attributeText(int64_t object, const char* name);

} // namespace bogie
