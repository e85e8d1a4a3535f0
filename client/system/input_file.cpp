#include "client/system/input_file.h"

#include <cerrno>
#include <cstdio>

#include "client/system/system_text.h"

namespace hli {

std::optional<std::string> ReadFileStart(const std::string& path, std::size_t maxBytes) {
    std::string bytes(maxBytes, '\0');
#ifdef _WIN32
    std::FILE* file = _wfopen(ToWide(path).c_str(), L"rb");
#else
    std::FILE* file = std::fopen(path.c_str(), "rb");
#endif
    if (!file)
        return std::nullopt;
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file));
    const bool failed = std::ferror(file) != 0;
    const int error = errno;
    std::fclose(file);
    errno = error;
    if (failed)
        return std::nullopt;
    return bytes;
}

}  // namespace hli
