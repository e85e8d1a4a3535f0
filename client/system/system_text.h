// hlinput keeps all text and paths in UTF-8. Windows has two other encodings.
#pragma once

#include <string>
#include <string_view>

namespace hli {

// GoldSrc gives its folder and its command line in the system's code page. Elsewhere than Windows nothing changes.
std::string FromSystemCodePage(std::string_view text);

#ifdef _WIN32
std::wstring ToWide(std::string_view text);
std::string FromWide(std::wstring_view text);
#endif

}  // namespace hli
