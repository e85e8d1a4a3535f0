#include "tools/gamedata/game_data.h"

#include <gmock/gmock.h>

#include <set>
#include <sstream>

#include "common/hud/font.h"
#include "tests/support/scratch_folder.h"
#include "tools/errors.h"
#include "tools/files.h"
#include "tools/gamedata/byte_writer.h"
#include "tools/gamedata/maps.h"
#include "tools/gamedata/pictures.h"

namespace hli::gamedata {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr std::size_t kAnySize = 1 << 24;

std::string Write(const fs::path& folder, Existing existing = Existing::Refuse) {
    std::ostringstream report;
    WriteGameData(folder, existing, report);
    return report.str();
}

TEST(GameData, MakesTheFolderAndIsSafeToRepeat) {
    const test::ScratchFolder scratch;
    const fs::path mod = scratch / "new" / "valve";
    EXPECT_THAT(Write(mod), HasSubstr("hli_room.bsp"));
    for (const char* file : {"liblist.gam", "valve.rc", "gfx.wad", "sprites/hud.txt", "maps/hli_room.bsp"})
        EXPECT_TRUE(fs::exists(mod / file)) << file;
    EXPECT_TRUE(ReadFile(mod / "maps/hli_course.bsp", kAnySize) == CourseMap());
    EXPECT_EQ(Write(mod), mod.u8string() + " is up to date\n");
}

TEST(GameData, WritesNothingIfAFileDiffersUnlessForced) {
    const test::ScratchFolder mod;
    WriteFile(mod / "valve.rc", "same size!");
    WriteFile(mod / "gfx.wad", "mine");
    EXPECT_THAT([&] { Write(mod.Path()); },
                ThrowsMessage<Failure>(
                    testing::AllOf(HasSubstr("valve.rc: exists"), HasSubstr("gfx.wad: exists"), HasSubstr("--force"))));
    EXPECT_EQ(std::distance(fs::directory_iterator(mod.Path()), {}), 2);
    EXPECT_EQ(ReadFile(mod / "gfx.wad", kAnySize), "mine");

    Write(mod.Path(), Existing::Replace);
    EXPECT_EQ(ReadFile(mod / "valve.rc", kAnySize), "stuffcmds\n");
}

TEST(GameData, NamesWhatCannotBeWrittenAndLeavesNoDraft) {
    const test::ScratchFolder mod;
    WriteFile(mod / "file", "");
    EXPECT_THAT([&] { Write(mod / "file"); }, ThrowsMessage<Failure>(HasSubstr("file: cannot be made")));

    fs::create_directories(mod / "liblist.gam" / "inner");
    EXPECT_THAT([&] { Write(mod.Path(), Existing::Replace); },
                ThrowsMessage<Failure>(HasSubstr("liblist.gam: cannot be written")));
    EXPECT_EQ(std::distance(fs::directory_iterator(mod.Path()), {}), 2);
}

TEST(GameData, HudListCountsItsLines) {
    const std::string list = HudList();
    EXPECT_EQ(std::stoi(list), std::count(list.begin(), list.end(), '\n') - 1);
    EXPECT_THAT(list, HasSubstr("\nnumber_9 640 hli_hud 144 0 16 16\n"));
}

TEST(GameData, EveryPrintableCharacterHasItsOwnGlyphButForCase) {
    std::set<std::string> glyphs;
    for (int character = ' '; character <= '~'; ++character) {
        std::string glyph;
        for (int pixel = 0; pixel < kGlyphSide * kGlyphSide; ++pixel)
            glyph += IsInked(character, pixel % kGlyphSide, pixel / kGlyphSide) ? '#' : ' ';
        glyphs.insert(glyph);
    }
    EXPECT_EQ(glyphs.size(), 95U - 26U);
}

TEST(ByteWriter, IsLittleEndianAndRefusesWhatDoesNotFit) {
    EXPECT_EQ(ByteWriter().Int16(0x0102, -2).Float(1).Name("abc", 3).Bytes(), std::string("\2\1\xFE\xFF\0\0\x80\x3F"
                                                                                          "ab\0",
                                                                                          11));
    EXPECT_THROW(ByteWriter().Int16(32768), Failure);
}

}  // namespace
}  // namespace hli::gamedata
