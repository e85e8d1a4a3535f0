// Loading an ELF library that was cut short raises SIGBUS, so the installer and the loader look first.
#pragma once

#include <cstdint>
#include <string_view>

#include "common/binary/bytes.h"
#include "common/text/words.h"

namespace hli {

// Enough for a file's header and its table of segments.
inline constexpr std::size_t kElfHeadersBytes = 4096;

// Takes the file's first bytes, and knows only little-endian files.
inline bool IsCutShortElf(std::string_view start, std::uint64_t fileBytes) {
    constexpr std::size_t kClassAt = 4, kByteOrderAt = 5;
    if (start.size() <= kByteOrderAt || !StartsWith(start, "\177ELF") || start[kByteOrderAt] != 1)
        return false;
    const std::size_t word = start[kClassAt] == 2 ? 8 : 4;
    if (start.size() < 40 + 3 * word)
        return true;
    const auto number = [&](std::uint64_t at, std::size_t size) {
        return NumberAt<std::uint64_t>(start, static_cast<std::size_t>(at), size);
    };
    const auto passesTheEnd = [&](std::uint64_t at, std::uint64_t size) {
        return at > fileBytes || size > fileBytes - at;
    };

    const std::uint64_t segmentsAt = number(24 + word, word), sectionsAt = number(24 + 2 * word, word);
    const std::size_t countsAt = 30 + 3 * word;
    const std::uint64_t segmentBytes = number(countsAt, 2), segments = number(countsAt + 2, 2);
    if (passesTheEnd(sectionsAt, number(countsAt + 4, 2) * number(countsAt + 6, 2)) ||
        passesTheEnd(segmentsAt, segmentBytes * segments))
        return true;
    // Linkers put the table of sections last, but a stripped file may have none.
    for (std::uint64_t i = 0; i < segments; ++i) {
        const std::uint64_t at = segmentsAt + i * segmentBytes;
        if (at + 5 * word <= start.size() && passesTheEnd(number(at + word, word), number(at + 4 * word, word)))
            return true;
    }
    return false;
}

}  // namespace hli
