// Every source of rules but the cvars and a player's own.
#pragma once

#include "server/core/groups.h"
#include "server/core/zones.h"

namespace hli::server {

struct Level {
    Zones& zones;
    bool isRunning = false;
    MapsRules world{};
    MapsRules file{};
    ShortText fileName{};
    Groups groups{};  // those from the console outlast the level
};

Level& TheLevel();

// Once the entities are there, whether they were spawned or restored.
void StartLevel();
void ForgetLevel();
// For a trigger that is made while the level runs.
void AddLateZone(abi::edict_t& entity);

}  // namespace hli::server
