#include "tests/tools/install_fixture.h"
#include "tools/install/find_mods.h"

namespace hli::test {
namespace {

using testing::ElementsAre;

TEST(FindMods, LooksInEachOfSteamsLibrariesAndPassesOverSourceGames) {
    const ScratchFolder root;
    const std::string second = (root / "my games").string(), third = (root / "old").string();
    Put(root.Path(), {{"Steam/steamapps/common/Half-Life/valve/liblist.gam", ""},
                      {"Steam/steamapps/common/Half-Life/platform/readme.txt", ""},
                      {"Steam/steamapps/common/Half-Life 2/hl2/gameinfo.txt", "GameInfo { FileSystem { SearchPaths"},
                      {"my games/steamapps/common/Half-Life/ns/cl_dlls/client.dll", ""},
                      {"old/SteamApps/common/Xash/pack/GameInfo.txt", "title \"A pack\""},
                      {"Steam/steamapps/libraryfolders.vdf",
                       "\"libraryfolders\"\r\n{\r\n\t\"0\"\r\n\t{\r\n\t\t\"path\"\t\t\"" + second +
                           "\"\r\n\t\t\"apps\"\r\n\t\t{\r\n\t\t\t\"70\"\t\t\"123\"\r\n\t\t}\r\n\t}\r\n\t\"1\"\t\t\"" +
                           third + "\"\r\n\t\"2\"\t\t\"/unplugged\"\r\n}\r\n"}});
    const Folders found = ModsOfSteam(root / "Steam");
    ASSERT_THAT(found,
                ElementsAre(root / "Steam/steamapps/common/Half-Life/valve",
                            root / "my games/steamapps/common/Half-Life/ns", root / "old/SteamApps/common/Xash/pack"));
    EXPECT_EQ(TitleOf(found[1]), "ns");
    EXPECT_EQ(TitleOf(found[2]), "A pack");
    EXPECT_THAT(ModsOfSteam(root / "nowhere"), testing::IsEmpty());
}

TEST(FindMods, TakesWhateverPartOfAGameIsDropped) {
    const ScratchFolder root;
    const fs::path game = root / "games/xash";
    Put(game, {{"a/liblist.gam", ""}, {"a/maps/x.bsp", ""}, {"b/liblist.gam", ""}, {"xash3d.exe", ""}, {"docs/x", ""}});
    for (const char* part : {"a", "a/", "a/liblist.gam", "a/maps/x.bsp"})
        EXPECT_THAT(ModsAt(game / part), ElementsAre(game / "a")) << part;
    for (const fs::path& whole : {game, game / "xash3d.exe", root / "games"})
        EXPECT_THAT(ModsAt(whole), ElementsAre(game / "a", game / "b")) << whole;
    EXPECT_THAT(ModsAt(game / "docs"), testing::IsEmpty());
    for (const char* program : {"games/xash", "games/xash/hlinput", "games/xash/zip/hlinput", "games/hlinput"})
        EXPECT_THAT(FindMods(root / program), testing::Contains(game / "b")) << program;
}

}  // namespace
}  // namespace hli::test
