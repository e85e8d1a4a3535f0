// The story's rule, and the sweep's check of it, on generated maps.
#include <gmock/gmock.h>

#include <regex>

#include "tests/support/allocation_count.h"
#include "tools/bsp/read_map.h"
#include "tools/gamedata/map_compiler.h"
#include "tools/sweep/flights.h"
#include "tools/sweep/map_triggers.h"

namespace hli::test::story {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Source = gamedata::BrushEntitySource;

gamedata::Brush Solid(const gamedata::Box& box) { return {gamedata::ConvexOf(box), gamedata::Material::Red}; }

Source Brushed(const char* classname, const gamedata::Box& box, const decltype(Source::keys)& keys = {}) {
    return {classname, Vec3{0}, {Solid(box)}, keys};
}

Source Strip(const char* classname, double x, double z, const decltype(Source::keys)& keys = {}) {
    return Brushed(classname, {{x, -64, z}, {x + 8, 64, z + 4}}, keys);
}

// A tall corridor along x. Its floor is at 0 up to x = 512, and at -512 beyond.
class StoryRule : public testing::Test {
protected:
    void Build(const std::vector<Source>& entities, std::vector<gamedata::Brush> world = {}) {
        constexpr double kEdge = gamedata::kWorldEdge;
        for (const gamedata::Box& box : {gamedata::Box{Vec3{-kEdge}, {kEdge, kEdge, -512}},
                                         {{-kEdge, -kEdge, 768}, Vec3{kEdge}},
                                         {{-kEdge, -kEdge, -512}, {kEdge, -64, 768}},
                                         {{-kEdge, 64, -512}, {kEdge, kEdge, 768}},
                                         {{-kEdge, -64, -512}, {-64, 64, 768}},
                                         {{1536, -64, -512}, {kEdge, 64, 768}},
                                         {{-64, -64, -512}, {512, 64, 0}}})
            world.push_back(Solid(box));
        bytes = gamedata::CompileMap({world, entities, {0, 0, 37}});
        cues->Read(EntityTextIn(bytes));
        map = std::make_unique<bsp::MapWorld>(*bsp::ReadMap(bytes).map);
        triggers = std::make_unique<MapTriggers>(*map, AsJudgedBy(*cues));
    }

    // The triggers that the walker sets off, by their order in the map, while a flier goes from point to point.
    std::set<std::size_t> Fly(const std::vector<Vec3>& path) {
        std::set<std::size_t> setOff;
        Shadow shadow;
        shadow.Arrive(*triggers, {path.front()});
        for (std::size_t leg = 1; leg < path.size(); ++leg) {
            for (int step = 0; step <= 100; ++step) {
                const Vec3 origin = glm::mix(path[leg - 1], path[leg], step / 100.0);
                for (const Cued& cued : shadow.Follow(*triggers, {origin}))
                    setOff.insert(cued.trigger);
            }
        }
        return setOff;
    }

    FlightReport SweepAsIf(const char* classname, const char* isTakenFor) {
        cues->Read(std::regex_replace(std::string(EntityTextIn(bytes)), std::regex(classname), isTakenFor));
        return FlyOver(map->Data(), [&](const bsp::Entity& entity) {
            const std::string_view name = entity.Value("classname");
            return cues->Of(entity.Value("model"), name == classname ? isTakenFor : name).value();
        });
    }

    Cue CueOf(const std::string& trigger, const std::string& others = "") {
        cues->Read(std::regex_replace("{'model' '*1' 'classname' " + trigger + "}" + others, std::regex("'"), "\""));
        return cues->Of("*1", trigger.substr(1, trigger.find('\'', 1) - 1)).value();
    }

