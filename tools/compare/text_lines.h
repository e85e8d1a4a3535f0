#pragma once

#include <cstddef>
#include <istream>
#include <string>

namespace hli {

// Streams the lines of a text with any line ends, in UTF-8, an 8-bit code page or UTF-16.
class TextLines {
public:
    static constexpr std::size_t kMaxLineBytes = 1 << 16;

    TextLines(std::istream& input, std::string name);

    // False at the end. UTF-16 arrives as UTF-8, other text as it is.
    bool Next(std::string& line);

    const std::string& Name() const { return name_; }

    // Throws a Failure that names the file and the latest line.
    [[noreturn]] void Fail(const std::string& cause) const;

private:
    enum class Encoding { Bytes, Utf16LittleEndian, Utf16BigEndian };

    void DetectEncoding();
    int NextByte();
    int NextUnit();
    void Append(int unit, std::string& line) const;

    std::istream& input_;
    std::string name_;
    std::string buffer_;
    std::size_t position_ = 0;
    Encoding encoding_ = Encoding::Bytes;
    unsigned long long lineNumber_ = 0;
    bool afterCarriageReturn_ = false;
};

}  // namespace hli
