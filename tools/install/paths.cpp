#include "tools/install/paths.h"

#include <algorithm>

#include "common/text/words.h"
#include "system/windows_library.h"
#include "tools/errors.h"

namespace hli {

namespace fs = std::filesystem;

std::vector<fs::path> SortedEntries(const fs::path& folder) {
    std::error_code error;
    if (!fs::is_directory(folder, error))
        return {};
    const fs::directory_iterator listing(folder, error);
    if (error)
        throw Failure(folder.u8string() + ": cannot be read: " + error.message());
    std::vector<fs::path> entries(begin(listing), end(listing));
    std::sort(entries.begin(), entries.end());
    return entries;
}

std::optional<fs::path> FindInAnyCase(const fs::path& folder, const std::string& name) {
    std::optional<fs::path> found;
    for (const fs::path& entry : SortedEntries(folder)) {
        if (Name(entry) == name)
            return entry;
        if (!found && SameIgnoringCase(Name(entry), name))
            found = entry;
    }
    return found;
}

fs::path ResolveInAnyCase(fs::path folder, const fs::path& relative) {
    for (const fs::path& part : relative) {
        if (!part.empty() && part != ".")
            folder = FindInAnyCase(folder, part.u8string()).value_or(folder / part);
    }
    return folder;
}

bool LeavesItsFolder(const fs::path& relative) {
    return relative.has_root_path() || (!relative.empty() && *relative.begin() == "..");
}

fs::path ParentOf(const fs::path& folder) {
    const fs::path whole = fs::absolute(folder).lexically_normal();
    return (whole.has_filename() ? whole : whole.parent_path()).parent_path();
}

fs::path RealPath(const fs::path& path) {
#ifdef _WIN32
    // MinGW's canonical() follows neither links nor junctions.
    if (const std::wstring final = FinalPathOf(fs::absolute(path).native()); !final.empty())
        return final;
#endif
    return fs::weakly_canonical(fs::absolute(path));
}

bool IsSameEntry(const fs::path& a, const fs::path& b) {
    return a == b || (a.filename() == b.filename() && RealPath(a.parent_path()) == RealPath(b.parent_path()));
}

}  // namespace hli
