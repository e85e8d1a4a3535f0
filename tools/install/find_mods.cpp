#include "tools/install/find_mods.h"

#ifdef _WIN32
#include <windows.h>
#endif

#include <algorithm>
#include <cstdlib>
#include <iomanip>
#include <sstream>

#include "common/text/decoder.h"
#include "tools/files.h"
#include "tools/install/mod_folder.h"

namespace hli {

namespace {

namespace fs = std::filesystem;

// A game for the Source engine has a gameinfo.txt too.
bool IsHalfLifeMod(const fs::path& folder) {
    if (!IsMod(folder))
        return false;
    const GameInfos infos = ReadGameInfos(folder);
    return std::none_of(infos.begin(), infos.end(),
                        [](const GameInfo& info) { return ContainsIgnoringCase(info.bytes, "SearchPaths"); });
}

void AddModsUnder(const fs::path& folder, int depth, Folders& mods) try {
    if (IsHalfLifeMod(folder))
        return mods.push_back(folder);
    for (const fs::path& entry : depth > 0 ? SortedEntries(folder) : Folders{})
        AddModsUnder(entry, depth - 1, mods);
} catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): the others are still listed
}

// Today's files have lines of "path" "FOLDER", and older ones of "1" "FOLDER".
Folders LibrariesOfSteam(const fs::path& steam) try {
    Folders libraries{steam};
    for (const char* name : {"steamapps/libraryfolders.vdf", "config/libraryfolders.vdf"}) {
        const fs::path file = ResolveInAnyCase(steam, name);
        std::istringstream lines(fs::is_regular_file(file) ? DecodeText(ReadFile(file, kMaxTextBytes)) : "");
        for (std::string line, key, value; std::getline(lines, line);) {
            if (std::istringstream words(line); words >> std::quoted(key) >> std::quoted(value)) {
                const fs::path library = PathFromText(value);
                if (library.is_absolute() && std::count(libraries.begin(), libraries.end(), library) == 0)
                    libraries.push_back(library);
            }
        }
    }
    return libraries;
} catch (const std::exception&) {
    return {steam};
}

}  // namespace

Folders SteamFolders() {
    Folders folders;
#ifdef _WIN32
    wchar_t path[MAX_PATH];
    DWORD bytes = sizeof path;
    if (RegGetValueW(HKEY_CURRENT_USER, L"Software\\Valve\\Steam", L"SteamPath", RRF_RT_REG_SZ, nullptr, path,
                     &bytes) == ERROR_SUCCESS)
        folders.push_back(fs::path(path).make_preferred());
    if (const wchar_t* programs = _wgetenv(L"ProgramFiles"))
        folders.push_back(fs::path(programs) / "Steam");
#else
    for (const char* within : {".steam/steam", ".local/share/Steam", ".var/app/com.valvesoftware.Steam/data/Steam",
                               "snap/steam/common/.local/share/Steam"}) {
        if (const char* home = std::getenv("HOME"))
            folders.push_back(fs::path(home) / within);
    }
#endif
    return folders;
}

Folders ModsOfSteam(const fs::path& steam) {
    Folders mods;
    for (fs::path library : LibrariesOfSteam(steam)) {
        for (const char* apps : {"steamapps", "SteamApps"})
            AddModsUnder(library.make_preferred() / apps / "common", 2, mods);
    }
    return mods;
}

Folders ModsAt(const fs::path& path) {
    Folders mods;
    std::error_code ignored;
    const fs::path whole = fs::absolute(path, ignored).lexically_normal();
    const fs::path named = whole.has_filename() ? whole : whole.parent_path();
    for (fs::path folder = named; mods.empty() && folder.has_relative_path(); folder = folder.parent_path())
        AddModsUnder(folder, 0, mods);
    if (mods.empty())
        AddModsUnder(fs::is_directory(named, ignored) ? named : named.parent_path(), 2, mods);
    return mods;
}

Folders FindMods(const fs::path& programFolder) {
    // An archive is unpacked into a folder of its own, and Windows puts that into another.
    Folders mods = ModsAt(programFolder);
    AddModsUnder(programFolder.parent_path(), 2, mods);
    AddModsUnder(programFolder.parent_path().parent_path(), 1, mods);
    for (const fs::path& steam : SteamFolders()) {
        const Folders more = ModsOfSteam(steam);
        mods.insert(mods.end(), more.begin(), more.end());
    }
    return mods;
}

std::string TitleOf(const fs::path& modFolder) try {
    for (const GameInfo& info : ReadGameInfos(modFolder)) {
        if (std::string title = info.Value(info.kind == GameInfo::Kind::LibList ? "game" : "title"); !title.empty())
            return title;
    }
    return Name(modFolder);
} catch (const std::exception&) {
    return Name(modFolder);
}

}  // namespace hli
