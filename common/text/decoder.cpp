#include "common/text/decoder.h"

#include <utility>

namespace hli {

void TextDecoder::Decode(std::string_view bytes, std::string& text) {
    if (encoding_ == Encoding::Unknown)
        DetectEncoding(bytes);

    if (encoding_ == Encoding::Bytes && !afterReturn_ && bytes.find('\r') == std::string_view::npos) {
        text += bytes;
        return;
    }
    for (const char byte : bytes) {
        const int value = static_cast<unsigned char>(byte);
        if (encoding_ == Encoding::Bytes) {
            AppendByte(byte, text);
        } else if (halfUnit_ < 0) {
            halfUnit_ = value;
        } else {
            const int first = std::exchange(halfUnit_, -1);
            AppendUtf16(
                static_cast<unsigned>(encoding_ == Encoding::Utf16Big ? first << 8 | value : value << 8 | first), text);
        }
    }
}

void TextDecoder::DetectEncoding(std::string_view& bytes) {
    for (const auto& [mark, encoding] : {std::pair<std::string_view, Encoding>{"\xef\xbb\xbf", Encoding::Bytes},
                                         {"\xff\xfe", Encoding::Utf16Little},
                                         {"\xfe\xff", Encoding::Utf16Big}}) {
        if (bytes.substr(0, mark.size()) == mark) {
            bytes.remove_prefix(mark.size());
            encoding_ = encoding;
            return;
        }
    }
    // Without a mark, UTF-16 shows in the zero bytes of its first two characters.
    const auto isZeroAtOnly = [&](std::size_t zero) {
        return bytes.size() >= 4 && bytes[zero] == 0 && bytes[zero + 2] == 0 && bytes[1 - zero] != 0;
    };
    encoding_ = isZeroAtOnly(1) ? Encoding::Utf16Little : isZeroAtOnly(0) ? Encoding::Utf16Big : Encoding::Bytes;
}

void TextDecoder::AppendByte(char byte, std::string& text) {
    if (!std::exchange(afterReturn_, byte == '\r') || byte != '\n')
        text += byte == '\r' ? '\n' : byte;
}

void TextDecoder::AppendUtf16(unsigned unit, std::string& text) {
    const unsigned high = std::exchange(highSurrogate_, (unit & 0xfc00) == 0xd800 ? unit : 0);
    if (highSurrogate_ != 0)
        return;
    const bool endsPair = high != 0 && (unit & 0xfc00) == 0xdc00;
    const unsigned code = endsPair ? 0x10000 + ((high & 0x3ff) << 10) + (unit & 0x3ff) : unit;

    const int trailing = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    constexpr unsigned kLeadBits[] = {0, 0xc0, 0xe0, 0xf0};
    AppendByte(static_cast<char>(kLeadBits[trailing] | code >> (6 * trailing)), text);
    for (int left = trailing - 1; left >= 0; --left)
        AppendByte(static_cast<char>(0x80 | (code >> (6 * left) & 0x3f)), text);
}

}  // namespace hli
