// hlinput sweep: how wall walking and the story's rule hold up on a folder of maps.
#pragma once

#include <ostream>
#include <string>

#include "common/text/words.h"

namespace hli {

struct SweepOptions {
    Words maps;      // files, and folders of them
    int walks = 20;  // on each map
    int framesPerSecond = 100;
    int seed = 1;
    std::string client;  // empty for the bare one
    std::string config;  // console lines
    bool listsFaults = false;
};

// Writes a line for each map, and the totals.
void Sweep(const SweepOptions& options, std::ostream& report);

}  // namespace hli
