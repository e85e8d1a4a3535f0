#include "tools/install/valve_games.h"

#include <algorithm>
#include <initializer_list>
#include <regex>

#ifdef _WIN32
#include <windows.h>
#endif

#include "common/text/words.h"
#include "tools/errors.h"
#include "tools/install/mod_folder.h"

namespace hli {
namespace {

namespace fs = std::filesystem;

bool IsValveGameName(const std::string& name) {
    static const std::regex pattern(
        "(valve|cstrike|tfc|dod|gearbox|bshift|czero|czeror|dmc|ricochet)"
        "(_(hd|addon|lv|downloads|arabic|brazilian|bulgarian|czech|danish|dutch|english|finnish|french|german|greek|"
        "hungarian|indonesian|italian|japanese|koreana?|latam|norwegian|polish|portuguese|romanian|russian|schinese|"
        "spanish|swedish|tchinese|thai|turkish|ukrainian|vietnamese))*",
        std::regex::icase);
    return std::regex_match(name, pattern);
}

bool HoldsAny(const fs::path& folder, std::initializer_list<const char*> names) {
    return std::any_of(names.begin(), names.end(),
                       [&](const char* name) { return FindInAnyCase(folder, name).has_value(); });
}

// GoldSrc runs only the games that stand beside it, whereas Xash3D can be installed anywhere. So a folder with no
// engine beside it is Xash3D's, unless Steam keeps it.
bool IsGoldSrcFolder(const fs::path& base) {
    if (HoldsAny(base, {"hw.dll", "sw.dll", "hw.so", "hw.dylib", "hl_linux", "hl_osx", "swds.dll", "engine_i486.so"}))
        return true;
    if (std::any_of(base.begin(), base.end(),
                    [](const fs::path& part) { return LowerCase(part.u8string()) == "steamapps"; }))
        return true;
    // Xash3D's launcher is sometimes named hl.exe.
    return HoldsAny(base, {"hl.exe", "hl.sh"}) &&
           !HoldsAny(base, {"xash.dll", "libxash.so", "libxash.dylib", "xash3d", "xash3d.exe"});
}

fs::path RealPath(const fs::path& folder) {
#ifdef _WIN32
    // MinGW's canonical() follows neither links nor junctions.
    const HANDLE handle = CreateFileW(folder.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                      nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (handle != INVALID_HANDLE_VALUE) {
        constexpr DWORD kLongestPath = 32768;
        std::wstring path(kLongestPath, L'\0');
        path.resize(GetFinalPathNameByHandleW(handle, path.data(), kLongestPath, FILE_NAME_NORMALIZED));
        CloseHandle(handle);
        // \\?\C:\games is C:\games. A network path is left to canonical().
        if (path.size() > 5 && path[5] == L':')
            return path.substr(4);
    }
#endif
    return fs::canonical(folder);
}

// An absolute path that ends in the folder's own name, and has no link but perhaps that last part.
fs::path WithOwnName(fs::path folder) {
    folder = fs::absolute(folder);
    while (folder.has_relative_path() && (!folder.has_filename() || folder.filename() == "."))
        folder = folder.parent_path();
    if (!folder.has_filename() || folder.filename() == "..")
        return RealPath(folder);
    return RealPath(folder.parent_path()) / folder.filename();
}

void RefuseByName(const fs::path& folder) {
    if (IsValveGameName(folder.filename().u8string()) && IsGoldSrcFolder(folder.parent_path()))
        throw Failure(folder.u8string() +
                      ": is one of Valve's own games under GoldSrc, and replacing its client risks an anti-cheat (VAC) "
                      "ban. Install into a mod, or into a copy of the game that is outside Steam and runs on Xash3D. A "
                      "dedicated server can have hlinput with --server-only.");
}

}  // namespace

void RefuseValveGame(const fs::path& modFolder) {
    if (!fs::is_directory(modFolder))
        return;
    RefuseByName(RealPath(modFolder));
    // GoldSrc's folder may itself be a link to somewhere with an innocent name.
    fs::path link = WithOwnName(modFolder);
    RefuseByName(link);
    while (fs::is_symlink(link)) {
        link = WithOwnName(link.parent_path() / fs::read_symlink(link));
        RefuseByName(link);
    }
    for (const fs::path& clientFolder : ClientFolders(modFolder))
        RefuseByName(RealPath(clientFolder).parent_path());
}

}  // namespace hli
