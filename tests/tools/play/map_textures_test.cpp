#include <gmock/gmock.h>
#include <sstream>

#include "tests/support/scratch_folder.h"
#include "tests/support/tiny_wad.h"
#include "tools/files.h"
#include "tools/play/map_textures.h"

namespace hli::test {

namespace {

class MapTextures : public testing::Test {
protected:
    MapTextures() {
        create_directories(game_ / "mod/maps");
        create_directories(game_ / "valve");
        map_.textures = {{"brick", 16, 16, {}, {}}};
        map_.entities = {{{{"wad", "\\half-life\\valve\\Named.wad;"}}}};
    }

    bsp::Texture Found() { return play::FindTextures(map_, game_ / "mod/maps/map.bsp", messages_).front(); }

    ScratchFolder game_;
    bsp::Map map_;
    std::ostringstream messages_;
};

TEST_F(MapTextures, ComeFromBesideTheMapItsModOrValveInAnyLetterCase) {
    for (const char* wad : {"mod/maps/a.wad", "mod/B.WAD", "valve/c.wad"}) {
        WriteFile(game_ / wad, TinyWad("BRICK"));
        EXPECT_EQ(Found().pixels.size(), 128U * 128U) << wad;
        remove(game_ / wad);
    }
    EXPECT_EQ(messages_.str(), "");
}

TEST_F(MapTextures, TheFileThatTheMapNamesWins) {
    WriteFile(game_ / "valve/named.wad", TinyWad("brick", gamedata::Material::Teal));
    const bsp::Texture named = Found();
    WriteFile(game_ / "mod/maps/a.wad", TinyWad("brick"));
    EXPECT_EQ(Found().palette, named.palette);
    remove(game_ / "valve/named.wad");
    EXPECT_NE(Found().palette, named.palette);
}

TEST_F(MapTextures, ADamagedFileAndWhatIsMissingAreNamed) {
    WriteFile(game_ / "mod/cut.wad", TinyWad("brick").substr(0, 100));
    EXPECT_TRUE(Found().pixels.empty());
    EXPECT_THAT(messages_.str(),
                testing::AllOf(testing::HasSubstr("cut.wad: is corrupt"), testing::HasSubstr("It names Named.wad")));
}

}  // namespace

}  // namespace hli::test
