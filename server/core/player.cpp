#include "server/core/player.h"

#include <cstring>

#include "server/core/rule_cvars.h"

namespace hli::server {
namespace {

std::array<Player, kMaxPlayers> players;

// A saved game holds the player's `message`, which Half-Life never uses. Text that a mod has put there is left alone.
constexpr std::string_view kSavedRulesMark = "hlinput rules ";

bool CanBeSaved() { return Globals().maxClients == 1 && Engine().pfnIsDedicatedServer() == 0; }

const char* MessageOf(const Player& player) {
    return player.edict->v.message != 0 ? Engine().pfnSzFromIndex(player.edict->v.message) : "";
}

bool IsSavedRules(const char* message) {
    return std::strncmp(message, kSavedRulesMark.data(), kSavedRulesMark.size()) == 0;
}

void SaveOwnRules(const Player& player) {
    const char* message = MessageOf(player);
    if (*message != '\0' && !IsSavedRules(message))
        return;
    if (player.ownRules.IsEmpty()) {
        player.edict->v.message = 0;
        return;
    }
    const ShortText text = ShortText() << kSavedRulesMark << player.ownRules.Text().View();
    if (text.View() != message)
        player.edict->v.message = Engine().pfnAllocString(text.CString());
}

}  // namespace

Player* FindPlayer(const void* edict) {
    if (!HasEngine() || !edict)
        return nullptr;
    auto* entity = static_cast<abi::edict_t*>(const_cast<void*>(edict));
    const int index = Engine().pfnIndexOfEdict(entity) - 1;
    if (index < 0 || index >= Globals().maxClients || index >= kMaxPlayers)
        return nullptr;

    Player& player = players[static_cast<std::size_t>(index)];
    const int userId = Engine().pfnGetPlayerUserId(entity);
    if (player.userId != userId)
        player = {};
    player.edict = entity;
    player.index = index;
    player.userId = userId;
    if (CanBeSaved() && IsSavedRules(MessageOf(player)))
        player.ownRules = SomeRules(MessageOf(player) + kSavedRulesMark.size());
    player.rules = player.ownRules.Over(RulesForAll());
    return &player;
}

void ForgetPlayers() { players.fill({}); }

void ApplyRules(Player& player) {
    player.rules = player.ownRules.Over(RulesForAll());
    if (CanBeSaved())
        SaveOwnRules(player);
    const RulesInPhysInfo values = ToPhysInfo(player.rules, player.heldOn.has_value());
    Publish(player, kAllowedModesKey, values.allowedModes.CString());
    Publish(player, kRulesKey, values.rules.CString());
}

void Publish(const Player& player, const char* key, const char* value) {
    if (std::strcmp(Engine().pfnGetPhysicsKeyValue(player.edict, key), value) != 0)
        Engine().pfnSetPhysicsKeyValue(player.edict, key, value);
}

}  // namespace hli::server
