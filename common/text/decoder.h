// Text files as editors save them.
#pragma once

#include <string>
#include <string_view>

namespace hli {

// Takes a file's bytes in pieces of any size. It drops a byte-order mark, turns UTF-16 into UTF-8 and every kind of
// line end into \n, and passes all other bytes through.
class TextDecoder {
public:
    // The first piece tells the encoding, so it must hold the file's first four bytes, if it has that many.
    void Decode(std::string_view bytes, std::string& text);

    bool IsInCharacter() const { return halfUnit_ >= 0; }

private:
    enum class Encoding { Unknown, Bytes, Utf16Little, Utf16Big };

    void DetectEncoding(std::string_view& bytes);
    void AppendByte(char byte, std::string& text);
    void AppendUtf16(unsigned unit, std::string& text);

    Encoding encoding_ = Encoding::Unknown;
    bool afterReturn_ = false;
    int halfUnit_ = -1;
    unsigned highSurrogate_ = 0;
};

}  // namespace hli
