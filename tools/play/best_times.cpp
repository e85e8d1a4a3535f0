#include "tools/play/best_times.h"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <sstream>

#include "client/system/output_file.h"
#include "common/text/numbers.h"
#include "common/text/version_line.h"
#include "tools/decimal.h"
#include "tools/errors.h"
#include "tools/files.h"
#include "tools/text_lines.h"

namespace hli::play {
namespace {

constexpr char kVersion[] = "1";

// Nothing if the line is for other rules, or damaged.
std::optional<double> TimeIn(std::string_view line, std::string_view rules) {
    const Words words = SplitWords(TakeCommand(line));
    if (words.empty() || Words(words.begin() + 1, words.end()) != SplitWords(rules))
        return std::nullopt;
    const auto seconds = ParseNumber(words.front());
    return seconds > 0 ? seconds : std::nullopt;
}

}  // namespace

void BestTimes::Load() {
    constexpr std::size_t kMostBytes = 1 << 20;
    std::error_code ignored;
    std::istringstream text(std::filesystem::exists(file_, ignored) ? ReadFile(file_, kMostBytes) : "");
    TextLines lines(text, file_.u8string());
    Words read;
    for (std::string line; lines.Next(line);) {
        const auto version = VersionInLine(line, "times");
        if (!version)
            read.push_back(line);
        else if (*version != kVersion)
            lines.Fail("is of version " + *version + ", from a newer hlinput, so it is neither used nor changed");
    }
    lines_ = std::move(read);
}

std::optional<double> BestTimes::Find(std::string_view rules) const {
    for (const std::string& line : lines_) {
        if (const auto seconds = TimeIn(line, rules))
            return seconds;
    }
    return std::nullopt;
}

void BestTimes::Keep(std::string_view rules, double seconds) {
    Set(rules, seconds);
    // Another sandbox may have written the file meanwhile.
    Load();
    if (Find(rules).value_or(seconds) < seconds)
        return;
    Set(rules, seconds);

    std::string text = std::string("// hlinput times ") + kVersion + '\n';
    for (const std::string& line : lines_)
        text += line + '\n';
    if (!ReplaceFileAtomically(file_.u8string(), text))
        throw Failure(file_.u8string() + ": cannot be written: " + std::strerror(errno));
}

void BestTimes::Set(std::string_view rules, double seconds) {
    const auto isOld = [&](const std::string& line) { return TimeIn(line, rules).has_value(); };
    lines_.erase(std::remove_if(lines_.begin(), lines_.end(), isOld), lines_.end());
    lines_.push_back(Decimal(seconds, 3) + ' ' + std::string(rules));
}

}  // namespace hli::play
