#include "common/sticks/bindings_file.h"

#include <algorithm>

#include "common/text/decoder.h"
#include "common/text/numbers.h"
#include "common/text/version_line.h"

namespace hli {
namespace {

constexpr std::string_view kFormat = "bindings";

void ReadLine(std::string_view line, int lineNumber, BindingsFile& file) {
    for (std::string_view rest = line; !rest.empty();) {
        const std::string_view fromHere = rest;
        const std::string_view command = TakeCommand(rest);
        const auto start =
            static_cast<std::size_t>(command.empty() ? 0 : command.data() + command.size() - fromHere.data());
        // Whatever stands after the last command is its comment.
        const std::string_view comment = rest.empty() ? Trimmed(fromHere.substr(start)) : "";

        const std::string problem = command.empty() ? "" : file.bindings.Bind(SplitWords(command));
        if (!problem.empty()) {
            file.damage.push_back({lineNumber, problem});
            (file.otherLines += Trimmed(fromHere)) += '\n';
            return;
        }
        if (StartsWithIgnoringCase(comment, "//"))
            (file.otherLines += comment) += '\n';
    }
}

}  // namespace

BindingsFile BindingsFile::Parse(std::string_view bytes) {
    std::string decoded;
    TextDecoder().Decode(bytes, decoded);

    BindingsFile file;
    std::string_view text = decoded;
    for (int lineNumber = 1; !text.empty(); ++lineNumber) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));

        if (const auto version = VersionInLine(line, kFormat); !version) {
            ReadLine(line, lineNumber, file);
        } else if (ParseInteger(*version).value_or(kVersion + 1) > kVersion) {
            BindingsFile newer;
            newer.newerVersion = *version;
            return newer;
        }
    }
    return file;
}

std::string BindingsFile::Text() const {
    return "// hlinput " + std::string(kFormat) + ' ' + std::to_string(kVersion) + '\n' + otherLines + bindings.Lines();
}

}  // namespace hli
