// Loading an ELF library that was cut short raises SIGBUS, so the installer and the loader look first.
#pragma once

#include <cstdint>
#include <string_view>

#include "common/binary/bytes.h"
#include "common/text/words.h"

namespace hli {

inline constexpr std::size_t kElfHeaderBytes = 64;

// Linkers put the table of sections last. Takes the file's first bytes, and knows only little-endian files.
inline bool IsCutShortElf(std::string_view header, std::uint64_t fileBytes) {
    constexpr std::size_t kClassAt = 4;
    constexpr std::size_t kByteOrderAt = 5;
    if (header.size() < kElfHeaderBytes || !StartsWith(header, "\177ELF") || header[kByteOrderAt] != 1)
        return false;
    const auto number = [&](std::size_t at, std::size_t size) { return NumberAt<std::uint64_t>(header, at, size); };
    const bool is64Bit = header[kClassAt] == 2;
    const std::uint64_t tableAt = is64Bit ? number(40, 8) : number(32, 4);
    const std::size_t entrySizeAt = is64Bit ? 58 : 46;
    return tableAt > fileBytes || number(entrySizeAt, 2) * number(entrySizeAt + 2, 2) > fileBytes - tableAt;
}

}  // namespace hli
