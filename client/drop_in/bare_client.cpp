// hlinput_bare_client: the library that the replay and the sandbox load.
#include "client/drop_in/bare_mod.h"
#include "client/drop_in/bare_move.h"
#include "client/drop_in/exports.h"
#include "client/link/prediction.h"

const hli::abi::ClientFunctions& hli::LibraryFunctions() noexcept {
    static const abi::ClientFunctions functions = [] {
        abi::ClientFunctions made = BareModFunctions();
        made.HUD_PlayerMove = [](void* move, int isServer) { PredictRound(MoveBarePlayer, move, isServer); };
        return made;
    }();
    return functions;
}

hli::abi::GoldSrcExtras hli::LibraryExtras() noexcept { return {}; }
