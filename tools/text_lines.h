#pragma once

#include <cstdint>
#include <istream>

#include "common/text/decoder.h"

namespace hli {

// Streams the lines of a text with any line ends, in UTF-8, an 8-bit code page or UTF-16 with a byte-order mark.
class TextLines {
public:
    static constexpr std::size_t kMaxLineBytes = 1 << 16;

    TextLines(std::istream& input, std::string name) : input_(input), name_(std::move(name)) {}

    // False at the end. UTF-16 arrives as UTF-8, other text as it is.
    bool Next(std::string& line);

    const std::string& Name() const { return name_; }
    std::uint64_t LineNumber() const { return lineNumber_; }
    // A crash can end a file in the middle of a line, or leave zeros after it. Such a last line is then no line.
    void DropCutOffEnd() { dropsCutOffEnd_ = true; }

    // Throws a Failure that names the file and the latest line.
    [[noreturn]] void Fail(const std::string& cause) const;

private:
    bool ReadMore();

    std::istream& input_;
    std::string name_;
    TextDecoder decoder_;
    std::string text_;
    std::size_t position_ = 0;
    std::uint64_t lineNumber_ = 0;
    bool dropsCutOffEnd_ = false;
    bool hasRead_ = false;
};

}  // namespace hli
