#include "server/core/player_command.h"

#include "common/text/words.h"
#include "server/core/player.h"
#include "server/core/rule_cvars.h"

namespace hli::server {
namespace {

constexpr std::string_view kLift = "default";

// Empty for a slot that nobody holds.
std::string_view NameOf(abi::edict_t* edict) {
    return edict ? Engine().pfnInfoKeyValue(Engine().pfnGetInfoKeyBuffer(edict), "name") : "";
}

template <typename Work>
int ForEachPlayer(const Work& work) {
    int count = 0;
    for (int slot = 1; slot <= Globals().maxClients; ++slot) {
        abi::edict_t* edict = Engine().pfnPEntityOfEntIndex(slot);
        if (Player* player = NameOf(edict).empty() ? nullptr : FindPlayer(edict))
            count += work(*player) ? 1 : 0;
    }
    return count;
}

// Players choose their own names, so a name never stands for what could be a number.
bool IsMeant(const Player& player, std::string_view who) {
    if (SameIgnoringCase(who, "all"))
        return true;
    const bool isUserId = !who.empty() && who.front() == '#';
    std::string_view digits = who;
    digits.remove_prefix(isUserId ? 1 : 0);
    if (const auto number = ParseDecimal(digits))
        return *number == (isUserId ? player.userId : player.index + 1);
    return SameIgnoringCase(who, NameOf(player.edict));
}

bool Describe(const Player& player) {
    Print(ShortText() << player.index + 1 << " #" << player.userId << " \"" << NameOf(player.edict) << '"'
                      << (player.ownRules.IsEmpty() ? " follows the cvars" : " has rules of their own:"));
    for (const RuleInfo& info : kRules) {
        if (player.ownRules.Has(info.id))
            Print(ShortText() << "  " << info.name << ' ' << RuleText(info, player.rules.ValueOf(info.id)).View());
    }
    return true;
}

void ListPlayers() {
    Print(ShortText() << "WHO is all, or one of these by slot, #userid or name:");
    if (ForEachPlayer(Describe) == 0)
        Print(ShortText() << "nobody is playing");
}

template <typename Change>
void ChangeRules(std::string_view who, const Change& change) {
    const int count = ForEachPlayer([&](Player& player) {
        if (!IsMeant(player, who))
            return false;
        change(player.ownRules);
        ApplyRules(player);
        return Describe(player);
    });
    if (count == 0) {
        PrintError(ShortText() << "there is no player \"" << who << '"');
        ListPlayers();
    }
}

void SetRule(std::string_view who, std::string_view name, std::string_view text) {
    const RuleInfo* info = FindRule(name);
    if (!info) {
        PrintError(ShortText() << "there is no setting \"" << name << "\". These are the settings:");
        for (const RuleInfo& other : kRules)
            Print(ShortText() << "  " << other.name);
    } else if (SameIgnoringCase(text, kLift)) {
        ChangeRules(who, [&](SomeRules& rules) { rules.Clear(info->id); });
    } else if (const auto value = ParseRule(*info, text)) {
        ChangeRules(who, [&](SomeRules& rules) { rules.Set(info->id, *value); });
        WarnIfOutOfRange(*info, text);
    } else {
        PrintError(RuleProblem(*info, text) << ", or " << kLift);
    }
}

}  // namespace

void RunPlayerCommand() {
    const int count = Engine().pfnCmd_Argc();
    const auto word = [](int index) { return std::string_view(Engine().pfnCmd_Argv(index)); };
    if (count >= 4) {
        // Gravity has several words, with or without quotes.
        ShortText value = ShortText() << word(3);
        for (int index = 4; index < count; ++index)
            value << ' ' << word(index);
        SetRule(word(1), word(2), value.View());
    } else if (count == 3 && SameIgnoringCase(word(2), kLift)) {
        ChangeRules(word(1), [](SomeRules& rules) { rules = {}; });
    } else if (count == 2) {
        ChangeRules(word(1), [](const SomeRules&) {});
    } else {
        Print(ShortText() << "usage: hli_player WHO SETTING VALUE, such as hli_player 1 hli_force flight");
        Print(ShortText() << "The VALUE default lifts that rule, and hli_player WHO default lifts them all.");
        ListPlayers();
    }
}

}  // namespace hli::server
