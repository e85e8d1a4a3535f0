// What the server keeps for each player.
#pragma once

#include "common/hook/player_hook.h"
#include "server/core/engine.h"
#include "server/core/eye.h"
#include "server/core/groups.h"
#include "server/core/surroundings.h"
#include "server/core/teleports.h"

namespace hli::server {

// What a player's rules were last worked out from.
struct RuleWatch {
    std::optional<unsigned> changes;  // ChangesOfRules
    int msecSinceCheck = 0;
    Surroundings surroundings;
    Identity identity;
    bool hasClient = false;
    bool hasSentIntent = false;

    // For one without the client.
    Mode forced = Mode::Standard;  // what they would have with it
    std::optional<std::pair<Mode, StockClients>> told;
    int msecInGame = 0;
};

struct Player {
    abi::edict_t* edict = nullptr;
    int index = 0;   // from 0, as playermove_t's
    int userId = 0;  // the engine gives each connection a new one
    SomeRules ownRules;
    SomeRules keptRules;  // from zones with hli_stay
    Rules rules;          // in force, from every source
    RuleWatch watch;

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
// In single player a saved game brings the kept rules back.
void ForgetLevelOfPlayers();

// Works the rules out from all their sources, and tells the client. Call it after a change to ownRules.
void ApplyRules(Player& player);

// Sets a physinfo key, unless it has that value. An empty value removes it.
void Publish(const Player& player, const char* key, const char* value);

}  // namespace hli::server
