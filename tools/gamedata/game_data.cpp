#include "tools/gamedata/game_data.h"

#include "tools/errors.h"
#include "tools/files.h"
#include "tools/gamedata/airfield.h"
#include "tools/gamedata/map_compiler.h"
#include "tools/gamedata/maps.h"
#include "tools/gamedata/models.h"
#include "tools/gamedata/pictures.h"
#include "tools/gamedata/planet.h"
#include "tools/gamedata/showcase.h"

namespace hli::gamedata {
namespace {

namespace fs = std::filesystem;

std::string LibraryList() {
    return std::string("game \"hlinput\"\nstartmap \"") + course::kName + "\"\ntrainmap \"" + room::kName +
           "\"\n"
           "mpentity \"info_player_deathmatch\"\n"
           "gamedll \"dlls/hl.dll\"\n"
           "gamedll_linux \"dlls/hl.so\"\n"
           "gamedll_osx \"dlls/hl.dylib\"\n";
}

std::string MapPath(const char* name) { return std::string("maps/") + name + ".bsp"; }
std::string SkyPath(const char* side) { return std::string("gfx/env/") + kSkyName + side + ".tga"; }

// A link that leads nowhere is there too.
bool IsThere(const fs::path& path) {
    std::error_code unreadable;
    return fs::exists(fs::symlink_status(path, unreadable));
}

bool Holds(const fs::path& path, const std::string& bytes) {
    std::error_code unreadable;
    return fs::file_size(path, unreadable) == bytes.size() && ReadFile(path, bytes.size()) == bytes;
}

void RefuseToReplace(const fs::path& modFolder, const std::vector<GameFile>& files) {
    std::string message;
    for (const GameFile& file : files) {
        if (IsThere(modFolder / file.path))
            message += (modFolder / file.path).u8string() + ": exists, and differs from the generated file\n";
    }
    if (!message.empty())
        throw Failure(message + "Nothing was written. Choose an empty folder, or pass --force to replace these.");
}

// By renaming, so that a failure leaves the old file whole, and a link is replaced and not followed.
void Replace(const fs::path& path, const std::string& bytes) {
    std::error_code error;
    fs::create_directories(path.parent_path(), error);
    if (error)
        throw Failure(path.parent_path().u8string() + ": cannot be made: " + error.message());

    const fs::path draft = fs::path(path) += ".hlinput-new";
    try {
        WriteFile(draft, bytes);
        fs::rename(draft, path, error);
        if (error)
            throw Failure(path.u8string() + ": cannot be written: " + error.message());
    } catch (const Failure&) {
        fs::remove(draft, error);
        throw;
    }
}

}  // namespace

std::vector<GameFile> GameFiles() {
    std::vector<GameFile> files{
        {"liblist.gam", LibraryList()},
        {"valve.rc", "stuffcmds\n"},
        {"gfx.wad", FontWad()},
        {"sprites/hud.txt", HudList()},
        {std::string("sprites/") + kHudSpriteName + ".spr", HudSprite()},
        {MapPath(room::kName), RoomMap()},
        {MapPath(course::kName), CourseMap()},
        {MapPath(airfield::kName), AirfieldMap()},
        {MapPath(planet::kName), PlanetMap()},
        {MapPath(showcase::kName), ShowcaseMap()},
        {"models/player.mdl", PlayerModel()},
        {"models/v_9mmhandgun.mdl", ViewModel()},
        {"models/p_9mmhandgun.mdl", HeldModel()},
        {"models/p_crowbar.mdl", HeldModel()},
        {SkyPath("up"), SkyPicture(SkySide::Above)},
        {SkyPath("dn"), SkyPicture(SkySide::Below)},
    };
    const std::string around = SkyPicture(SkySide::Around);
    for (const char* side : {"ft", "bk", "lf", "rt"})
        files.push_back({SkyPath(side), around});
    return files;
}

void WriteGameData(const fs::path& modFolder, Existing existing, std::ostream& report) {
    if (modFolder.empty())
        throw Failure("the mod's folder has an empty name");
    std::vector<GameFile> needed;
    for (GameFile& file : GameFiles()) {
        if (!Holds(modFolder / file.path, file.bytes))
            needed.push_back(std::move(file));
    }
    if (existing == Existing::Refuse)
        RefuseToReplace(modFolder, needed);

    for (const GameFile& file : needed) {
        Replace(modFolder / file.path, file.bytes);
        report << "wrote " << (modFolder / file.path).u8string() << '\n';
    }
    if (needed.empty())
        report << modFolder.u8string() << " is up to date\n";
}

}  // namespace hli::gamedata
