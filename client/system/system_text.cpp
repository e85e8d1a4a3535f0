#include "client/system/system_text.h"

#ifdef _WIN32
#include <windows.h>
#endif

namespace hli {

#ifdef _WIN32

static std::wstring Widen(std::string_view text, UINT codePage) {
    const int size = static_cast<int>(text.size());
    std::wstring wide(text.size(), L'\0');
    wide.resize(static_cast<std::size_t>(MultiByteToWideChar(codePage, 0, text.data(), size, wide.data(), size)));
    return wide;
}

std::wstring ToWide(std::string_view text) { return Widen(text, CP_UTF8); }

std::string FromWide(std::wstring_view text) {
    constexpr int kMostBytesForAUnit = 3;
    const int size = static_cast<int>(text.size());
    std::string bytes(text.size() * kMostBytesForAUnit, '\0');
    bytes.resize(static_cast<std::size_t>(
        WideCharToMultiByte(CP_UTF8, 0, text.data(), size, bytes.data(), size * kMostBytesForAUnit, nullptr, nullptr)));
    return bytes;
}

std::string FromSystemCodePage(std::string_view text) { return FromWide(Widen(text, CP_ACP)); }

#else

std::string FromSystemCodePage(std::string_view text) { return std::string(text); }

#endif

}  // namespace hli
