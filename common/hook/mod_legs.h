// Wall mode by a mod's own PM_Move.
#pragma once

#include "common/hook/engine_move.h"
#include "common/hook/mod_move.h"

namespace hli {

struct ModsPlayer {
    abi::playermove_t& pm;
    const ModMove& mod;
    const EngineWorld& world;
    HullNumbers& hulls;  // the world's

    // Runs the mod, and notes the hull that it chose.
    hli_flight_function RunMod() const;
};

// Leaves the result in the playermove_t too.
MoveResult WalkByMod(const ModsPlayer& player, const MoveCommand& command, const Physics& physics);

}  // namespace hli
