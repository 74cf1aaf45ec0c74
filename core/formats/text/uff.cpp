#include "core/formats/binary/array.h"
#include "core/formats/binary/number_type.h"
#include "core/formats/byte_stream.h"
#include "core/formats/readers.h"
#include "core/formats/text/cells.h"
#include "core/signal/units.h"

#include <algorithm>
#include <utility>

namespace bogie {

namespace {
/// Reads the function records (data sets 58 and 58b) of a universal file.
class UffReader {
public:
    UffReader(const QString& path, Intake& intake) : stream_(openText(path)), intake_(intake) {}

    void readAll() {
        while (const std::optional<std::string> line = nextLine()) {
            if (!isDelimiter(*line))
                continue;
            std::optional<std::string> opening = nextLine();
            while (opening && isDelimiter(*opening))
                opening = nextLine();
            intake_.enter(1);
            const QString type = field(opening.value_or(""), 0, 7);
            if (type == "58" || type == "58b")
                readFunction(opening.value_or(""));
            for (auto rest = nextLine(); rest && !isDelimiter(*rest);)
                rest = nextLine();
        }
    }

private:
    static bool isDelimiter(const std::string& line) { return line.size() <= 82 && cellText(line) == "-1"; }
    /// Records have fixed columns.
    static QString field(std::string_view line, size_t start, size_t width) {
        return cellText(line.substr(std::min(start, line.size()), width));
    }
    static double number(std::string_view line, size_t start, size_t width) {
        return parseCell(field(line, start, width).toStdString(), '.').value_or(0);
    }

    bool fill(size_t wanted) {
        if (buffer_.size() - at_ >= wanted)
            return true;
        buffer_.erase(0, std::exchange(at_, 0));
        const size_t kept = buffer_.size();
        buffer_.resize(wanted + (1 << 16));
        buffer_.resize(kept + stream_->read(std::span(buffer_).subspan(kept)));
        intake_.progress(stream_->progress());
        return buffer_.size() >= wanted;
    }

    std::optional<std::string> nextLine() {
        fill(4096);
        if (at_ == buffer_.size())
            return std::nullopt;
        std::string_view rest = std::string_view(buffer_).substr(at_, 4096);
        const size_t before = rest.size();
        std::string line(takeLine(rest));
        at_ += before - rest.size();
        return line;
    }

    void readFunction(const std::string& opening) {
        std::array<std::string, 11> records;
        for (std::string& record : records)
            record = nextLine().value_or("");
        const double function = number(records[5], 0, 5);
        const double ordinate = number(records[6], 0, 10);
        const double declared = number(records[6], 10, 10);
        const bool even = number(records[6], 20, 10) == 1;
        const bool binary = opening.size() > 6 && opening[6] == 'b';
        if (!(declared >= 0 && declared < 1e10) || records[10].empty())
            throw Error(Tr::tr("the file is cut short, or the header of a function is damaged"));
        QString name = field(records[0], 0, 80);
        if (name.isEmpty() || name == "NONE")
            name = field(records[5], 31, 10) + ' ' + field(records[5], 41, 10);

        const bool overFrequency = number(records[7], 0, 10) == 18 || field(records[7], 47, 20) == "Hz";
        if ((function != 0 && function != 1) || overFrequency || (ordinate != 2 && ordinate != 4)) {
            intake_.skip(
                name,
                Tr::tr("a spectrum or other function, not a time signal; export the time history instead"));
            for (double left = binary ? number(opening, 31, 12) : 0; left >= 1 && fill(1); left -= 1)
                ++at_;
            return;
        }
        const QString timeUnit = field(records[7], 47, 20);
        const QString unit = field(records[8], 47, 20);
        const int firstColumn =
            even ? -1 : intake_.declare({"time", secondsPerUnit(timeUnit) ? timeUnit : "s"});
        const int column = intake_.declare(
            {name, unit == "NONE" ? QString() : unit,
             even ? rateOfStep(number(records[6], 43, 13) * secondsPerUnit(timeUnit).value_or(1)) : 0});
        const int width = even ? 1 : 2;
        const NumberType type{'f', ordinate == 2 ? 4 : 8, number(opening, 7, 6) == 2};
        if (binary && number(opening, 13, 6) != 2)
            throw Error(Tr::tr("its numbers are not in IEEE form; export it as ASCII"));

        std::vector<double> values;
        for (auto left = static_cast<int64_t>(declared) * width; left > 0; left -= std::ssize(values)) {
            values.resize(std::min<int64_t>(left, 61440)); // A multiple of every number of values a line.
            if (!(binary ? readBinary(type, values) : readAscii(type.bytes == 4 ? 13 : 20, even, values)))
                throw Error(Tr::tr("the file is cut short: %1 declares %2 points and holds fewer")
                                .arg(name, QString::number(declared, 'f', 0)));
            appendInterleaved(intake_, even ? column : firstColumn, width, values);
        }
    }

    /// The step has six digits, so a whole rate within their rounding is the one meant.
    static double rateOfStep(double step) {
        if (!(step > 0))
            return 0;
        return std::abs(std::round(1 / step) * step - 1) < 5e-6 ? std::round(1 / step) : 1 / step;
    }

    bool readBinary(NumberType type, std::span<double> values) {
        if (!fill(values.size() * type.bytes))
            return false;
        type.decode(&buffer_[at_], type.bytes, values);
        at_ += values.size() * type.bytes;
        return true;
    }

    bool readAscii(size_t valueWidth, bool even, std::span<double> values) {
        std::vector<std::string_view> cells;
        for (size_t filled = 0; filled < values.size();) {
            const std::optional<std::string> line = nextLine();
            if (!line || isDelimiter(*line))
                return false;
            splitCells(*line, ' ', cells);
            // Numbers that fill their columns touch each other.
            if (!std::ranges::all_of(
                    cells, [](std::string_view cell) { return parseCell(cell, '.').has_value(); })) {
                cells.clear();
                for (size_t start = 0; line->find_first_not_of(' ', start) != std::string::npos;) {
                    const std::string_view cell = std::string_view(*line).substr(
                        start, even || cells.size() % 2 == 1 ? valueWidth : 13);
                    cells.push_back(cell.substr(std::min(cell.find_first_not_of(' '), cell.size())));
                    start += cell.size();
                }
            }
            for (size_t index = 0; index < cells.size() && filled < values.size(); ++index)
                values[filled++] = parseCell(cells[index], '.').value_or(NAN);
        }
        return true;
    }

    std::unique_ptr<ByteStream> stream_;
    Intake& intake_;
    std::string buffer_;
    size_t at_ = 0;
};
} // namespace

void readUff(const QString& path, Intake& intake) {
    UffReader(path, intake).readAll();
}

} // namespace bogie
