#include "core/formats/hdf5_handle.h"

#include "core/base/error.h"

#include "core/formats/byte_stream.h"

#include <QFile>
#include <QLocale>
#include <QRegularExpression>

#include <hdf5.h>

namespace bogie {

namespace {
Hdf5Handle fileAccess() {
    // Published files never change, so locks would only fail on file systems that lack them.
    Hdf5Handle access(H5Pcreate(H5P_FILE_ACCESS));
    H5Pset_file_locking(access, false, true);
    return access;
}

Hdf5Handle selection(const Hdf5Handle& series, hsize_t first, hsize_t count) {
    Hdf5Handle space(H5Dget_space(series));
    checkHdf5(H5Sget_simple_extent_ndims(space) == 1
                  ? H5Sselect_hyperslab(space, H5S_SELECT_SET, &first, nullptr, &count, nullptr)
                  : -1);
    return space;
}

void writeScalarAttribute(const Hdf5Handle& object, const char* name, hid_t type, const void* value) {
    const auto lock = lockHdf5();
    const Hdf5Handle attribute(
        H5Acreate2(object, name, type, Hdf5Handle(H5Screate(H5S_SCALAR)), H5P_DEFAULT, H5P_DEFAULT));
    checkHdf5(H5Awrite(attribute, type, value));
}
} // namespace

std::unique_lock<std::recursive_mutex> lockHdf5() {
    static std::recursive_mutex mutex;
    std::unique_lock lock(mutex);
    // A file that a full disk kept from closing would crash HDF5's own clean-up at exit.
    [[maybe_unused]] static const herr_t once = H5dont_atexit();
    H5Eset_auto2(H5E_DEFAULT, nullptr, nullptr);
    return lock;
}

int64_t checkHdf5(int64_t status) {
    if (status >= 0)
        return status;
    QString cause;
    const auto keepInnermost = [](unsigned /*index*/, const H5E_error2_t* error, void* kept) -> herr_t {
        *static_cast<QString*>(kept) = QString::fromUtf8(error->desc);
        return 0;
    };
    H5Ewalk2(H5E_DEFAULT, H5E_WALK_DOWNWARD, keepInnermost, &cause);
    static const QRegularExpression systemError("error message = '([^']*)'");
    if (const QRegularExpressionMatch match = systemError.match(cause); match.hasMatch())
        throw Error(match.captured(1));
    if (cause.startsWith("truncated file"))
        throw cutShort();
    throw Error(Tr::tr("the HDF5 data is damaged or of a kind that cannot be read (%1)").arg(cause));
}

Hdf5Handle::~Hdf5Handle() {
    if (id_ < 0)
        return;
    const auto lock = lockHdf5();
    H5Idec_ref(id_);
}

Hdf5Handle openHdf5File(const QString& path) {
    const auto lock = lockHdf5();
    return Hdf5Handle(H5Fopen(QFile::encodeName(path).constData(), H5F_ACC_RDONLY, fileAccess()));
}

Hdf5Handle createHdf5File(const QString& path) {
    const auto lock = lockHdf5();
    return Hdf5Handle(
        H5Fcreate(QFile::encodeName(path).constData(), H5F_ACC_TRUNC, H5P_DEFAULT, fileAccess()));
}

void flushHdf5(const Hdf5Handle& file) {
    const auto lock = lockHdf5();
    checkHdf5(H5Fflush(file, H5F_SCOPE_GLOBAL));
}

Hdf5Handle createFloatSeries(const Hdf5Handle& file, const QString& name, int64_t chunk) {
    const auto lock = lockHdf5();
    const hsize_t empty = 0;
    const hsize_t unlimited = H5S_UNLIMITED;
    const hsize_t chunkLength = chunk;
    const Hdf5Handle creation(H5Pcreate(H5P_DATASET_CREATE));
    H5Pset_chunk(creation, 1, &chunkLength);
    H5Pset_fill_time(creation, H5D_FILL_TIME_NEVER);
    // Without a chunk cache, memory does not grow with the number of channels.
    const Hdf5Handle access(H5Pcreate(H5P_DATASET_ACCESS));
    H5Pset_chunk_cache(access, 0, 0, 0);
    return Hdf5Handle(H5Dcreate2(file, name.toUtf8().constData(), H5T_IEEE_F32LE,
                                 Hdf5Handle(H5Screate_simple(1, &empty, &unlimited)), H5P_DEFAULT, creation,
                                 access));
}

int64_t seriesLength(const Hdf5Handle& series) {
    const auto lock = lockHdf5();
    return checkHdf5(H5Sget_simple_extent_npoints(Hdf5Handle(H5Dget_space(series))));
}

void appendFloats(const Hdf5Handle& series, const float* values, int64_t count) {
    if (count == 0)
        return;
    const auto lock = lockHdf5();
    const hsize_t first = seriesLength(series);
    const hsize_t added = count;
    const hsize_t length = first + added;
    checkHdf5(H5Dset_extent(series, &length));
    checkHdf5(H5Dwrite(series, H5T_NATIVE_FLOAT, Hdf5Handle(H5Screate_simple(1, &added, nullptr)),
                       selection(series, first, added), H5P_DEFAULT, values));
}

void readFloats(const Hdf5Handle& series, int64_t first, float* values, int64_t count) {
    if (count == 0)
        return;
    const auto lock = lockHdf5();
    const hsize_t wanted = count;
    checkHdf5(H5Dread(series, H5T_NATIVE_FLOAT, Hdf5Handle(H5Screate_simple(1, &wanted, nullptr)),
                      selection(series, first, wanted), H5P_DEFAULT, values));
}

void writeAttribute(const Hdf5Handle& object, const char* name, double value) {
    writeScalarAttribute(object, name, H5T_NATIVE_DOUBLE, &value);
}

void writeAttribute(const Hdf5Handle& object, const char* name, const QString& text) {
    const auto lock = lockHdf5();
    const QByteArray bytes = text.toUtf8();
    const Hdf5Handle type(H5Tcopy(H5T_C_S1));
    H5Tset_size(type, bytes.size() + 1);
    H5Tset_cset(type, H5T_CSET_UTF8);
    writeScalarAttribute(object, name, type, bytes.constData());
}

QString attributeText(int64_t object, const char* name) {
    const auto lock = lockHdf5();
    if (H5Aexists(object, name) <= 0)
        return {};
    const Hdf5Handle attribute(H5Aopen(object, name, H5P_DEFAULT));
    const Hdf5Handle type(H5Aget_type(attribute));
    if (H5Sget_simple_extent_npoints(Hdf5Handle(H5Aget_space(attribute))) != 1)
        return {};
    if (H5Tget_class(type) != H5T_STRING) {
        double value = 0;
        return H5Aread(attribute, H5T_NATIVE_DOUBLE, &value) >= 0
                   ? QString::number(value, 'g', QLocale::FloatingPointShortest)
                   : QString();
    }
    if (H5Tis_variable_str(type) > 0) {
        char* characters = nullptr;
        checkHdf5(H5Aread(attribute, type, static_cast<void*>(&characters)));
        QString text = QString::fromUtf8(characters);
        H5free_memory(characters);
        return text;
    }
    std::vector<char> characters(H5Tget_size(type) + 1);
    checkHdf5(H5Aread(attribute, type, characters.data()));
    return QString::fromUtf8(characters.data()).trimmed();
}

} // namespace bogie
