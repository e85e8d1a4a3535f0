// A mod's own PM_Move, as the hook calls it.
#pragma once

#include "common/abi/player_move.h"
#include "common/movement/hook.h"

namespace hli {

struct ModMove {
    void (*function)(void* pm, int isServer);
    int isServer;

    // While it runs, an HLI_PlayerMove line in the mod's source stands aside. Returns the flight function that such a
    // line has named, or null.
    hli_flight_function Run(abi::playermove_t& pm) const;
};

// For a client whose only way into the hook is that line. The function returns whether it has moved the player.
using Predict = bool (*)(abi::playermove_t& pm, const ModMove& mod);
void PredictFromLine(Predict predict);

}  // namespace hli
