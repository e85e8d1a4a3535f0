// Flies above a walker's routes and out over every drop, and checks what the story's rule sets off.
#pragma once

#include <string>
#include <vector>

#include "tools/sweep/map_triggers.h"

namespace hli {

struct FlightReport {
    int walked = 0;  // triggers that a walker's route touches
    // A line for each trigger.
    std::vector<std::string> missed;
    std::vector<std::string> left;  // missed because the rule leaves that kind to the player's own body
    std::vector<std::string> wronglySetOff;
};

FlightReport FlyOver(bsp::Map map, const CueOfEntity& cueOf);

}  // namespace hli
