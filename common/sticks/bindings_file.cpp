#include "common/sticks/bindings_file.h"

#include <algorithm>

#include "common/settings/feel_table.h"
#include "common/text/decoder.h"
#include "common/text/numbers.h"
#include "common/text/version_line.h"

namespace hli {
namespace {

constexpr std::string_view kFormat = "bindings";

// A line that is copied from a web page has no-break spaces. One in quotes may be part of a device's name.
Words SplitPastedWords(std::string_view command) {
    constexpr std::string_view kNoBreakSpace = "\xc2\xa0";
    std::string plain(command);
    bool isQuoted = false;
    for (std::size_t at = 0; at < plain.size(); ++at) {
        isQuoted = isQuoted != (plain[at] == '"');
        if (!isQuoted && plain.compare(at, kNoBreakSpace.size(), kNoBreakSpace) == 0)
            plain.replace(at, kNoBreakSpace.size(), "  ");
    }
    return SplitWords(plain);
}

std::string ReadCommand(const Words& words, bool isProfile, BindingsFile& file) {
    const SettingInfo* info = FindSetting(words.front());
    if (!info || !(IsFeel(info->id) || (isProfile && info->id == Setting::Mode)))
        return file.bindings.Bind(words);
    const auto value = words.size() == 2 ? ParseSetting(*info, words[1]) : std::nullopt;
    if (!value)
        return words.size() == 2 ? SettingProblem(*info, words[1]) : words.front() + " takes one value";
    file.feel[info->id] = std::clamp(*value, info->min, info->max);
    return {};
}

void ReadLine(std::string_view line, int lineNumber, bool isProfile, BindingsFile& file) {
    for (std::string_view rest = line; !rest.empty();) {
        const std::string_view fromHere = rest;
        const std::string_view command = TakeCommand(rest);
        const auto start =
            static_cast<std::size_t>(command.empty() ? 0 : command.data() + command.size() - fromHere.data());
        // Whatever stands after the last command is its comment.
        const std::string_view comment = rest.empty() ? Trimmed(fromHere.substr(start)) : "";

        const Words words = SplitPastedWords(command);
        const std::string problem = words.empty() ? "" : ReadCommand(words, isProfile, file);
        if (!problem.empty()) {
            file.damage.push_back({lineNumber, problem});
            (file.otherLines += Trimmed(fromHere)) += '\n';
            return;
        }
        // On a line of its own, such a comment would become the file's version.
        if (VersionInLine(comment, kFormat))
            file.otherLines += "// ";
        if (StartsWithIgnoringCase(comment, "//"))
            (file.otherLines += comment) += '\n';
    }
}

}  // namespace

BindingsFile BindingsFile::Parse(std::string_view bytes, bool isProfile) {
    const std::string decoded = DecodeText(bytes);
    BindingsFile file;
    std::string_view text = decoded;
    for (int lineNumber = 1; !text.empty(); ++lineNumber) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));

        if (const auto version = VersionInLine(line, kFormat); !version) {
            ReadLine(line, lineNumber, isProfile, file);
        } else if (ParseInteger(*version).value_or(kVersion + 1) > kVersion) {
            BindingsFile newer;
            newer.newerVersion = *version;
            return newer;
        }
    }
    return file;
}

std::string BindingsFile::Text() const {
    std::string text = "// hlinput " + std::string(kFormat) + ' ' + std::to_string(kVersion) + '\n' + otherLines;
    for (const auto& [setting, value] : feel) {
        const SettingInfo& info = InfoOf(setting);
        text += info.name +
                (' ' + (info.IsChoice() ? std::string(ChoiceName(info.unit, static_cast<int>(value)))
                                        : NumberText(value).String())) +
                '\n';
    }
    return text + bindings.Lines();
}

}  // namespace hli
