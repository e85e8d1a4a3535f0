#include "server/core/player.h"

#include <cstring>

#include "server/core/saved_player.h"

namespace hli::server {
namespace {

std::array<Player, kMaxPlayers> players;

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
    if (player.userId != userId) {
        // The count goes on, so that a client who comes back sees it change.
        const Teleports teleports = player.teleports;
        player = {};
        player.teleports = teleports;
    }
    player.edict = entity;
    player.index = index;
    player.userId = userId;
    ReadSavedRules(player);
    return &player;
}

Player* PlayerInSlot(int index) {
    Player* player = index >= 0 && index < kMaxPlayers ? &players[static_cast<std::size_t>(index)] : nullptr;
    return player && player->edict ? player : nullptr;
}

void ForgetPlayers() { players.fill({}); }

void ForgetLevelOfPlayers() {
    for (Player& player : players) {
        player.keptRules = {};
        player.watch = {};
    }
}

void Publish(const Player& player, const char* key, const char* value) {
    if (std::strcmp(Engine().pfnGetPhysicsKeyValue(player.edict, key), value) != 0)
        Engine().pfnSetPhysicsKeyValue(player.edict, key, value);
}

}  // namespace hli::server
