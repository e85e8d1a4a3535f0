#include "common/hook/mod_move.h"

#include <algorithm>
#include <utility>

#include "common/sdk/hlinput_pmove.h"

namespace hli {
namespace {

// The line in the mod's source has no context of ours to pass.
hli_flight_function* namedFlight = nullptr;  // set while the hook is calling the mod
Predict linesPredict = nullptr;

}  // namespace

hli_flight_function ModMove::Run(abi::playermove_t& pm) const {
    hli_flight_function fly = nullptr;
    hli_flight_function* const outer = std::exchange(namedFlight, &fly);
    function(&pm, isServer);
    namedFlight = outer;
    return fly;
}

void PredictFromLine(Predict predict) { linesPredict = predict; }

}  // namespace hli

int hli_move_round(void* move, int server, hli_move_function mods_move, hli_flight_function fly) {
    using namespace hli;
    if (namedFlight) {
        *namedFlight = fly;
        return 0;
    }
    auto& pm = *static_cast<abi::playermove_t*>(move);
    if (server != 0 || !linesPredict || !linesPredict(pm, {mods_move, server}))
        return 0;
    // The line goes on to the mod's footsteps, which have had their turn in the right frame already.
    pm.flTimeStepSound = std::max(pm.flTimeStepSound, 1);
    return 1;
}
