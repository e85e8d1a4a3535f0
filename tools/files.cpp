#include "tools/files.h"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fstream>

#include "client/system/output_file.h"
#include "client/system/system_text.h"
#include "tools/errors.h"

namespace hli {

std::string ReadFile(const std::filesystem::path& path, std::size_t maxBytes) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error)
        throw Failure(path.u8string() + ": cannot be read: " + error.message());
    if (size > maxBytes)
        throw Failure(path.u8string() + ": has " + std::to_string(size) + " bytes, and the limit is " +
                      std::to_string(maxBytes));

    std::string bytes(static_cast<std::size_t>(size), '\0');
    std::ifstream file(path, std::ios::binary);
    if (!file.read(bytes.data(), static_cast<std::streamsize>(size)))
        throw Failure(path.u8string() + ": cannot be read: " + std::strerror(errno));
    return bytes;
}

void WriteFile(const std::filesystem::path& path, std::string_view bytes) {
    std::ofstream file(path, std::ios::binary);
    file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    file.close();
    if (!file)
        throw Failure(path.u8string() + ": cannot be written: " + std::strerror(errno));
}

void WriteNewFile(const std::filesystem::path& path, std::string_view bytes) {
    if (!CreateFileDurably(path.u8string(), bytes))
        throw Failure(path.u8string() + ": cannot be written: " + std::strerror(errno));
}

void RenameOver(const std::filesystem::path& from, const std::filesystem::path& to) {
    if (!MoveFileDurably(from.u8string(), to.u8string(), ReadOnlyTarget::Replace))
        throw Failure(to.u8string() + ": cannot be replaced: " + std::strerror(errno));
}

std::filesystem::path PathFromText(std::string_view text) {
    std::string path(text);
    std::replace(path.begin(), path.end(), '\\', '/');
#ifdef _WIN32
    // Bytes that are not UTF-8 then name a file that is not there. u8path would throw.
    return ToWide(path);
#else
    return path;
#endif
}

}  // namespace hli
