#include "server/core/player_command.h"

#include "common/text/words.h"
#include "server/core/rule_change.h"
#include "server/core/rule_cvars.h"
#include "server/core/rule_sources.h"
#include "server/core/stock_clients.h"

namespace hli::server {
namespace {

// Empty for a slot that nobody holds.
std::string_view NameOf(abi::edict_t* edict) { return edict ? UserInfo(*edict, "name") : ""; }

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

// Players choose their own names, so a name never stands for what could be a number, a team or an id.
bool IsMeant(const Player& player, std::string_view who) {
    if (const auto kind = KindOfGroup(who))
        return Group{*kind, ShortText() << who, false, {}}.Has(Identity(*player.edict));
    const bool isUserId = StartsWith(who, "#");
    std::string_view digits = who;
    digits.remove_prefix(isUserId ? 1 : 0);
    if (const auto number = ParseDecimal(digits))
        return *number == (isUserId ? player.userId : player.index + 1);
    return SameIgnoringCase(who, NameOf(player.edict));
}

ShortText Setting(const RuleInfo& info, const RuleValue& value) {
    return ShortText() << "  " << info.name << ' ' << RuleText(info, value).View();
}

ShortText NameOf(const Group& group) {
    ShortText name = group.who;
    return group.isFromFile ? name << " in " << TheLevel().fileName.View() : name;
}

// Empty for a rule that nothing has set.
ShortText SourceOf(const Player& player, const RuleInfo& info) {
    if (RulesForWantOfClient(player).Has(info.id))
        return ShortText() << InfoOf(Rule::StockClients).name;
    ShortText name = ShortText() << (RulesForAll()[info.id] != info.defaultValue ? "the cvar" : "");
    ForEachSource(player, [&](const RuleSource& source) {
        if (source.Holds() && source.rules.Has(info.id))
            name = source.zone    ? Described(*source.zone->zone->trigger)
                   : source.group ? NameOf(*source.group)
                                  : ShortText() << source.name;
    });
    return name;
}

bool Describe(Player& player) {
    ApplyRules(player);
    const Identity identity(*player.edict);
    Print(ShortText() << player.index + 1 << " #" << player.userId << " \"" << NameOf(player.edict) << "\" "
                      << identity.team.View() << (identity.team.View().empty() ? "" : " ") << identity.id.View()
                      << (player.watch.hasClient ? " has the client" : " lacks the client"));
    for (const RuleInfo& info : kRules) {
        if (const ShortText source = SourceOf(player, info); !source.View().empty())
            Print(Setting(info, player.rules.ValueOf(info.id)) << ", from " << source.View());
    }
    return true;
}

void DescribeGroup(const Group& group) {
    Print(NameOf(group) << (group.rules.IsEmpty() ? " has no rules" : " has these rules:"));
    for (const RuleInfo& info : kRules) {
        if (group.rules.Has(info.id))
            Print(Setting(info, group.rules.ValueOf(info.id)));
    }
}

void ListPlayers() {
    Print(ShortText() << "WHO is all, or a slot, #userid, name, team or id, as they are written here:");
    if (ForEachPlayer(Describe) == 0)
        Print(ShortText() << "nobody is playing");
    for (const Group& group : TheLevel().groups)
        DescribeGroup(group);
}

void ChangeGroup(std::string_view who, const std::optional<RuleChange>& change) {
    Groups& groups = TheLevel().groups;
    Group* group = groups.Find(who, false);
    if (!group)
        return PrintError(ShortText() << "only " << Groups::kMost << " teams and ids can have rules");
    if (change)
        change->ApplyTo(group->rules);
    DescribeGroup(*group);
    groups.Prune();
    NoteChangeOfRules();
    if (ForEachPlayer([&](Player& player) { return IsMeant(player, who) && Describe(player); }) == 0)
        Print(ShortText() << "nobody who is playing now is " << who);
}

void ChangePlayers(std::string_view who, const std::optional<RuleChange>& change) {
    const int count = ForEachPlayer([&](Player& player) {
        if (!IsMeant(player, who))
            return false;
        if (change)
            change->ApplyTo(player.ownRules);
        return Describe(player);
    });
    if (count == 0) {
        PrintError(ShortText() << "there is no player \"" << who << '"');
        ListPlayers();
    }
}

void Refuse(const RuleChange& change) {
    PrintError(ShortText(change.Problem()) << (change.NamesNoRule() ? ". These are the settings:" : ""));
    for (const RuleInfo& info : kRules) {
        if (change.NamesNoRule())
            Print(ShortText() << "  " << info.name);
    }
}

}  // namespace

void RunPlayerCommand() {
    // GoldSrc's own words end at each colon of an id.
    const char* arguments = Engine().pfnCmd_Argc() > 1 ? Engine().pfnCmd_Args() : nullptr;
    std::string_view line = arguments ? arguments : "";
    std::string_view words = TakeCommand(line);
    const std::string_view who = TakeWord(words);
    if (who.empty()) {
        Print(ShortText() << "usage: hli_player WHO SETTING VALUE, such as hli_player 1 hli_force flight");
        Print(ShortText() << "The VALUE default lifts that rule, and hli_player WHO default lifts them all.");
        return ListPlayers();
    }
    const auto change = Trimmed(words).empty() ? std::nullopt : std::optional(RuleChange(words));
    if (change && !change->Problem().View().empty())
        return Refuse(*change);
    if (KindOfGroup(who).value_or(GroupKind::All) != GroupKind::All)
        ChangeGroup(who, change);
    else
        ChangePlayers(who, change);
    if (change && !change->Warning().View().empty())
        Print(ShortText() << "hlinput: " << change->Warning().View());
}

}  // namespace hli::server
