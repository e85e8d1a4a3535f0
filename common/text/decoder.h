// Text files as editors save them.
#pragma once

#include <string>
#include <string_view>

namespace hli {

// Takes a file's bytes in pieces of any size. It drops a byte-order mark, turns what that marks as UTF-16 into UTF-8,
// turns every kind of line end into \n, and passes all other bytes through.
class TextDecoder {
public:
    // The first piece must hold the whole of the mark, if the file has one.
    void Decode(std::string_view bytes, std::string& text);

    bool IsInCharacter() const { return !undecoded_.empty(); }

private:
    enum class Encoding { Unknown, Bytes, Utf16Little, Utf16Big };

    void TakeMark(std::string_view& bytes);
    std::string DecodeUtf16(std::string_view bytes);
    void AppendLines(std::string_view bytes, std::string& text);

    Encoding encoding_ = Encoding::Unknown;
    bool afterReturn_ = false;
    std::string undecoded_;
};

// The same, for a whole file.
std::string DecodeText(std::string_view bytes);

}  // namespace hli
