// Installing and uninstalling are worked out first, as steps, so that a refusal changes nothing.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "tools/install/binary.h"

namespace hli {

struct Plan {
    // After any of them the mod runs and its own libraries are on the disk, and a new plan finishes or undoes the work.
    std::vector<std::function<void()>> steps;
    // A line for each thing that is done, or left and why.
    std::string report;
};

struct Sides {
    bool client = true;
    bool server = true;
};

// Throws a Failure for the client of one of Valve's games, or if no library of the mod suits one of ours.
Plan PlanInstall(const std::filesystem::path& modFolder, const std::vector<Binary>& libraries, Sides sides = {});

// If an original is missing, the last step throws a Failure that says so.
Plan PlanUninstall(const std::filesystem::path& modFolder);

// Returns the report.
std::string CarryOut(const Plan& plan);

}  // namespace hli
