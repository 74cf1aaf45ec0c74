// libFuzzer's entry to the parsers that are our own. tests/fuzz/run builds and starts it.
#include "core/formats/read.h"
#include "core/formats/text/text_table.h"

#include <sys/mman.h>
#include <unistd.h>

#include <string_view>

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    // These go to other people's libraries, which the reading worker contains.
    for (const char* signature : {"MATLAB", "HDF\r\n", "WAVE"})
        if (bytes.find(signature) != std::string_view::npos)
            return 0;
    static const int file = memfd_create("input", 0);
    if (ftruncate(file, 0) != 0 || pwrite(file, data, size, 0) < 0)
        return 0;
    const QString path = QString("/proc/self/fd/%1").arg(file);
    try {
        if (bytes.starts_with("path"))
            bogie::readTextTable(path, "path");
        else
            bogie::readRecording(path, {}, {}, {}).toJson();
    } catch (const bogie::Error&) {
        return 0;
    }
    return 0;
}
