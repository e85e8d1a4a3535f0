// The replay format, its console and its limits.
#include <fstream>

#include "tests/support/played.h"
#include "tests/support/scratch_folder.h"
#include "tools/files.h"
#include "tools/gamedata/maps.h"
#include "tools/reference.h"
#include "tools/replay/replay_command.h"

namespace hli {
namespace {

using test::Outcome;
using test::Played;
using testing::HasSubstr;
using testing::StartsWith;

const std::filesystem::path kSource = HLINPUT_SOURCE_DIR;

std::string CsvOf(const std::filesystem::path& script, const std::string& plot = "") {
    std::ostringstream csv;
    std::ostringstream messages;
    ReplayToCsv({script.string(), "", EngineKind::GoldSrc, plot}, csv, messages);
    return csv.str();
}

class Scripts : public testing::Test {
protected:
    std::string Csv(const std::string& script) const {
        WriteFile(folder / "script", script);
        return CsvOf(folder / "script");
    }

    test::ScratchFolder folder;
};

TEST_F(Scripts, GiveOneRowAFrame) {
    const std::string header = "frame,pitch,yaw,roll,forwardmove,sidemove,upmove,buttons,impulse\n";
    EXPECT_THAT([&] { Csv("+forward"); }, testing::ThrowsMessage<Failure>(HasSubstr("runs no frame")));
    EXPECT_EQ(Csv("+back; impulse 101\n@angles -0.0000001 359.99997 5\n@frames 2 0\n@frames 0 1"),
              header +
                  "1,0.000000,359.999969,0.000000,-200.000,0.000,0.000,16,101\n"
                  "2,0.000000,359.999969,0.000000,-400.000,0.000,0.000,16,0\n");
}

TEST_F(Scripts, TheExampleGivesTheSameBytesEveryTimeAndAPlot) {
    const std::string first = CsvOf(kSource / "examples/tour.replay");
    EXPECT_THAT(first, HasSubstr("\n220,"));
    EXPECT_EQ(CsvOf(kSource / "examples/tour.replay", (folder / "tour.svg").string()), first);
    EXPECT_THAT(ReadFile(folder / "tour.svg", 1 << 20), HasSubstr("220 frames"));
}

TEST_F(Scripts, TheFilmedExampleMeetsItsExpectations) {
    EXPECT_THAT(CsvOf(kSource / "examples/course.replay"), HasSubstr("\n325,"));
}

TEST_F(Scripts, AsPeopleSaveThemReadAsTheCleanOne) {
    const std::string clean =
        "// hlinput replay 1\n+mlook\nname \"Zo\xc3\xab\"\nhli_mode flight\n@frames 3 0.01 5 -9\n";
    std::string utf16 = "\xff\xfe";
    for (const char c : std::string("+mlook\r\nname \"Zo\xeb\"\r\nhli_mode flight\r\n@frames 3 0.01 5 -9\r\n"))
        utf16 += {c, '\0'};
    for (const std::string& saved :
         {"\xef\xbb\xbf" + clean, utf16, std::string("+mlook\rname Zo\xeb\rhli_mode flight\r@frames 3 0.01 5 -9"),
          std::string("\n\n  +MLOOK;HLI_Mode\t\"Flight\"  \r\n\t@Frames\t3 .01 +5 -9// end")})
        EXPECT_EQ(Csv(saved), Csv(clean));
}

TEST_F(Scripts, TheMapsColumnsAreInTheHeaderEvenIfItComesLate) {
    WriteFile(folder / "room.bsp", gamedata::RoomMap());
    EXPECT_THAT(Csv("@frames 1 0\n@map room.bsp\n@origin 1 2 100\n@frames 1 0"),
                testing::AllOf(HasSubstr("impulse,x,y,z,upx,upy,upz,camx,camy,camz,vx,vy,vz,campitch,camyaw,camroll\n"),
                               testing::EndsWith(",1.000,2.000,100.000,0.000000,0.000000,1.000000,1.000,2.000,128.000,"
                                                 "0.000,0.000,0.000,0.000000,0.000000,0.000000\n")));
}

TEST_F(Scripts, ABadMapIsRefusedByNameAndCause) {
    WriteFile(folder / "cut.bsp", gamedata::RoomMap().substr(0, 500));
    EXPECT_THAT(Outcome("\n@map cut.bsp", folder.Path()),
                testing::MatchesRegex("2 script:2: .*cut.bsp: is truncated.*"));
    EXPECT_THAT(Outcome("@map none.bsp", folder.Path()), HasSubstr("none.bsp: cannot be read"));
}

TEST_F(Scripts, ExecStartsAtTheScriptAndRunsBeforeTheRestOfTheLine) {
    create_directory(folder / "cfg");
    WriteFile(folder / "cfg/a.cfg", "cl_upspeed 10; exec cfg\\b\n");
    WriteFile(folder / "cfg/b.cfg", "+moveup\n@frames 1 0\n@expect upmove 5 0\nwait\ncl_upspeed 20");
    EXPECT_EQ(Outcome("alias go \"exec cfg/a.cfg; cl_upspeed 30\"\ngo\n@frames 1 0\n@expect upmove 10 0\n@frames 1 0\n"
                      "@expect upmove 30 0",
                      folder.Path()),
              "0 ");

    WriteFile(folder / "bad.cfg", "\n\nm_yaw fast");
    EXPECT_THAT(Outcome("exec bad.cfg", folder.Path()), HasSubstr("bad.cfg:3: m_yaw cannot be \"fast\""));
}

TEST_F(Scripts, FailOnAFileOrAButtonOfTheirOwnThatIsMissing) {
    WriteFile(folder / "part.replay", "+froward\n");
    const std::pair<const char*, const char*> cases[] = {
        {"\nexec gone.cfg", "script:2: couldn't exec gone.cfg"},
        {"alias go \"wait; exec gone\"\ngo\n@frames 2 0", "script:2: couldn't exec gone"},
        {"\n+FROWARD 2", "script:2: +froward is not a command"},
        {"+forward; -froward", "script:1: -froward is not a command"},
        {"bind w +froward\n@key w 1\n@frames 1 0", "script:2: +froward is not a command"},
        {"alias +go \"+jump;+froward\"\n+go", "script:2: +froward is not a command"},
        {"@attach 0 joystick S 1 1 0\nhli_button S 0 +froward\n@button 0 0 1\n@frames 1 0",
         "+froward is not a command"},
        {"exec part.replay", "part.replay:1: +froward is not a command"},
    };
    for (const auto& [script, message] : cases)
        EXPECT_THAT(Outcome(script, folder.Path()), testing::AllOf(StartsWith("2 "), HasSubstr(message))) << script;
}

TEST_F(Scripts, PlayAConfigThatNamesWhatOnlyItsGameHas) {
    WriteFile(folder / "mine.cfg", "+vgui\nbind k +voicerecord\nbind j \"exec buy.cfg\"\nexec gone.cfg\n");
    EXPECT_THAT(Outcome("bind x +neverpressed\nexec mine.cfg\nexec userconfig.cfg\nalias +go +forward\nbind w +go\n"
                        "@key k 1\n@key j 1\n@key w 1\n@key w 0\n@frames 2 0.01\n@expect forwardmove 400 0",
                        folder.Path()),
                testing::AllOf(StartsWith("0 "), HasSubstr("mine.cfg:4: warning: couldn't exec gone.cfg"),
                               HasSubstr("does not know: +vgui, +voicerecord, -go\n")));
}

TEST_F(Scripts, AreToldOfARuleThatIsIgnoredOrOutOfRange) {
    for (const std::string line : {"hli_craft plane", "sv_maxspeed 100", "hli_player 1 hli_force flight"}) {
        const std::string warning =
            "script:2: warning: " + line.substr(0, line.find(' ')) + " is ignored without a map";
        EXPECT_THAT(Outcome('\n' + line + "\n@frames 2 0.01"), HasSubstr(warning));
        EXPECT_THAT(Outcome(line + "\n@course\n@frames 2 0.01"), Not(HasSubstr("warning")));
    }
    for (const char* line :
         {"hli_craft_boost 99", "hli_craft_speed -1", "sv_friction -1", "hli_player all craft_boost 0"})
        EXPECT_THAT(Outcome(std::string("@course\n") + line + "\n@frames 1 0"), HasSubstr("is held to its range"))
            << line;
    EXPECT_EQ(Outcome("@course\nhli_craft_response 0.01; hli_craft_boost 10; sv_gravity -800\n@frames 1 0"), "0 ");
}

TEST_F(Scripts, SetOnePlayersRules) {
    EXPECT_THAT(Outcome("@airfield\nhli_player 1 hli_force flight; hli_player 1 hli_craft_speed 100; +moveup\n"
                        "@frames 300 0.01\n@expect vz 100 0.01"),
                StartsWith("0 "));
    EXPECT_THAT(Outcome("@course\nhli_player 2 hli_force flight"), StartsWith("2 script:2: there is no player"));
}

TEST_F(Scripts, RunawaysAreRefused) {
    WriteFile(folder / "self.cfg", "exec self.cfg; exec self.cfg");
    EXPECT_THAT(Outcome("exec self.cfg", folder.Path()), HasSubstr("exec is 16 files deep"));
    EXPECT_THAT(Outcome("alias a \"a; a\"\na"), StartsWith("2 script:2: alias a is 64 aliases deep"));

    std::string doubling = "alias a0 \"\"\n";
    for (int depth = 1; depth < 60; ++depth)
        doubling += "alias a" + std::to_string(depth) + " \"a" + std::to_string(depth - 1) + "; a" +
                    std::to_string(depth - 1) + "\"\n";
    EXPECT_THAT(Outcome(doubling + "a59"), HasSubstr("with no frame between"));
    EXPECT_THAT(Outcome("alias a \"wait; a; a; a; a; a; a; a\"\na\n@frames 1000000 0"),
                HasSubstr("are waiting to run"));
    EXPECT_THAT(Outcome("\n" + std::string(70000, 'x')), StartsWith("2 script:2: the line is longer than 65536 bytes"));
}

TEST(Console, APlayersConfigReplaysWithOneWarning) {
    EXPECT_EQ(Outcome(ReadFile(kSource / "examples/config.cfg", 1 << 20) +
                      "@key SEMICOLON 1\n@frames 1 0.01 0 100\n@expect pitch 8.8 0.0001"),
              "0 warning: skipped names that this host does not know: crosshair, name, volume\n");
}

TEST(Console, WaitHoldsTheRestBackForAFrame) {
    const Played played("alias loop \"+attack; wait; -attack; wait; LOOP\"; bind x loop\n@key x 1\n@frames 500 0.01");
    for (std::size_t row = 0; row < played.rows.size(); ++row)
        ASSERT_EQ(Played::Cell(played.rows[row], "buttons"), row % 2 == 0 ? 1 : 0) << row;
}

TEST(Console, APlusAliasGetsItsMinusAndUnbindStopsAKey) {
    Played played("alias +both \"+jump; +duck\"; alias -both \"-jump; -duck\"; bind F5 +both\n@key f5 1\n@frames 1 0");
    EXPECT_EQ(played["buttons"], Bits(Button::Jump, Button::Duck));
    EXPECT_EQ(played.Then("@key f5 0\nunbind F5\n@key f5 1\n@frames 1 0")["buttons"], 0);
}

TEST(Console, KnowsAVersionLineFromACommentAndReadsJoinedFiles) {
    EXPECT_EQ(Outcome("// hlinput replay 2 times to see it\n"), "0 ");
    EXPECT_THAT(Outcome("// hlinput replay 4 // the next\n"), testing::StartsWith("2 "));
    EXPECT_THAT(Outcome("+hli_foo"), testing::StartsWith("2 script:1: +hli_foo"));
    EXPECT_EQ(Played("+mlook\n\xef\xbb\xbf@frames 2 0").rows.size(), 2);
    EXPECT_EQ(Outcome("bind w +forward; bind w"), "0 \"w\" = \"+forward\"\n");
}

TEST(Expect, NamesTheLineFrameColumnAndBothValues) {
    EXPECT_EQ(Outcome("@angles 0 350 0\n@frames 3 0\n@expect yaw -10 0\n@expect YAW 12.5 0.1"),
              "1 script:4: frame 3: yaw is 350.000000, expected 12.5 within 0.1");
    EXPECT_THAT(Outcome("+forward\n@frames 2 0\n@expect forwardmove 40 1"), StartsWith("1 ")) << "only angles wrap";
}

TEST(BadScripts, NameTheFileTheLineAndTheCause) {
    std::string tooManyDevices;
    for (int device = 0; device <= kMaxDevices; ++device)
        tooManyDevices += "@attach " + std::to_string(device) + " joystick S 1 1 1;";
    for (const auto& [line, cause] :
         std::map<std::string, std::string>{{"// hlinput replay 4", "is of version 4"},
                                            {"sensitivity 2,5", "sensitivity cannot be \"2,5\""},
                                            {"set m_yaw nan", "m_yaw cannot be \"nan\""},
                                            {"hli_mode fly", "it takes standard|flight|wall"},
                                            {"hli_mood flight", "hli_mood is not a command or cvar"},
                                            {"impulse x", "\"x\" is not a number"},
                                            {"hli_lookat 1 2", "three numbers"},
                                            {"hli_restore flight_view 0 0 0 0", "of unit length"},
                                            {"@frame 1 0", "@frame is not a directive"},
                                            {"@frames 1", "a value is missing"},
                                            {"@frames 1 0 5", "a value is missing"},
                                            {"@frames 1.5 0", "\"1.5\" is not a whole number"},
                                            {"@frames 100000001 0", "from 0 to 100000000"},
                                            {"@frames 1 -1", "\"-1\" is not 0 or more"},
                                            {"@frames 1 0,01", "\"0,01\" is not a finite number"},
                                            {"@angles 0 0 0 0", "one value too many"},
                                            {"@alive 2", "from 0 to 1"},
                                            {"@key F13 1", "\"F13\" is not a key"},
                                            {"@axis 0 0 0", "\"0\" is not an attached device"},
                                            {"@attach 0 wheel W", "is not one of joystick|gamepad"},
                                            {"@attach 0 joystick S 1 1 1 46d:c215", "is not a VID:PID"},
                                            {"@attach 0 gamepad P; @attach 0 gamepad P", "attached already"},
                                            {"@attach 0 gamepad P; @axis 0 6 0", "the device has 6 axes"},
                                            {"@attach 0 gamepad P; @axis 0 0 32768", "from -32768 to 32767"},
                                            {tooManyDevices, "32 devices are attached already"},
                                            {"@expect yaw 0 0", "no frame has run yet"},
                                            {"@frames 1 0; @expect jaw 0 0", "\"jaw\" is not one of"},
                                            {"@frames 1 0; @expect x 0 0", "needs @map"},
                                            {"@origin 0 0 0", "needs @map"},
                                            {"@look 1 1", "@engine xash"},
                                            {"+mlook; @engine xash", "must come before"},
                                            {"alias a \"@frames 1 0\"; a", "cannot be run from an alias"},
                                            {std::string("ab\0\1", 4), "this is not text"}})
        EXPECT_THAT(Outcome("// x\n" + line), testing::AllOf(StartsWith("2 script:2: "), HasSubstr(cause))) << line;
}

TEST(Output, AFullDiskIsAFailure) {
    std::ofstream full("/dev/full");
    std::ostringstream messages;
    const std::string script = (kSource / "examples/tour.replay").string();
    EXPECT_THAT(
        [&] {
            ReplayToCsv({script, "", EngineKind::GoldSrc, ""}, full, messages);
        },
        testing::ThrowsMessage<Failure>(HasSubstr("No space left")));
    EXPECT_THROW(CsvOf(script, "/dev/full"), Failure);
}

TEST(Docs, TheReferenceIsCurrent) {
    EXPECT_EQ(ReadFile(kSource / "docs/reference.md", 1 << 20), ReferencePage())
        << "run: hlinput reference > docs/reference.md";
}

}  // namespace
}  // namespace hli
