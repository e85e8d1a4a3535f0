#include "tools/compare/text_lines.h"

#include <utility>

#include "tools/errors.h"

namespace hli {
namespace {

constexpr int kEnd = -1;
constexpr std::size_t kBufferBytes = 1 << 16;

}  // namespace

TextLines::TextLines(std::istream& input, std::string name) : input_(input), name_(std::move(name)) {
    DetectEncoding();
}

void TextLines::DetectEncoding() {
    NextByte();
    position_ = 0;
    const auto skip = [&](std::string_view mark) {
        const bool found = buffer_.compare(0, mark.size(), mark) == 0;
        position_ += found ? mark.size() : 0;
        return found;
    };
    // Without a byte-order mark, UTF-16 shows by the zero half of its first letter.
    if (buffer_.size() < 2 || skip("\xef\xbb\xbf"))
        encoding_ = Encoding::Bytes;
    else if (skip("\xff\xfe") || buffer_[1] == 0)
        encoding_ = Encoding::Utf16LittleEndian;
    else if (skip("\xfe\xff") || buffer_[0] == 0)
        encoding_ = Encoding::Utf16BigEndian;
}

int TextLines::NextByte() {
    if (position_ == buffer_.size()) {
        buffer_.resize(kBufferBytes);
        input_.read(buffer_.data(), kBufferBytes);
        if (input_.bad())
            throw Failure(name_ + ": cannot be read");
        buffer_.resize(static_cast<std::size_t>(input_.gcount()));
        position_ = 0;
    }
    return buffer_.empty() ? kEnd : static_cast<unsigned char>(buffer_[position_++]);
}

int TextLines::NextUnit() {
    const int first = NextByte();
    if (encoding_ == Encoding::Bytes || first == kEnd)
        return first;
    const int second = NextByte();
    if (second == kEnd)
        Fail("the file ends in the middle of a UTF-16 character");
    return encoding_ == Encoding::Utf16LittleEndian ? second << 8 | first : first << 8 | second;
}

void TextLines::Append(int unit, std::string& line) const {
    if (unit == 0)
        Fail("this is not text in UTF-8 or UTF-16. If it is a workbook, save it as CSV");
    if (line.size() >= kMaxLineBytes)
        Fail("the line is longer than " + std::to_string(kMaxLineBytes) + " bytes");
    const auto continuation = [&](int shift) { return static_cast<char>(0x80 | (unit >> shift & 0x3f)); };
    if (encoding_ == Encoding::Bytes || unit < 0x80)
        line += static_cast<char>(unit);
    else if (unit < 0x800)
        line += {static_cast<char>(0xc0 | unit >> 6), continuation(0)};
    else
        line += {static_cast<char>(0xe0 | unit >> 12), continuation(6), continuation(0)};
}

bool TextLines::Next(std::string& line) {
    line.clear();
    ++lineNumber_;
    int unit = NextUnit();
    if (afterCarriageReturn_ && unit == '\n')
        unit = NextUnit();
    if (unit == kEnd)
        return false;
    for (; unit != kEnd && unit != '\n' && unit != '\r'; unit = NextUnit())
        Append(unit, line);
    afterCarriageReturn_ = unit == '\r';
    return true;
}

void TextLines::Fail(const std::string& cause) const {
    throw Failure(name_ + ":" + std::to_string(lineNumber_) + ": " + cause);
}

}  // namespace hli
