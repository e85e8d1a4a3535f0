#pragma once

#include <cstdint>
#include <string_view>

namespace hli {

// A number in a file's header, whatever this machine's byte order. The bytes must be there.
template <typename Unsigned = std::uint32_t>
Unsigned NumberAt(std::string_view bytes, std::size_t offset, std::size_t size, bool bigEndian = false) {
    Unsigned number = 0;
    for (std::size_t i = 0; i < size; ++i)
        number = number << 8 | static_cast<unsigned char>(bytes[offset + (bigEndian ? i : size - 1 - i)]);
    return number;
}

}  // namespace hli
