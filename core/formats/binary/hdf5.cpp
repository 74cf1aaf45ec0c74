#include "core/base/text.h"
#include "core/formats/binary/array.h"
#include "core/formats/byte_stream.h"
#include "core/formats/file_limits.h"
#include "core/formats/hdf5_handle.h"
#include "core/formats/readers.h"

#include <QFileInfo>

#include <hdf5.h>

#include <algorithm>
#include <set>

namespace bogie {

namespace {
bool isNumeric(H5T_class_t typeClass) {
    return typeClass == H5T_INTEGER || typeClass == H5T_FLOAT;
}

/// By lower-case name.
QMap<QString, QString> attributesOf(hid_t object) {
    QList<QByteArray> names;
    const auto collect = [](hid_t /*object*/, const char* name, const H5A_info_t* /*info*/,
                            void* list) -> herr_t {
        static_cast<QList<QByteArray>*>(list)->append(name);
        return 0;
    };
    checkHdf5(H5Aiterate2(object, H5_INDEX_NAME, H5_ITER_NATIVE, nullptr, collect, &names));
    QMap<QString, QString> attributes;
    for (const QByteArray& name : names)
        attributes[QString::fromUtf8(name).toLower()] = attributeText(object, name.constData());
    return attributes;
}

void addFields(Fields& fields, const QString& prefix, const QMap<QString, QString>& attributes) {
    for (auto attribute = attributes.begin(); attribute != attributes.end(); ++attribute)
        fields.add(prefix + attribute.key(),
                   attribute.value() + attributes.value(attribute.key() + "_unit",
                                                        attributes.value(attribute.key() + "_units")));
}

class Hdf5Walker {
public:
    Hdf5Walker(const QString& path, Intake& intake, bool matlab)
        : intake_(intake), fileSize_(QFileInfo(path).size()), matlab_(matlab) {}

    void visit(hid_t object, const QString& name, int depth) {
        intake_.enter(depth);
        H5O_info_t info{};
        checkHdf5(H5Oget_info2(object, &info, H5O_INFO_BASIC));
        if (!seen_.insert(info.addr).second)
            return;
        const QMap<QString, QString> attributes = attributesOf(object);
        if (matlab_ && readAsMatlab(object, info.type == H5O_TYPE_DATASET, name, attributes, depth))
            return;
        if (info.type == H5O_TYPE_DATASET)
            return readDataSet(object, name, attributes);
        if (info.type != H5O_TYPE_GROUP)
            return;
        const QString prefix = name.isEmpty() ? name : name + (matlab_ ? '.' : '/');
        addFields(intake_.fields(), prefix, attributes);
        if (attributes.value("origin") == simulatedMark)
            intake_.markSimulated();

        // Only hard links: the others repeat an object or lead out of the file.
        QList<QByteArray> links;
        const auto collect = [](hid_t /*group*/, const char* child, const H5L_info_t* linkInfo,
                                void* list) -> herr_t {
            if (linkInfo->type == H5L_TYPE_HARD)
                static_cast<QList<QByteArray>*>(list)->append(child);
            return 0;
        };
        checkHdf5(H5Literate(object, H5_INDEX_NAME, H5_ITER_INC, nullptr, collect, &links));
        for (const QByteArray& child : links)
            if (!matlab_ || !child.startsWith('#')) // MATLAB keeps what cells refer to under such names.
                visit(Hdf5Handle(H5Oopen(object, child.constData(), H5P_DEFAULT)),
                      prefix + QString::fromUtf8(child), depth + 1);
    }

private:
    /// Handles what MAT 7.3 stores in a way of its own. False for a struct or a numeric array.
    bool readAsMatlab(hid_t object, bool isDataSet, const QString& name,
                      const QMap<QString, QString>& attributes, int depth) {
        const QString kind = attributes.value("matlab_class");
        const H5T_class_t stored = isDataSet ? H5Tget_class(Hdf5Handle(H5Dget_type(object))) : H5T_NO_CLASS;
        const int64_t count = isDataSet ? H5Sget_simple_extent_npoints(Hdf5Handle(H5Dget_space(object))) : 0;
        if (attributes.value("matlab_empty") == "1") {
            intake_.skip(name, Tr::tr("empty"));
        } else if (stored == H5T_REFERENCE) {
            std::vector<hobj_ref_t> cells(std::clamp<int64_t>(count, 0, limits::entries));
            intake_.enter(depth, count);
            checkHdf5(H5Dread(object, H5T_STD_REF_OBJ, H5S_ALL, H5S_ALL, H5P_DEFAULT, cells.data()));
            for (size_t index = 0; index < cells.size(); ++index) {
                // A struct array is stored field by field.
                const QString number = QString::number(index + 1);
                const QString element =
                    kind == "cell" ? name + '{' + number + '}'
                                   : name.section('.', 0, -2) + '(' + number + ")." + name.section('.', -1);
                visit(Hdf5Handle(H5Rdereference2(object, H5P_DEFAULT, H5R_OBJECT, &cells[index])), element,
                      depth + 1);
            }
        } else if (kind == "char" && Fields::namesUnit(name) && count > 0 && count < 64) {
            std::u16string unit(count, u' ');
            checkHdf5(H5Dread(object, H5T_NATIVE_UINT16, H5S_ALL, H5S_ALL, H5P_DEFAULT, unit.data()));
            intake_.fields().addUnit(name, QString::fromStdU16String(unit));
        } else {
            const QString other =
                attributes.contains("matlab_sparse") ? "sparse" : (stored == H5T_COMPOUND ? "complex" : kind);
            if (other.isEmpty() || other == "struct" || other == "double" || other == "single" ||
                other.startsWith("int") || other.startsWith("uint"))
                return false;
            intake_.skip(name, describeMatlabClass(other));
        }
        return true;
    }

