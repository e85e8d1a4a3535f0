// A game with the movement hook, by each route of RoutedTest.
#pragma once

#include <gmock/gmock.h>

#include <algorithm>

#include "common/binary/drop_in.h"
#include "tests/support/xash_game.h"
#include "tools/files.h"
#include "tools/gamedata/map_compiler.h"

namespace hli::test {

// Puts a probe in front of the client as it is now.
inline void AddClientProbe(XashClient& player, const char* probe) {
    const std::filesystem::path folder = player.ClientLibrary().parent_path();
    std::filesystem::rename(player.ClientLibrary(), folder / "libinner_client.so");
    if (const std::filesystem::path original = OriginalPath(player.ClientLibrary().string()); exists(original))
        std::filesystem::rename(original, folder / "libinner_client.original.so");
    player.ReplaceClient(probe);
}

class HookedTest : public RoutedTest {
protected:
    using Entity = gamedata::BrushEntitySource;
    using Keys = decltype(Entity::keys);

    static Entity Box(const char* classname, const gamedata::Box& box, const Keys& keys = {}) {
        return {classname, Vec3{0}, {{gamedata::ConvexOf(box), gamedata::Material::Red}}, keys};
    }
    static Entity Point(const char* classname, const Vec3& origin, const Keys& keys = {}) {
        return {classname, origin, {}, keys};
    }

    void Start(const std::string& config, bool dedicatedServer = false, const char* map = gamedata::room::kName) {
        XashLaunch launch;
        launch.map = map;
        launch.config = config;
        launch.dedicatedServer = dedicatedServer;
        Game().Start(launch);
    }

    // The probe is in front of a server that was built with hlinput, and behind the binary drop-in.
    void AddHlinputRoundProbe(const char* probe) {
        if (GetParam() == "source")
            AddHlinput();
        std::filesystem::rename(Game().ServerLibrary(), Game().ServerLibrary().replace_filename("libinner_server.so"));
        Game().ReplaceServer(probe);
        if (GetParam() != "source")
            AddHlinput();
    }

    void StartHooked(const std::string& config, bool dedicatedServer = false, const char* map = gamedata::room::kName) {
        AddHlinput();
        Start(config, dedicatedServer, map);
    }

    // A bare floor, with the player at the origin, facing +x.
    void WriteMap(const std::string& name, const std::vector<Entity>& entities, double height = 0,
                  std::vector<gamedata::Brush> world = {}) {
        using namespace gamedata;
        world.push_back({ConvexOf({Vec3{-kWorldEdge}, {kWorldEdge, kWorldEdge, 0}})});
        WriteFile(Game().ModFolder() / "maps" / (name + ".bsp"), CompileMap({world, entities, {0, 0, height + 37}}));
    }

    void StartAmong(const std::vector<Entity>& entities, const std::string& config, double height = 0) {
        WriteMap("entities", entities, height);
        StartHooked(config, false, "entities");
    }

    std::vector<ViewPos> Advance(int seconds) { return Game().ViewsWhile("+forward", seconds * 20); }
};

}  // namespace hli::test
