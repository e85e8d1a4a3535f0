// What the installer and the drop-in libraries agree on.
#pragma once

#include <cstddef>
#include <string>

#include "common/source_marker.h"

namespace hli {

// The installer tells libraries apart by these bytes. Each kind holds its own marker, whole (so pass its address to
// something that the optimiser cannot see through), and never refers to the other. A file with both, such as the
// hlinput program, is not the binary drop-in.
inline constexpr char kDropInMarker[] = "hlinput binary drop-in 5d1c7e42-9b36-4f0a-a8d7-63e0c4b2f915";
inline constexpr char kSourceDropInMarker[] = HLI_SOURCE_DROP_IN_MARKER;

// Where the mod's own client is kept: cl_dlls/NAME.EXT gives cl_dlls/NAME.original.EXT. Takes narrow and wide paths.
template <typename Char>
std::basic_string<Char> OriginalClientPath(std::basic_string<Char> clientPath) {
    constexpr Char kDotOrSeparator[] = {'.', '/', '\\', 0};
    constexpr Char kInfix[] = {'.', 'o', 'r', 'i', 'g', 'i', 'n', 'a', 'l', 0};
    const std::size_t last = clientPath.find_last_of(kDotOrSeparator);
    const bool hasExtension = last != clientPath.npos && clientPath[last] == '.';
    clientPath.insert(hasExtension ? last : clientPath.size(), kInfix);
    return clientPath;
}

}  // namespace hli
