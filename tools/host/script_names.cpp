#include "tools/host/script_names.h"

#include <cctype>

#include "common/text/words.h"

namespace hli {
namespace {

bool IsButtonName(const std::string& word) {
    return word.size() > 1 && (word[0] == '+' || word[0] == '-') &&
           std::isalpha(static_cast<unsigned char>(word[1])) != 0;
}

// So that memory does not grow with the script.
void AddName(std::set<std::string>& names, const std::string& name) {
    constexpr std::size_t kMostNames = 4096;
    if (names.size() < kMostNames)
        names.insert(name);
}

}  // namespace

void ScriptNames::Note(std::string_view command) {
    // Both engines end every config.cfg with an exec of this, whether or not the player has one.
    constexpr std::string_view kOptionalFile = "userconfig.cfg";
    bool followsExec = false;
    for (const std::string& word : SplitWords(command)) {
        if (followsExec && !SameIgnoringCase(word, kOptionalFile)) {
            AddName(files_, word);
        } else if (word.size() < command.size() && word.find_first_of(" \t;") != word.npos) {
            for (std::string_view rest = word; !rest.empty();)
                Note(TakeCommand(rest));
        } else if (IsButtonName(word)) {
            AddName(commands_, LowerCase(word));
        }
        followsExec = SameIgnoringCase(word, "exec");
    }
}

bool ScriptNames::HasCommand(std::string_view name) const { return commands_.count(LowerCase(name)) != 0; }

}  // namespace hli