    std::string bytes;
    std::unique_ptr<Cues> cues = std::make_unique<Cues>();
    std::unique_ptr<bsp::MapWorld> map;
    std::unique_ptr<MapTriggers> triggers;
};

TEST_F(StoryRule, AScriptIsJudgedByWhatItLeadsTo) {
    const auto leadingTo = [&](const std::string& end, const std::string& seconds = "1") {
        return CueOf("'trigger_once' 'target' 'a'", "{'classname' 'multi_manager' 'targetname' 'a' 'a' '0' 'b#1' '" +
                                                        seconds + "'}" +
                                                        "{'classname' 'trigger_relay' 'targetname' 'b' 'target' 'c'}"
                                                        "{'classname' 'ambient_generic' 'targetname' 'c' 'message' '}'}"
                                                        "{'targetname' 'c' 'classname' " +
                                                        end + "}");
    };
    EXPECT_EQ(leadingTo("'func_door'"), Cue::Script);
    EXPECT_EQ(leadingTo("'trigger_changelevel'"), Cue::Exit);
    EXPECT_EQ(leadingTo("'trigger_changelevel'", "32"), Cue::Script);
    EXPECT_EQ(leadingTo("'func_mortar_field'"), Cue::Trap);
    EXPECT_EQ(leadingTo("'env_explosion'}{'targetname' 'c' 'classname' 'func_breakable'"), Cue::Script);
    EXPECT_EQ(leadingTo("'trigger_hurt' 'spawnflags' '2'"), Cue::Trap);
    EXPECT_EQ(leadingTo("'trigger_hurt'"), Cue::Script) << "that switches it off";
    EXPECT_EQ(leadingTo("'player_loadsaved'"), Cue::Death);
    EXPECT_EQ(leadingTo("'player_loadsaved'", "120"), Cue::Script) << "that is a time limit";
}

TEST_F(StoryRule, OnlyWhatAPlayerSetsOffForTheStoryCounts) {
    EXPECT_EQ(CueOf("'trigger_teleport' 'master' 'm'"), Cue::ScriptedTeleport);
    EXPECT_EQ(CueOf("'trigger_teleport'"), Cue::Portal);
    EXPECT_EQ(CueOf("'trigger_multiple' 'hli_force' ''"), Cue::Script);
    EXPECT_EQ(CueOf("'trigger_once' 'hli_force' 'wall'"), Cue::Script);
    EXPECT_EQ(CueOf("'trigger_autosave'"), Cue::Script);
    EXPECT_EQ(cues->Of("*1", "trigger_hurt"), std::nullopt) << "the text is another version's";
    for (const char* other :
         {"'func_friction'", "'trigger_changelevel' 'spawnflags' '2'", "'trigger_multiple' 'hli_force' 'wall'"})
        EXPECT_EQ(CueOf(other), Cue::None) << other;
}

TEST_F(StoryRule, AFileThatIsCutShortAnywhereIsReadWithinItsBounds) {
    Build({Strip("trigger_once", 200, 0)});
    const std::string text(EntityTextIn(bytes));
    for (std::size_t length = 0; length < text.size(); ++length) {
        cues->Read(text.substr(0, length));
        ASSERT_EQ(cues->Of("*1", "trigger_once") == Cue::Script, length > text.rfind('}')) << length;
        ASSERT_THAT(EntityTextIn(bytes.substr(0, std::min<std::size_t>(length, 200))), IsEmpty());
    }
}

TEST_F(StoryRule, AThinFloorHidesWhatIsUnderIt) {
    Build({Strip("trigger_once", 256, 0), Strip("trigger_once", 256, 102), Strip("trigger_once", 300, 96),
           Brushed("func_wall", {{64, -64, 100}, {512, 64, 102}})});
    EXPECT_THAT(Fly({{0, 0, 400}, {480, 0, 400}}), ElementsAre(1));
    EXPECT_THAT(Fly({{0, 0, 60}, {480, 0, 60}}), ElementsAre(0));
}

TEST_F(StoryRule, TheWalkerPassesUnderABeamAndBesideTrim) {
    Build({Strip("trigger_once", 200, 0)}, {Solid({{128, -64, 300}, {280, 64, 316}})});
    EXPECT_THAT(Fly({{0, 0, 500}, {480, 0, 500}}), ElementsAre(0));
    Build({Strip("trigger_once", 400, 0)}, {Solid({{32, 56, 300}, {512, 64, 316}})});
    EXPECT_THAT(Fly({{0, 47, 500}, {480, 47, 500}}), ElementsAre(0));
}

TEST_F(StoryRule, TheBottomOfAPitIsForThoseWhoGoDownToIt) {
    const std::vector<Source> entities{Strip("trigger_once", 1200, -512), Strip("trigger_once", 700, 40)};
    Build(entities);
    EXPECT_THAT(Fly({{0, 0, 300}, {1400, 0, 300}}), ElementsAre(1));
    EXPECT_THAT(Fly({{0, 0, 300}, {600, 0, 300}, {600, 0, -400}, {600, 0, 300}, {1400, 0, 300}}), ElementsAre(0));

    gamedata::Brush slope = Solid({{512, -64, -512}, {768, 64, 0}});
    const Vec3 normal = glm::normalize(Vec3{2, 0, 1});
    slope.shape = gamedata::PartBehind(slope.shape, {normal, glm::dot(normal, Vec3{512, 0, 0})});
    Build(entities, {slope});
    EXPECT_THAT(Fly({{0, 0, 300}, {1400, 0, 300}}), ElementsAre(1));
}

TEST_F(StoryRule, AFallIsExpectedOntoATriggerButNotThroughDeath) {
    Build({Strip("trigger_teleport", 200, 200), Strip("trigger_teleport", 400, 200),
           Strip("trigger_hurt", 400, 300, {{"dmg", "1000"}})});
    EXPECT_TRUE(ExpectsAFall(*triggers, {{200, 0, 600}}));
    EXPECT_FALSE(ExpectsAFall(*triggers, {{100, 0, 600}}));
    EXPECT_FALSE(ExpectsAFall(*triggers, {{400, 0, 600}}));
}

TEST_F(StoryRule, ALevelChangeIsParkedOnlyIfItIsSmallAndHangsInTheOpen) {
    const auto at = [](double x, double z) { return Brushed("trigger_changelevel", {{x, -8, z}, {x + 32, 8, z + 8}}); };
    Build({at(100, 600), at(100, 100), Strip("trigger_changelevel", 200, 600), at(1496, 0)},
          {Solid({{1400, -64, -256}, {1488, 64, 256}})});
    EXPECT_TRUE(IsParked(*triggers, 0));
    for (std::size_t other = 1; other < 4; ++other)
        EXPECT_FALSE(IsParked(*triggers, other)) << other;
    for (const char* wayUp : {"trigger_push", "func_ladder"}) {
        Build({at(100, 600), Strip(wayUp, 100, 0)});
        EXPECT_FALSE(IsParked(*triggers, 0)) << wayUp;
    }
}

TEST_F(StoryRule, ReadingAndFollowingAllocateNothing) {
    Build({Strip("trigger_once", 200, 0)});
    Shadow shadow;
    const auto before = AllocationCount();
    cues->Read(EntityTextIn(bytes));
    shadow.Arrive(*triggers, {{200, 0, 500}});
    const std::size_t count = shadow.Follow(*triggers, {{200, 0, 500}}).count;
    EXPECT_EQ(AllocationCount(), before);
    EXPECT_EQ(count, 1U);
}

TEST_F(StoryRule, TheSweepFindsNothingWrongWithTheRuleAndEachFaultOfABadOne) {
    Build({Strip("trigger_autosave", 200, 0), Strip("trigger_push", 300, 0), Strip("trigger_teleport", 400, 0),
           Strip("trigger_once", 900, -512)});
    const FlightReport good = FlyOver(map->Data(), AsJudgedBy(*cues));
    EXPECT_EQ(good.walked, 2);
    EXPECT_THAT(good.missed, IsEmpty());
    EXPECT_THAT(good.wronglySetOff, IsEmpty());
    EXPECT_THAT(good.left, ElementsAre(HasSubstr("trigger_teleport")));
    EXPECT_THAT(SweepAsIf("trigger_autosave", "func_wall").missed, ElementsAre(HasSubstr("trigger_autosave")));
    EXPECT_THAT(SweepAsIf("trigger_push", "trigger_once").wronglySetOff, ElementsAre(HasSubstr("a hazard")));
}

}  // namespace
}  // namespace hli::test::story
