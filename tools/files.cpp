#include "tools/files.h"

#include <cerrno>
#include <cstring>
#include <fstream>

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

}  // namespace hli
