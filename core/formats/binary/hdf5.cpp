#include "core/formats/binary/array.h"
#include "core/formats/byte_stream.h"
#include "core/formats/hdf5_handle.h"
#include "core/formats/readers.h"

#include <hdf5.h>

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

class Hdf5Walker {
public:
    Hdf5Walker(const QString& path, Intake& intake) : intake_(intake), fileSize_(QFileInfo(path).size()) {}

    void visit(hid_t parent, const QByteArray& link, const QString& name, int depth) {
        intake_.enter(depth);
        const Hdf5Handle object(H5Oopen(parent, link.constData(), H5P_DEFAULT));
        H5O_info_t info{};
        checkHdf5(H5Oget_info2(object, &info, H5O_INFO_BASIC));
        if (!seen_.insert(info.addr).second)
            return;
        const QMap<QString, QString> attributes = attributesOf(object);
        if (info.type == H5O_TYPE_DATASET)
            return readDataSet(object, name, attributes);
        if (info.type != H5O_TYPE_GROUP)
            return;
        const QString prefix = name.isEmpty() ? name : name + '/';
        for (auto attribute = attributes.begin(); attribute != attributes.end(); ++attribute)
            intake_.fields().add(prefix + attribute.key(), attribute.value());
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
            visit(object, child, prefix + QString::fromUtf8(child), depth + 1);
    }

private:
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
        for (auto attribute = attributes.begin(); attribute != attributes.end(); ++attribute)
            own.add(attribute.key(), attribute.value());
        array.rate = own.rateFor({});
        intake_.fields().add(name + "@rpm", own.rpmFor({}));
        const double scale = attributes.value("scale_factor", "1").toDouble();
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
            if (scale != 0 && (scale != 1 || offset != 0))
                for (double& value : values)
                    value = value * scale + offset;
        };
        array.valuesPerRead = 1 << 22; // Longer than most chunks, which are unpacked anew for each read.
        readArray(array, intake_);
    }

    Intake& intake_;
    int64_t fileSize_;
    double declaredBytes_ = 0;
    std::set<haddr_t> seen_;
};
} // namespace

void readHdf5(const QString& path, Intake& intake) {
    const auto lock = lockHdf5();
    Hdf5Walker(path, intake).visit(openHdf5File(path), "/", {}, 0);
}

} // namespace bogie
