// What the server has told the client, as an input of the frame.
#pragma once

#include "common/movement/intent.h"
#include "common/recording/script_text.h"

namespace hli {

// The defaults are a stock server's.
struct ServerFacts {
    int hookedModes = 0;  // a bit for each mode that the server's movement hook allows
};

// The lines that take a replay's server from one set of facts to the next.
inline void RecordChanges(const ServerFacts& before, const ServerFacts& now, ScriptText& script) {
    if (now.hookedModes != before.hookedModes)
        script.Line("@hook", now.hookedModes);
}

}  // namespace hli
