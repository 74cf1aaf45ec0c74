#include "core/formats/binary/array.h"
#include "core/formats/binary/number_type.h"
#include "core/formats/byte_stream.h"

#include "core/formats/readers.h"

#include <QFile>
#include <QFileInfo>
#include <QtEndian>

#include <matio.h>

#include <algorithm>
#include <map>

namespace bogie {

namespace {
thread_local QString matioComplaint;

void keepComplaint(int level, char* message) { // NOLINT(readability-non-const-parameter): matio's signature.
    if (level <= MATIO_LOG_LEVEL_CRITICAL && matioComplaint.isEmpty())
        matioComplaint = QString::fromUtf8(message);
}

Error damagedMat() {
    return Error(Tr::tr("the MAT file is damaged (%1)").arg(matioComplaint));
}

std::optional<NumberType> numberTypeOf(matio_classes type) {
    static const std::map<matio_classes, NumberType> types{
        {MAT_C_DOUBLE, {'f', 8}}, {MAT_C_SINGLE, {'f', 4}}, {MAT_C_INT8, {'i', 1}},  {MAT_C_UINT8, {'u', 1}},
        {MAT_C_INT16, {'i', 2}},  {MAT_C_UINT16, {'u', 2}}, {MAT_C_INT32, {'i', 4}}, {MAT_C_UINT32, {'u', 4}},
        {MAT_C_INT64, {'i', 8}},  {MAT_C_UINT64, {'u', 8}}};
    const auto found = types.find(type);
    return found == types.end() ? std::nullopt : std::optional(found->second);
}

/// matio takes the missing end of a cut-off variable for zeros. Returns the bytes of each top-level variable.
std::vector<int64_t> checkedVariableSizes(const QString& path) {
    QFile file(path);
    file.open(QIODevice::ReadOnly);
    const bool bigEndian = file.read(128).endsWith("MI");
    std::vector<int64_t> sizes;
    while (!file.atEnd()) {
        const QByteArray tag = file.read(8);
        if (tag.size() < 8)
            break;
        sizes.push_back(bigEndian ? qFromBigEndian<quint32>(tag.constData() + 4)
                                  : qFromLittleEndian<quint32>(tag.constData() + 4));
        if (sizes.back() > file.bytesAvailable())
            throw cutShort();
        if (sizes.back() == 0)
            break;
        file.seek(file.pos() + sizes.back());
    }
    return sizes;
}

class MatWalker {
public:
    MatWalker(mat_t* file, int64_t fileSize, Intake& intake)
        : file_(file), fileSize_(fileSize), intake_(intake) {}

    /// `storedBytes` is what an uncompressed top-level variable takes in the file, and else negative.
    void visit(matvar_t* variable, const QString& name, int depth, int64_t storedBytes) {
        intake_.enter(depth);
        if (variable == nullptr)
            return;
        std::vector<int64_t> extents(variable->dims,
                                     variable->dims + (variable->dims != nullptr ? variable->rank : 0));
        std::ranges::reverse(extents);
        const double count = valueCount(extents);

        if (storedBytes >= 0 && count > static_cast<double>(storedBytes) &&
            variable->class_type != MAT_C_SPARSE)
            throw cutShort();
        const bool container = variable->class_type == MAT_C_STRUCT || variable->class_type == MAT_C_CELL;
        if (container && variable->data != nullptr)
            return visitChildren(variable, name, depth, count, storedBytes);

        if (variable->class_type == MAT_C_CHAR && Fields::namesUnit(name) && count < 64)
            return intake_.fields().addUnit(name, textOf(variable));
        const std::optional<NumberType> type = numberTypeOf(variable->class_type);
        if (!type || variable->isComplex != 0 || variable->isLogical != 0)
            return intake_.skip(name, describeMatlabClass(classOf(*variable, container ? 0 : count)));
        declaredBytes_ += 4 * count;
        checkExpansion(declaredBytes_, fileSize_);
        Array array{name, extents};
        // Each read of a compressed variable unpacks it from its start.
        array.valuesPerRead = variable->compression == MAT_COMPRESSION_ZLIB ? 1 << 24 : 1 << 20;
        array.read = [&](int64_t first, std::span<double> values) {
            readValues(variable, *type, first, values);
        };
        readArray(array, intake_);
        // Only reading tells the stored type, and so whether the values ran on into the next variable.
        if (storedBytes >= 0 &&
            count * static_cast<double>(Mat_SizeOf(variable->data_type)) > static_cast<double>(storedBytes))
            throw cutShort();
    }

private:
    static QString classOf(const matvar_t& variable, double count) {
        if (variable.isComplex != 0 || variable.isLogical != 0)
            return variable.isComplex != 0 ? "complex" : "logical";
        if (variable.class_type == MAT_C_CHAR || variable.class_type == MAT_C_SPARSE)
            return variable.class_type == MAT_C_CHAR ? "char" : "sparse";
        return count == 0 ? "empty" : "object";
    }

