#include "server/core/groups.h"

#include <algorithm>

#include "common/text/words.h"

namespace hli::server {
namespace {

constexpr std::string_view kTeamPrefix = "team:";

// Sites write one account as STEAM_0:1:234 or as STEAM_1:1:234.
std::string_view WithoutUniverse(std::string_view who) {
    if (StartsWithIgnoringCase(who, "STEAM_0:") || StartsWithIgnoringCase(who, "STEAM_1:"))
        who.remove_prefix(who.find(':'));
    return who;
}

bool AreSame(std::string_view one, std::string_view other) {
    return SameIgnoringCase(WithoutUniverse(one), WithoutUniverse(other));
}

}  // namespace

std::optional<GroupKind> KindOfGroup(std::string_view who) {
    if (SameIgnoringCase(who, "all"))
        return GroupKind::All;
    if (StartsWithIgnoringCase(who, kTeamPrefix) && who.size() > kTeamPrefix.size())
        return GroupKind::Team;
    // The last is Xash3D's.
    const bool isId =
        StartsWithIgnoringCase(who, "STEAM_") || StartsWithIgnoringCase(who, "VALVE_") || StartsWith(who, "ID_");
    return isId ? std::optional(GroupKind::Id) : std::nullopt;
}

Identity::Identity(abi::edict_t& player) {
    if (player.v.team != 0)
        team << kTeamPrefix << player.v.team;
    else if (const std::string_view model = UserInfo(player, "model"); !model.empty())
        team << kTeamPrefix << model;
    if (const char* given = Engine().pfnGetPlayerAuthId(&player))
        id << given;
}

bool Group::Has(const Identity& player) const {
    return kind == GroupKind::All || AreSame(who.View(), (kind == GroupKind::Team ? player.team : player.id).View());
}

Group* Groups::Find(std::string_view who, bool isFromFile) {
    const GroupKind kind = KindOfGroup(who).value_or(GroupKind::All);
    Group* place = groups_.data();
    for (; place != end() && std::pair(place->kind, place->isFromFile) <= std::pair(kind, isFromFile); ++place) {
        if (place->isFromFile == isFromFile && AreSame(place->who.View(), who))
            return place;
    }
    if (count_ == kMost)
        return nullptr;
    std::copy_backward(place, groups_.data() + count_, groups_.data() + count_ + 1);
    ++count_;
    *place = {kind, ShortText() << who, isFromFile, {}};
    return place;
}

void Groups::Prune(bool dropsFile) {
    const auto goes = [&](const Group& group) { return group.rules.IsEmpty() || (dropsFile && group.isFromFile); };
    count_ = static_cast<int>(std::remove_if(groups_.data(), groups_.data() + count_, goes) - groups_.data());
}

}  // namespace hli::server
