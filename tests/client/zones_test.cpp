// A map's keys and its file of rules, through the real server code.
#include "client/core/launch.h"
#include "common/rules/near_zones.h"
#include "tests/support/allocation_count.h"
#include "tests/support/keyed_map.h"
#include "tests/support/played.h"
#include "tests/support/random.h"
#include "tests/support/scratch_folder.h"
#include "tools/files.h"

namespace hli::test {
namespace {

using testing::HasSubstr;

// At 50 frames a second. A ship at full speed goes 12 units in a frame, and a fall hurts from 580 units a second.
void ExpectNoJerk(const Played& played) {
    const auto three = [](const Row& row, const char* x, const char* y, const char* z) {
        return Vec3{Played::Cell(row, x), Played::Cell(row, y), Played::Cell(row, z)};
    };
    const auto viewOf = [&](const Row& row) {
        const Vec3 angles = three(row, "campitch", "camyaw", "camroll");
        return FromAngles({angles.x, angles.y, angles.z});
    };
    for (std::size_t frame = 1; frame < played.rows.size(); ++frame) {
        const Row& before = played.rows[frame - 1];
        const Row& now = played.rows[frame];
        EXPECT_LT(glm::distance(three(before, "camx", "camy", "camz"), three(now, "camx", "camy", "camz")), 16)
            << frame;
        for (const Vec3& axis : {kForward, kUp})
            EXPECT_LT(DegreesBetween(viewOf(before) * axis, viewOf(now) * axis), 20) << frame;
        EXPECT_LT(glm::distance(three(before, "vx", "vy", "vz"), three(now, "vx", "vy", "vz")), 580) << frame;
    }
}

TEST(MapsEntities, AClimberStopsAtAButtonAsInAGame) {
    const ScratchFolder folder;
    for (const std::string kind : {"func_button", "func_wall"}) {
        const gamedata::Brush brush{gamedata::ConvexOf({{200, -64, 0}, {216, 64, 200}})};
        WriteFile(folder / "button.bsp", KeyedMap({}, {{kind, Vec3{0}, {brush}, {}}}));
        const Played played("@map " + (folder / "button.bsp").string() + "\nhli_mode wall; +forward\n@frames 50 0.02");
        EXPECT_EQ(played["z"] < 40, kind == "func_button") << played["z"];
    }
}

class Zones : public testing::Test {
protected:
    void Load(const MapKeys& world, const std::vector<gamedata::BrushEntitySource>& entities = {}) {
        WriteFile(folder / "keyed.bsp", KeyedMap(world, entities));
        played.Then("@map keyed.bsp");
    }

    // As the client and the hook find them.
    Rules RulesAt(const Vec3& origin) {
        played.TheHost().Teleport(origin);
        played.Then("@frames 1 0.001");
        const std::string& info = played.TheHost().physInfo.Text();
        const Rules outside = FromPhysInfo(Wire::Parse(InfoValue(info, kWireKey)), InfoValue(info, kRulesKey));
        return NearZones(InfoValue(info, kZonesKey)).At(outside, origin, false);
    }
    float SpeedAt(double x) { return RulesAt({x, 0, 37})[Rule::Speed]; }

