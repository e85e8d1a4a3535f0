#pragma once

#include "common/text/words.h"

namespace hli {

inline constexpr char kPlainFileNameRule[] =
    "NAME takes up to 64 letters, digits, - and _, and not the name of a Windows device";

// Whether a name that a server may have typed is safe to make a file of.
inline bool IsPlainFileName(std::string_view name) {
    constexpr std::size_t kLongestName = 64;
    // On Windows these names are devices, in any folder and with any extension.
    const bool isDevice =
        FindChoice("con|prn|aux|nul", name) >= 0 ||
        (name.size() == 4 && FindChoice("com|lpt", name.substr(0, 3)) >= 0 && name[3] >= '0' && name[3] <= '9');
    return !name.empty() && name.size() <= kLongestName && !isDevice &&
           LowerCase(name).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string::npos;
}

}  // namespace hli
