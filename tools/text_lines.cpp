#include "tools/text_lines.h"

#include <algorithm>
#include <array>
#include <utility>

#include "common/text/words.h"
#include "tools/errors.h"

namespace hli {

// Takes what has arrived and does not wait for more, so that a script can come down a pipe line by line.
bool TextLines::ReadMore() {
    constexpr std::streamsize kToTellEncoding = 3;
    std::array<char, 1 << 13> bytes;
    std::streamsize count = input_.read(bytes.data(), std::exchange(hasRead_, true) ? 1 : kToTellEncoding).gcount();
    count += input_.readsome(bytes.data() + count, static_cast<std::streamsize>(bytes.size()) - count);
    if (input_.bad())
        throw Failure(name_ + ": cannot be read");

    text_.erase(0, std::exchange(position_, 0));
    decoder_.Decode({bytes.data(), static_cast<std::size_t>(count)}, text_);
    if (count == 0 && decoder_.IsInCharacter())
        Fail("the file ends in the middle of a UTF-16 character");
    return count > 0;
}

bool TextLines::Next(std::string& line) {
    ++lineNumber_;
    std::size_t end = text_.find('\n', position_);
    while (end == std::string::npos && text_.size() - position_ <= kMaxLineBytes && ReadMore())
        end = text_.find('\n', position_);

    const bool isEnded = end != std::string::npos;
    line.assign(text_, position_, end - position_);
    position_ = isEnded ? end + 1 : text_.size();
    if (dropsCutOffEnd_ && !isEnded && (line.size() <= kMaxLineBytes || line.back() == '\0'))
        return false;
    // Files that were joined keep their byte-order marks.
    if (constexpr std::string_view kMark = "\xef\xbb\xbf"; StartsWith(line, kMark))
        line.erase(0, kMark.size());
    if (line.find('\0') != std::string::npos)
        Fail(
            "this is not text in UTF-8, or in UTF-16 with a byte-order mark. Save it as plain text, or a workbook as "
            "CSV");
    if (line.size() > kMaxLineBytes)
        Fail("the line is longer than " + std::to_string(kMaxLineBytes) + " bytes");
    return isEnded || !line.empty();
}

void TextLines::Fail(const std::string& cause) const {
    throw Failure(name_ + ":" + std::to_string(lineNumber_) + ": " + cause);
}

}  // namespace hli
