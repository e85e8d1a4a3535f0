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
inline constexpr char kServerDropInMarker[] = "hlinput server drop-in 8e47b0d3-6c15-4a92-9f3e-b21d7c5a0e64";

// On Linux an engine finds a server's entity classes among the libraries that it needs. The server's wrapper is built
// to need a library, and to search folders, whose names start so. The installer writes the real ones in their place.
inline constexpr char kNeededNamePlaceholder[] = "hlinput-original-";
inline constexpr char kSearchPathPlaceholder[] = "/hlinput-folders-";

// Where the mod's own library is kept: cl_dlls/NAME.EXT gives cl_dlls/NAME.original.EXT. Takes narrow and wide paths.
// A Linux server's has another name, which only the installer knows.
template <typename Char>
std::basic_string<Char> OriginalPath(std::basic_string<Char> path) {
    constexpr Char kDotOrSeparator[] = {'.', '/', '\\', 0};
    constexpr Char kInfix[] = {'.', 'o', 'r', 'i', 'g', 'i', 'n', 'a', 'l', 0};
    const std::size_t last = path.find_last_of(kDotOrSeparator);
    const bool hasExtension = last != path.npos && path[last] == '.';
    path.insert(hasExtension ? last : path.size(), kInfix);
    return path;
}

}  // namespace hli