    QString textOf(matvar_t* variable) const {
        if (variable->data == nullptr)
            Mat_VarReadDataAll(file_, variable);
        const auto* bytes = static_cast<const char*>(variable->data);
        const auto size = static_cast<qsizetype>(bytes != nullptr ? variable->nbytes : 0);
        return variable->data_size == 2
                   ? QString::fromUtf16(reinterpret_cast<const char16_t*>(bytes), size / 2)
                   : QString::fromUtf8(bytes, size);
    }

    void visitChildren(matvar_t* variable, const QString& name, int depth, double count,
                       int64_t storedBytes) {
        const bool isCell = variable->class_type == MAT_C_CELL;
        char* const* fieldNames = Mat_VarGetStructFieldnames(variable);
        for (int index = 0; index < count; ++index) {
            intake_.enter(depth);
            const QString number = QString::number(index + 1);
            if (isCell)
                visit(Mat_VarGetCell(variable, index), name + '{' + number + '}', depth + 1, storedBytes);
            const QString element = count > 1 ? name + '(' + number + ')' : name;
            for (unsigned field = 0;
                 !isCell && fieldNames != nullptr && field < Mat_VarGetNumberOfFields(variable); ++field)
                visit(Mat_VarGetStructFieldByIndex(variable, field, index),
                      element + '.' + QString::fromUtf8(fieldNames[field]), depth + 1, storedBytes);
        }
    }

    void readValues(matvar_t* variable, NumberType type, int64_t first, std::span<double> values) const {
        std::vector<char> narrow(variable->class_type == MAT_C_DOUBLE ? 0 : values.size() * type.bytes);
        void* target = narrow.empty() ? static_cast<void*>(values.data()) : narrow.data();
        matioComplaint.clear();
        const int status = Mat_VarReadDataLinear(file_, variable, target, static_cast<int>(first), 1,
                                                 static_cast<int>(values.size()));
        if (status != 0 || !matioComplaint.isEmpty())
            throw damagedMat();
        if (!narrow.empty())
            type.decode(narrow.data(), type.bytes, values);
    }

    mat_t* file_;
    int64_t fileSize_;
    Intake& intake_;
    double declaredBytes_ = 0;
};
} // namespace

void readMat(const QString& path, Intake& intake) {

    Mat_LogInitFunc("bogiescope", keepComplaint);
    matioComplaint.clear();
    const std::unique_ptr<mat_t, int (*)(mat_t*)> file(
        Mat_Open(QFile::encodeName(path).constData(), MAT_ACC_RDONLY), Mat_Close);
    if (!file)
        throw Error(Tr::tr("the MAT file is damaged or cut short"));
    const bool level5 = Mat_GetVersion(file.get()) == MAT_FT_MAT5;
    const std::vector<int64_t> sizes = level5 ? checkedVariableSizes(path) : std::vector<int64_t>();

    // All are listed first, because reading values loses matio its place in the file.
    std::vector<std::unique_ptr<matvar_t, void (*)(matvar_t*)>> variables;
    while (!level5 || variables.size() < sizes.size()) {
        intake.enter(1);
        matioComplaint.clear();
        matvar_t* variable = Mat_VarReadNextInfo(file.get());
        if (variable == nullptr && !matioComplaint.isEmpty())
            throw damagedMat();
        if (variable == nullptr)
            break;
        variables.emplace_back(variable, Mat_VarFree);
    }

    MatWalker walker(file.get(), QFileInfo(path).size(), intake);
    for (size_t index = 0; index < variables.size(); ++index) {
        matvar_t* variable = variables[index].get();
        const QString name = QString::fromUtf8(variable->name);
        // MATLAB keeps the insides of its objects in a nameless array of bytes.
        if (name.isEmpty() && variable->class_type == MAT_C_UINT8)
            continue;
        const bool plain = level5 && variable->compression == MAT_COMPRESSION_NONE;
        walker.visit(variable, name.isEmpty() ? Tr::tr("variable %1").arg(index + 1) : name, 1,
                     plain ? sizes[index] : -1);
    }
}

} // namespace bogie
