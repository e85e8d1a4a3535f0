#include "tools/install/valve_games.h"

#include <regex>

#include "tools/errors.h"
#include "tools/install/engines.h"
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
    for (const fs::path& clientFolder : ClientFolders(modFolder, ReadGameInfos(modFolder)))
        RefuseByName(RealPath(clientFolder).parent_path());
}

}  // namespace hli
