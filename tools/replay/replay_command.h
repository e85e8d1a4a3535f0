// hlinput replay: a script in, CSV out.
#pragma once

#include <ostream>

#include "tools/replay/replay.h"

namespace hli {

struct ReplayOptions {
    std::string script;  // - for standard input
    std::string client;
    EngineKind engine = EngineKind::GoldSrc;
    std::string plot;
    bool showsProgress = false;
};

void ReplayToCsv(const ReplayOptions& options, std::ostream& csv, std::ostream& messages);

// Runs a file, or standard input for -, and finishes the replay.
void RunScriptFile(Replay& replay, const std::string& script);

}  // namespace hli
