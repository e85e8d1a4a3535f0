// What the server has told the client, as an input of the frame. A forced or refused mode or camera is not among
// these: it reaches the frame as the value of its setting.
#pragma once

#include "common/look/flight_look.h"
#include "common/movement/intent.h"
#include "common/recording/script_text.h"

namespace hli {

// The defaults are a stock server's.
struct ServerFacts {
    int hookedModes = 0;      // a bit for each mode that the server's movement hook allows
    bool takesBoost = false;  // in flight, from a server that knows of it
    FlightRules flight;
};

// The lines that take a replay's server from one set of facts to the next.
void RecordChanges(const ServerFacts& before, const ServerFacts& now, ScriptText& script);

}  // namespace hli
