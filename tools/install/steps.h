// The steps that installing and uninstalling share.
#pragma once

#include "tools/install/library_state.h"
#include "tools/install/plan.h"

namespace hli {

void Report(Plan& plan, const std::filesystem::path& path, const std::string& text);

void AddRename(Plan& plan, const std::filesystem::path& from, const std::filesystem::path& to);
void AddRemoval(Plan& plan, const std::filesystem::path& path);
// Each goes by way of a temporary file. The second gives the file the permissions and the time of others.
void AddWrite(Plan& plan, const std::filesystem::path& path, const std::string& bytes);
void AddWrite(Plan& plan, const std::filesystem::path& path, const std::string& bytes,
              const std::filesystem::path& temporary, std::filesystem::perms permissions,
              std::filesystem::file_time_type time);

// The mod has a newer library than the saved one, which moves to the first free NAME.original-N.EXT.
void SetOlderOriginalAside(Plan& plan, const Library& library);
// Such a link looks like a second copy of the mod's library, and is none.
void RefuseLink(const std::filesystem::path& link, const std::filesystem::path& target);

}  // namespace hli
