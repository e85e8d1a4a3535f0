// Installing and uninstalling are worked out first, as steps, so that a refusal changes nothing.
#pragma once

#include <filesystem>
#include <functional>
#include <set>
#include <string>
#include <vector>

#include "tools/install/file_traits.h"
#include "tools/install/installer.h"

namespace hli {

struct Plan {
    void Note(const std::filesystem::path& path, const std::string& text) { outcome.notes.push_back({path, text}); }

    // These two go by way of a temporary file, and replace a link.
    void Write(const std::filesystem::path& path, const std::string& bytes, const FileTraits& traits);
    void Link(const std::filesystem::path& path, const std::filesystem::path& target, const FileTraits& traits);
    void Rename(const std::filesystem::path& from, const std::filesystem::path& to);
    void Remove(const std::filesystem::path& path);
    // What a Write or a Link that was cut short has left.
    void RemoveTemporaryOf(const std::filesystem::path& path);
    void MakeFolder(const std::filesystem::path& folder, const FileTraits& traits);
    void RemoveIfEmpty(const std::filesystem::path& folder);
    void Append(const Plan& later);

    // After any of them the mod runs and its own libraries are on the disk, and a new plan finishes or undoes the work.
    std::vector<std::function<void()>> steps;
    std::set<std::filesystem::path> touched;
    Outcome outcome;  // if all the steps succeed
};

// These throw a Failure, as for the client of one of Valve's games, or if no library of the mod suits one of ours.
Plan PlanInstall(const std::filesystem::path& modFolder, const std::vector<Binary>& dropIns,
                 InstallOptions options = {});
Plan PlanUninstall(const std::filesystem::path& modFolder);

}  // namespace hli
