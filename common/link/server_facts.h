// What the server has told the client, as an input of the frame. A forced or refused mode or camera is not among
// these: it reaches the frame as the value of its setting.
#pragma once

#include "common/look/flight_look.h"
#include "common/movement/intent.h"

namespace hli {

// The defaults are a stock server's.
struct ServerFacts {
    int hookedModes = 0;    // a bit for each mode that the server's movement hook allows
    bool hasRules = false;  // it has the hook, and speaks our wire
    Rules rules;
    PlaneState plane = PlaneState::None;

    FlightRules Flight() const {
        return {{rules[Rule::PitchRate], rules[Rule::YawRate], rules[Rule::RollRate]}, plane};
    }
};

inline constexpr ServerFacts kStockServer{};

}  // namespace hli
