#include "common/text/decoder.h"

#include <locale>
#include <utility>

#include "common/text/words.h"

namespace hli {
namespace {

// The standard's converter, whose own destructor is protected.
struct Utf16ToUtf8 : std::codecvt<char16_t, char, std::mbstate_t> {};

}  // namespace

void TextDecoder::Decode(std::string_view bytes, std::string& text) {
    if (encoding_ == Encoding::Unknown)
        TakeMark(bytes);
    if (encoding_ == Encoding::Bytes)
        AppendLines(bytes, text);
    else
        AppendLines(DecodeUtf16(bytes), text);
}

void TextDecoder::TakeMark(std::string_view& bytes) {
    encoding_ = StartsWith(bytes, "\xff\xfe")   ? Encoding::Utf16Little
                : StartsWith(bytes, "\xfe\xff") ? Encoding::Utf16Big
                                                : Encoding::Bytes;
    bytes.remove_prefix(encoding_ != Encoding::Bytes ? 2 : StartsWith(bytes, "\xef\xbb\xbf") ? 3 : 0);
}

std::string TextDecoder::DecodeUtf16(std::string_view bytes) {
    undecoded_ += bytes;
    std::u16string units(undecoded_.size() / 2, u'\0');
    const std::size_t high = encoding_ == Encoding::Utf16Big ? 0 : 1;
    const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(undecoded_[at]); };
    for (std::size_t i = 0; i < units.size(); ++i)
        units[i] = static_cast<char16_t>(byte(2 * i + high) << 8 | byte(2 * i + 1 - high));

    std::string text(3 * units.size(), '\0');
    const char16_t* from = units.data();
    char* to = text.data();
    std::mbstate_t state{};
    while (Utf16ToUtf8().out(state, from, units.data() + units.size(), from, to, text.data() + text.size(), to) ==
           Utf16ToUtf8::error)
        units[static_cast<std::size_t>(from - units.data())] = u'\ufffd';
    undecoded_.erase(0, 2 * static_cast<std::size_t>(from - units.data()));
    text.resize(static_cast<std::size_t>(to - text.data()));
    return text;
}

void TextDecoder::AppendLines(std::string_view bytes, std::string& text) {
    if (!afterReturn_ && bytes.find('\r') == std::string_view::npos) {
        text += bytes;
        return;
    }
    for (const char byte : bytes) {
        if (!std::exchange(afterReturn_, byte == '\r') || byte != '\n')
            text += byte == '\r' ? '\n' : byte;
    }
}

std::string DecodeText(std::string_view bytes) {
    std::string text;
    TextDecoder().Decode(bytes, text);
    return text;
}

}  // namespace hli