    ScratchFolder folder;
    Played played{"", {}, folder / ""};
};

TEST_F(Zones, EachSourceOverrulesThoseBeforeIt) {
    const auto speed = [](const char* value) { return MapKeys{{"hli_craft_speed", value}}; };
    const std::vector zones{ZoneAcross(1400, 1600, speed("6")), ZoneAcross(1000, 2000, speed("5")),
                            ZoneAcross(400, 408, {{"hli_craft_speed", "4"}, {"hli_stay", "1"}})};
    played.Then("hli_craft_speed 1");
    Load({});
    EXPECT_EQ(SpeedAt(0), 1);
    Load(speed("2"), zones);
    EXPECT_EQ(SpeedAt(0), 2);
    WriteFile(folder / "keyed_rules.cfg", "hli_craft_speed 3");
    Load(speed("2"), zones);
    for (const auto& [x, wanted] : {std::pair{0, 3}, {1100, 5}, {800, 3}, {404, 4}, {0, 4}, {1100, 5}, {1500, 6}})
        EXPECT_EQ(SpeedAt(x), wanted) << x;
    played.Then("hli_player 1");
    EXPECT_THAT(played.messages, HasSubstr("hli_craft_speed 6, from trigger_multiple at 1500 0 128"));
    int wanted = 6;
    for (const std::string who : {"team:player", "ID_LOOPBACK", "1"}) {
        played.Then("hli_player " + who + " hli_craft_speed " + std::to_string(++wanted));
        EXPECT_EQ(SpeedAt(1500), wanted);
    }
}

TEST_F(Zones, NothingOfOneMapIsLeftOnTheNext) {
    WriteFile(folder / "keyed_rules.cfg", "hli_craft drift\nhli_player all hli_force wall");
    Load({{"hli_climb", "0"}}, {ZoneAcross(-64, 64, {{"hli_craft_speed", "4"}, {"hli_stay", "1"}})});
    EXPECT_EQ(RulesAt({0, 0, 37}).Forced(), Mode::Wall);
    std::filesystem::remove(folder / "keyed_rules.cfg");
    Load({});
    EXPECT_EQ(RulesAt({0, 0, 37}), Rules());
}

TEST_F(Zones, AZoneCanLiftAForcedMode) {
    Load({{"hli_force", "wall"}}, {ZoneAcross(400, 800, {{"hli_force", "none"}})});
    EXPECT_EQ(RulesAt({380, 0, 37}).ModeFor(Mode::Flight), Mode::Wall);
    EXPECT_EQ(RulesAt({390, 0, 37}).ModeFor(Mode::Flight), Mode::Flight);
}

// More of them overlap than physinfo has room for.
TEST_F(Zones, TheInnermostWinsEverywhereInACrowd) {
    Random random(24);
    std::vector<gamedata::Box> boxes;
    std::vector<gamedata::BrushEntitySource> zones;
    for (int index = 0; index < 60; ++index) {
        const Vec3 corner = glm::round(Vec3{random.Between(0, 900), random.Between(-400, 200), 0});
        boxes.push_back({corner, corner + glm::round(Vec3{random.Between(8, 500), random.Between(8, 300), 256})});
        zones.push_back(
            BoxOf("trigger_multiple", boxes.back(),
                  {{index % 2 == 0 ? "hli_craft_speed" : "hli_craft_stall", std::to_string(1000 + index)}}));
    }
    Load({}, zones);
    const auto area = [&](std::size_t index) {
        const Vec3 size = boxes[index].maxs - boxes[index].mins;
        return size.x * size.y;
    };
    for (int step = 0; step < 600; ++step) {
        const Vec3 origin{step * 2.3 + 0.01, 300 * std::sin(step / 40.0) + 0.01, 37};
        const Rules rules = RulesAt(origin);
        for (const Rule rule : {Rule::Speed, Rule::Stall}) {
            std::optional<std::size_t> inner;
            for (std::size_t index = rule == Rule::Speed ? 0 : 1; index < boxes.size(); index += 2) {
                if (glm::all(glm::greaterThan(origin + 16.0, boxes[index].mins) &&
                             glm::lessThan(origin - 16.0, boxes[index].maxs)) &&
                    (!inner || area(index) <= area(*inner)))
                    inner = index;
            }
            ASSERT_EQ(rules[rule], inner ? static_cast<float>(1000 + *inner) : InfoOf(rule).defaultValue) << step;
        }
    }
}

TEST_F(Zones, OneThatIsNoBoxHasItsOwnShape) {
    gamedata::BrushEntitySource zone = ZoneAcross(400, 600, {{"hli_craft_speed", "4"}});
    zone.brushes.push_back({gamedata::ConvexOf({{1000, -512, 0}, {1200, 512, 256}})});
    Load({}, {zone});
    for (const auto& [x, wanted] : {std::pair{380, 0}, {390, 4}, {610, 4}, {620, 0}, {980, 0}, {990, 4}})
        EXPECT_EQ(SpeedAt(x), wanted) << x;
}

TEST_F(Zones, FiringItsNameSwitchesOne) {
    Load({}, {ZoneAcross(-64, 64, {{"hli_craft_speed", "4"}, {"targetname", "fan"}, {"hli_start_off", "1"}})});
    for (const int wanted : {0, 4, 0}) {
        EXPECT_EQ(SpeedAt(0), wanted);
        played.Then("ent_fire fan use");
    }
}

TEST_F(Zones, GravityLeadsToAnEntityThatComesLaterInTheMap) {
    Load({{"hli_gravity", "from spot"}}, {ZoneAcross(400, 800, {{"hli_gravity", "to slab"}}),
                                          {"info_target", {1, 2, 3}, {}, {{"targetname", "spot"}}},
                                          BoxOf("func_wall", {{900, 0, 0}, {1000, 20, 40}}, {{"targetname", "slab"}})});
    const auto gravityAt = [&](double x) {
        return std::string(RuleText(InfoOf(Rule::Gravity), RulesAt({x, 0, 37}).ValueOf(Rule::Gravity)).View());
    };
    EXPECT_EQ(gravityAt(0), "from 1 2 3");
    EXPECT_EQ(gravityAt(500), "to 950 10 20");
}

TEST_F(Zones, ABrushCanBeUnclimbable) {
    for (const std::string climb : {"0", "1"}) {
        Load({{"hli_force", "wall"}}, {BoxOf("func_wall", {{128, -512, 0}, {192, 512, 256}}, {{"hli_climb", climb}})});
        played.Then("+forward\n@frames 70 0.01");
        EXPECT_EQ(played["upx"], climb == "0" ? 0 : -1);
    }
}

TEST_F(Zones, TheViewAndTheBodyChangeModeOnTheSameCommand) {
    Load({}, {ZoneAcross(200, 600, {{"hli_force", "flight"}})});
    played.Then("+forward");
    for (int frame = 0; frame < 300; ++frame) {
        const double x = played.TheHost().Map()->Player().body.origin.x;
        const abi::UserCmd& command = played.TheHost().Frame(0.01F);
        ASSERT_EQ(UnpackIntent(command.impactIndex, command.impactPosition.data()).mode,
                  x > 184 && x < 616 ? Mode::Flight : Mode::Standard)
            << x;
    }
    EXPECT_GT(played.TheHost().Map()->Player().body.origin.x, 616);
}

TEST_F(Zones, TheViewEasesBackWhereTheMapAllowsNoMode) {
    Load({{"hli_force", "standard"}},
         {ZoneAcross(100, 600, {{"hli_force", "wall"}, {"hli_gravity", "0 0 1"}, {"hli_climb", "0"}})});
    played.Then("+forward\n@frames 90 0.02\n@expect upz -1 0\n@frames 80 0.02\n@expect camroll 0 0");
    ExpectNoJerk(played);
}

TEST_F(Zones, ABadKeyIsReportedWithItsEntityAndTheRestStillHold) {
    Load({{"hli_craft", "blimp"}, {"hli_force", ""}, {"hli_stay", "1"}},
         {ZoneAcross(-64, 64, {{"targetname", "hangar"}, {"hli_froce", "wall"}, {"HLI_Craft_Speed", " 9000 "}}),
          ZoneAcross(100, 200, {{"hli_gravity", "to nowhere"}, {"master", "nobody"}, {"hli_stay", "yes"}}),
          ZoneAcross(300, 400, {{"hli_gravity", "to 1 2"}}),
          BoxOf("func_wall", {{900, 0, 0}, {1000, 20, 40}}, {{"hli_force", "wall"}}),
          {"light", {1, 2, 3}, {}, {{"hli_climb", "0"}}}});
    for (const char* report :
         {"worldspawn: hli_craft cannot be \"blimp\": it takes ship|drift|plane",
          "worldspawn: hli_stay works only on a trigger_multiple",
          "trigger_multiple \"hangar\" at 0 0 128: there is no key hli_froce",
          "\"hangar\" at 0 0 128: hli_craft_speed is held to its range", "at 150 0 128: hli_gravity names \"nowhere\"",
          "at 150 0 128: its master is \"nobody\"", "at 150 0 128: hli_stay cannot be \"yes\"",
          "at 350 0 128: hli_gravity cannot be \"to 1 2\"", "func_wall at 950 10 20: hli_force works only on",
          "light at 1 2 3: hli_climb works only on"})
        EXPECT_THAT(played.messages, HasSubstr(report));
    EXPECT_THAT(played.messages, Not(HasSubstr("worldspawn: hli_force")));
    EXPECT_EQ(SpeedAt(0), 4000);
}

TEST_F(Zones, AFileOfRulesReadsAlikeHoweverItWasSaved) {
    const std::string clean =
        "hli_craft_speed 250\nhli_gravity \"0 0 1\"\nsv_cheats 1\nhli_player team:player hli_force wall\n";
    const std::string typed =
        "\tHLI_CRAFT_SPEED  \"250\" // caf\xe9; x\r\nhli_gravity 0 0 1;\r\nsv_cheats 1\r\n\r\n"
        "hli_player \"team:Player\" force WALL";
    std::string little = "\xff\xfe";
    std::string big = "\xfe\xff";
    for (const char letter : typed) {
        little += {letter, '\0'};
        big += {'\0', letter};
    }
    std::string mac = clean;
    std::replace(mac.begin(), mac.end(), '\n', '\r');
    for (const std::string& text : {clean, typed, "\xef\xbb\xbf" + clean, little, big, mac}) {
        WriteFile(folder / "keyed_rules.cfg", text);
        played.messages.clear();
        Load({});
        const std::string reports = played.messages;
        const Rules rules = RulesAt({0, 0, 37});
        EXPECT_EQ(rules[Rule::Speed], 250);
        EXPECT_EQ(rules.Falls(), Gravity::Along);
        EXPECT_EQ(rules.Forced(), Mode::Wall);
        EXPECT_EQ(reports,
                  "hlinput: maps/keyed_rules.cfg:3: there is no rule \"sv_cheats\", and this file takes "
                  "only rules and hli_player\n");
    }
}

TEST_F(Zones, AnEntFileBesideTheMapGivesItKeysUntilTheMapIsCompiledAgain) {
    Load({{"hli_craft_speed", "5"}});
    WriteFile(folder / "keyed.ent", "{\r\n\"classname\" \"worldspawn\"\r\n\"hli_craft_speed\" \"7\"\r\n}\r\n");
    played.Then("@map keyed.bsp");
    EXPECT_EQ(SpeedAt(0), 7);
    last_write_time(folder / "keyed.ent", last_write_time(folder / "keyed.bsp") - std::chrono::minutes(1));
    played.Then("@map keyed.bsp");
    EXPECT_EQ(SpeedAt(0), 5);
}

TEST(RecordedZones, ReplayOnTheSamePath) {
    const ScratchFolder folder;
    WriteFile(folder / "keyed.bsp",
              KeyedMap({{"hli_force", "wall"}}, {ZoneAcross(100, 400, {{"hli_gravity", "0 0 1"}, {"hli_climb", "0"}}),
                                                 ZoneAcross(600, 608, {{"hli_force", "flight"}, {"hli_stay", "1"}})}));
    HostOptions options;
    options.modFolder = folder.Path().string();
    options.commandLine = {kRecordParm, (folder / "run.replay").string()};
    const Row live =
        Played("@map keyed.bsp\nhli_craft_speed 500; +forward\n@frames 300 0.01", options, folder.Path()).rows.back();
    const Played replayed("@map keyed.bsp\n" + ReadFile(folder / "run.replay", 1 << 20), {}, folder.Path());
    EXPECT_NEAR(replayed["vx"], 500, 20);
    for (const char* column : {"x", "z", "camroll"})
        EXPECT_EQ(replayed[column], Played::Cell(live, column)) << column;
}

TEST(Showcase, ALapHasNoJerkAndNoFallThatHurts) {
    std::string script = ReadFile(HLINPUT_SOURCE_DIR "/examples/showcase.replay", 1 << 16);
    const std::string chase = "hli_camera chase";
    const Played played(script.erase(script.find(chase), chase.size()));
    ExpectNoJerk(played);
}

TEST(Showcase, AFrameAmongZonesDoesNotAllocate) {
    Played played("@showcase\n+forward\n@frames 50 0.02");
    const std::size_t before = AllocationCount();
    for (int frame = 0; frame < 200; ++frame)
        played.TheHost().Frame(0.02F);
    EXPECT_EQ(AllocationCount(), before);
}

}  // namespace
}  // namespace hli::test