    void readDataSet(hid_t dataSet, const QString& name, const QMap<QString, QString>& attributes) {
        const Hdf5Handle creation(H5Dget_create_plist(dataSet));
        if (H5Pget_external_count(creation) > 0 || H5Pget_layout(creation) == H5D_VIRTUAL)
            return intake_.skip(name, Tr::tr("stored in another file; import that one"));
        const Hdf5Handle type(H5Dget_type(dataSet));
        if (isNumeric(H5Tget_class(type)))
            return readValues(dataSet, name, attributes, H5T_NATIVE_DOUBLE);
        if (H5Tget_class(type) != H5T_COMPOUND)
            return intake_.skip(name,
                                H5Tget_class(type) == H5T_STRING ? Tr::tr("text") : Tr::tr("not numbers"));
        for (int member = 0; member < H5Tget_nmembers(type); ++member) {
            const std::unique_ptr<char, herr_t (*)(void*)> memberName(H5Tget_member_name(type, member),
                                                                      H5free_memory);
            const QString fullName = name + '/' + QString::fromUtf8(memberName.get());
            if (!isNumeric(H5Tget_member_class(type, member))) {
                intake_.skip(fullName, Tr::tr("not numbers"));
                continue;
            }
            const Hdf5Handle oneMember(H5Tcreate(H5T_COMPOUND, sizeof(double)));
            checkHdf5(H5Tinsert(oneMember, memberName.get(), 0, H5T_NATIVE_DOUBLE));
            readValues(dataSet, fullName, attributes, oneMember);
        }
    }

    void readValues(hid_t dataSet, const QString& name, const QMap<QString, QString>& attributes,
                    hid_t memoryType) {
        const Hdf5Handle space(H5Dget_space(dataSet));
        std::vector<hsize_t> extents(checkHdf5(H5Sget_simple_extent_ndims(space)));
        H5Sget_simple_extent_dims(space, extents.data(), nullptr);
        Array array{
            name, {extents.begin(), extents.end()}, attributes.value("units", attributes.value("unit"))};
        if (H5Sget_simple_extent_type(space) == H5S_NULL)
            array.extents = {0};
        declaredBytes_ += 4 * valueCount(array.extents);
        checkExpansion(declaredBytes_, fileSize_);
        if (valueCount(array.extents) > 1 && H5Dget_storage_size(dataSet) == 0)
            return intake_.skip(name, Tr::tr("declared but never written"));

        Fields own;
        addFields(own, {}, attributes);
        array.rate = own.rateFor({});
        intake_.fields().add(name + "@rpm", own.rpmFor({}));
        const double scale = attributes.value("scale_factor", "1").toDouble();
        const double missing =
            parseNumber(attributes.value("_fillvalue", attributes.value("missing_value"))).value_or(NAN);
        const double offset = attributes.value("add_offset", "0").toDouble();
        array.read = [&](int64_t first, std::span<double> values) {
            const hsize_t count = values.size();
            const Slab slab = slabOf(array.extents, first, std::ssize(values));
            const std::vector<hsize_t> starts(slab.starts.begin(), slab.starts.end());
            const std::vector<hsize_t> counts(slab.counts.begin(), slab.counts.end());
            if (!extents.empty())
                checkHdf5(H5Sselect_hyperslab(space, H5S_SELECT_SET, starts.data(), nullptr, counts.data(),
                                              nullptr));
            checkHdf5(H5Dread(dataSet, memoryType, Hdf5Handle(H5Screate_simple(1, &count, nullptr)), space,
                              H5P_DEFAULT, values.data()));
            std::ranges::replace(values, missing, NAN);
            if (scale != 0 && (scale != 1 || offset != 0))
                for (double& value : values)
                    value = value * scale + offset;
        };
        array.valuesPerRead = 1 << 22; // Longer than most chunks, which are unpacked anew for each read.
        readArray(array, intake_);
    }

    Intake& intake_;
    int64_t fileSize_;
    bool matlab_;
    double declaredBytes_ = 0;
    std::set<haddr_t> seen_;
};
} // namespace

void readHdf5(const QString& path, Intake& intake) {
    const auto lock = lockHdf5();
    Hdf5Walker(path, intake, false).visit(Hdf5Handle(H5Oopen(openHdf5File(path), "/", H5P_DEFAULT)), {}, 0);
}

// Not through matio, which misreads the attributes that other writers than MATLAB give such files.
void readMat73(const QString& path, Intake& intake) {
    const auto lock = lockHdf5();
    Hdf5Walker(path, intake, true).visit(Hdf5Handle(H5Oopen(openHdf5File(path), "/", H5P_DEFAULT)), {}, 0);
}

} // namespace bogie
