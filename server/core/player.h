// What the server keeps for each player.
#pragma once

#include "common/hook/player_hook.h"
#include "server/core/engine.h"
#include "server/core/eye.h"
#include "server/core/teleports.h"

namespace hli::server {

struct Player {
    abi::edict_t* edict = nullptr;
    int index = 0;   // from 0, as playermove_t's
    int userId = 0;  // the engine gives each connection a new one
    SomeRules ownRules;
    Rules rules;  // in force: the cvars', under the player's own

    // For the work that follows a command, which runs before any of this is published.
    bool arrived = false;        // that was the first command of a level, or of a loaded game
    bool teleported = false;     // or spawned; the client stands its view upright
    std::optional<Vec3> heldOn;  // while this is set, the hook keeps the body still on that surface
    int heldMsec = 0;
    std::optional<Mode> resumed;  // the mode of the saved game, until the next teleport

    bool hasRunACommand = false;
    Teleports teleports;

    PlayerHook hook;
    HookStep step;  // of their last command
    Eye eye;
};

// Null for anything but a player's edict. Whoever has newly taken a slot finds nothing of its last holder.
Player* FindPlayer(const void* edict);

// The same, as FindPlayer last left it. The index counts from 0, as playermove_t's does.
Player* PlayerInSlot(int index);

void ForgetPlayers();

// Makes a change to ownRules, or to a cvar, take effect.
void ApplyRules(Player& player);

// Sets a physinfo key, unless it has that value. An empty value removes it.
void Publish(const Player& player, const char* key, const char* value);

}  // namespace hli::server
