// Names within a mod's folder. They match in any letter case, as they do in the engines.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace hli {

inline std::string Name(const std::filesystem::path& path) { return path.filename().u8string(); }

// A link counts even if it leads nowhere.
inline bool IsTaken(const std::filesystem::path& path) { return exists(symlink_status(path)); }

// The most that is read of a file of text.
inline constexpr std::size_t kMaxTextBytes = 1 << 20;

// Empty for what is not a folder.
std::vector<std::filesystem::path> SortedEntries(const std::filesystem::path& folder);

// The entry as the folder spells it.
std::optional<std::filesystem::path> FindInAnyCase(const std::filesystem::path& folder, const std::string& name);
// The parts that are not there keep the case that they are given in.
std::filesystem::path ResolveInAnyCase(std::filesystem::path folder, const std::filesystem::path& relative);

bool LeavesItsFolder(const std::filesystem::path& relative);
std::filesystem::path ParentOf(const std::filesystem::path& folder);

// Absolute, and with every link and junction followed. The last parts need not exist.
std::filesystem::path RealPath(const std::filesystem::path& path);
// Whether two paths are one entry of one folder, even if a link leads to that folder.
bool IsSameEntry(const std::filesystem::path& a, const std::filesystem::path& b);

}  // namespace hli
