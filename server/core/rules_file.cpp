#include "server/core/rules_file.h"

#include <algorithm>

#include "common/text/words.h"
#include "server/core/rule_change.h"

namespace hli::server {
namespace {

// Rules are ASCII, which is the same in every encoding that editors save, but for a mark and zeros.
std::string_view AsciiIn(char* bytes, int length) {
    char* start =
        std::find_if(bytes, bytes + length, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
    return {start, static_cast<std::size_t>(std::remove(start, bytes + length, '\0') - start)};
}

ShortText RunForGroup(std::string_view words, Groups& groups) {
    const std::string_view who = TakeWord(words);
    if (!KindOfGroup(who))
        return ShortText() << "here hli_player takes all, team:NAME or a Steam id, and not \"" << who << '"';
    const RuleChange change(words);
    if (!change.Problem().View().empty())
        return change.Problem();
    Group* group = groups.Find(who, true);
    if (!group)
        return ShortText() << "only " << Groups::kMost << " teams and ids can have rules";
    change.ApplyTo(group->rules);
    return change.Warning();
}

ShortText RunLine(std::string_view words, MapsRules& forMap, Groups& groups) {
    const std::string_view name = TakeWord(words);
    if (SameIgnoringCase(name, kPlayerCommand))
        return RunForGroup(words, groups);
    if (const RuleInfo* info = FindRule(name))
        return forMap.Set(*info, JoinedWords(words).View());
    return ShortText() << "there is no rule \"" << name << "\", and this file takes only rules and hli_player";
}

}  // namespace

void ReadRulesFile(const char* name, MapsRules& forMap, Groups& groups) {
    int length = 0;
    unsigned char* bytes = Engine().pfnLoadFileForMe(name, &length);
    if (!bytes)
        return;
    std::string_view text = AsciiIn(reinterpret_cast<char*>(bytes), std::max(length, 0));
    for (int number = 1; !text.empty(); ++number) {
        std::string_view line = FirstOf(text, text.find_first_of("\r\n"));
        text.remove_prefix(line.size());
        text.remove_prefix(StartsWith(text, "\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
        while (!line.empty()) {
            const std::string_view command = TakeCommand(line);
            if (const ShortText problem = command.empty() ? ShortText() : RunLine(command, forMap, groups);
                !problem.View().empty())
                Report((ShortText() << name << ':' << number).View(), problem.View());
        }
    }
    groups.Prune();
    Engine().pfnFreeFile(bytes);
}

}  // namespace hli::server
