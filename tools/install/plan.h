// Installing and uninstalling are worked out first, as steps, so that a refusal changes nothing.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "tools/install/binary.h"

namespace hli {

struct Plan {
    // After any of them the mod runs and its own client is on the disk, and a new plan finishes or undoes the work.
    std::vector<std::function<void()>> steps;
    // A line for each thing that is done, or left and why.
    std::string report;
};

// Throws a Failure for one of Valve's games, or if no client of the mod suits one of the libraries.
Plan PlanInstall(const std::filesystem::path& modFolder, const std::vector<Binary>& libraries);

// If an original is missing, the last step throws a Failure that says so.
Plan PlanUninstall(const std::filesystem::path& modFolder);

// Returns the report.
std::string CarryOut(const Plan& plan);

}  // namespace hli
