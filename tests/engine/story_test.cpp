// hli_story, on generated maps whose entities are laid out as the campaign's are.
#include "tests/engine/hooked_game.h"

namespace hli::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Story : public HookedTest {
protected:
    static gamedata::Brush Solid(const gamedata::Box& box) { return {gamedata::ConvexOf(box)}; }
    static Entity Named(const char* classname, const Vec3& origin, const char* name, Keys keys = {}) {
        keys.emplace_back("targetname", name);
        return Point(classname, origin, keys);
    }
    static Entity Strip(const char* classname, double x, const Keys& keys = {}) {
        return Box(classname, {{x, -512, 0}, {x + 8, 512, 4}}, keys);
    }

    // At a fixed step, so that a number of frames is a distance.
    void StartIn(const char* map, const std::string& mode) {
        StartHooked("host_framerate 0.02; fps_max 200; hli_mode " + mode, false, map);
    }
    ViewPos Hold(const std::string& key, int views) {
        Game().ViewsWhile(key, views);
        return Game().WaitUntilStill();
    }
    void ChangeLevelBy(const std::string& key) {
        const std::size_t from = Game().Log().size();
        Game().Command("+" + key);
        Game().WaitForLog("client connected at", from);
        Game().Command("-" + key);
    }
    void SaveAndLoad() {
        Game().Command("save story");
        Game().WaitFrames(20);
        Game().LoadLevel("load story");
        Game().WaitUntilStill();
    }

    // A script opens a teleport that fills the lower part of the room. It ends in the air, above a second one.
    static std::vector<Entity> Cascade(const Entity& starter) {
        return {starter,
                Named("trigger_relay", Vec3{64}, "begin", {{"target", "open"}}),
                Named("multisource", Vec3{64}, "open"),
                Box("trigger_teleport", {{-512, -512, 0}, {1024, 512, 300}}, {{"master", "open"}, {"target", "hold"}}),
                Named("info_target", {-2000, 0, 900}, "hold"),
                Box("trigger_teleport", {{-2064, -64, 600}, {-1936, 64, 800}}, {{"target", "end"}}),
                Named("info_target", kEnd, "end")};
    }
    static constexpr Vec3 kEnd{0, 3000, 0};
    static bool IsAtTheEnd(const ViewPos& view) { return glm::distance(view.origin, kEnd) < 600; }
};

TEST_P(Story, AFlierHighInTheChamberIsTakenAndFallsIntoTheNextTeleportAlsoAfterLoading) {
    WriteMap("chamber", Cascade(Strip("trigger_once", 200, {{"target", "begin"}})));
    StartIn("chamber", "flight");
    ASSERT_GT(Hold("+moveup", 40).origin.z, 600);
    SaveAndLoad();
    Game().ViewsWhile("+forward", 16);
    Game().WaitForView(IsAtTheEnd);
    EXPECT_GT(Hold("+moveup", 20).origin.z, 200) << "the fall has not ended";
}

TEST_P(Story, AClimberHighOnTheWallIsTakenToo) {
    WriteMap("chamber", Cascade(Box("trigger_once", {{0, -512, 700}, {128, 512, 708}}, {{"target", "begin"}})), 0,
             {Solid({{128, -512, 0}, {256, 512, 2048}})});
    StartIn("chamber", "wall");
    Game().Command("+forward");
    Game().WaitForView([](const ViewPos& view) { return view.origin.y > 2000; });
}

TEST_P(Story, AThinTriggerOnTheFloorSetsAFliersGravityUnlessTheRuleIsOff) {
    WriteMap("xen", {Strip("trigger_gravity", 200, {{"gravity", ".25"}})});
    StartIn("xen", "flight");
    const auto fallAfterCrossing = [&] {
        Hold("+moveup", 30);
        const double top = Hold("+forward", 20).origin.z;
        return top - Game().ViewsWhile("+score; hli_mode standard", 10).back().origin.z;
    };
    const double light = fallAfterCrossing();
    Game().Command("hli_story 0; hli_mode flight");
    Game().LoadLevel("map xen");
    EXPECT_NEAR(light / fallAfterCrossing(), 0.25, 0.05);
}

TEST_P(Story, WhatLiesInAPitOrHarmsIsLeftAloneAlsoAfterLoading) {
    constexpr double kRim = 512;
    WriteMap("pit",
             {Box("trigger_push", {{100, -512, kRim}, {150, 512, kRim + 8}}, {{"angle", "90"}, {"speed", "900"}}),
              Box("trigger_hurt", {{150, -512, kRim}, {200, 512, kRim + 8}}, {{"dmg", "1000"}}),
              Box("trigger_teleport", {{256, -512, 0}, {4000, 512, 64}}, {{"targetname", "net"}, {"target", "end"}}),
              Named("info_target", kEnd, "end")},
             kRim, {Solid({{-256, -512, 0}, {256, 512, kRim}})});
    StartIn("pit", "flight");
    const double height = Hold("+moveup", 6).origin.z;
    Hold("+forward", 30);
    SaveAndLoad();
    const ViewPos over = Hold("+forward", 5);
    EXPECT_GT(over.origin.x, 500);
    EXPECT_NEAR(over.origin.y, 0, 1);
    EXPECT_NEAR(over.origin.z, height, 1);
    Game().Command("+movedown");
    Game().WaitForView([](const ViewPos& view) { return view.origin.y > 2000; });
}

TEST_P(Story, ALevelChangeBelowIsTakenOnceAndTheFlierArrivesWhereThereIsRoom) {
    const Entity landmark = Named("info_landmark", {200, 0, 32}, "mark");
    const auto wayTo = [](const char* map) {
        return Box("trigger_changelevel", {{200, -512, 0}, {2000, 512, 8}}, {{"map", map}, {"landmark", "mark"}});
    };
    WriteMap("first", {landmark, wayTo("second"),
                       Box("trigger_transition", {{0, -512, 0}, {2000, 512, 96}}, {{"targetname", "mark"}})});
    // The way back is under the place of arrival, and the ceiling is lower.
    WriteMap("second", {landmark, wayTo("first")}, 0, {Solid({{-512, -512, 300}, {4000, 512, 2048}})});
    StartIn("first", "flight");
    ASSERT_GT(Hold("+moveup", 30).origin.z, 400);
    ChangeLevelBy("forward");
    const std::size_t arrived = Game().Log().size();
    EXPECT_NEAR(Game().WaitUntilStill().origin.z, 280, 20);
    Game().WaitFrames(50);
    EXPECT_THAT(Game().Log().substr(arrived), Not(HasSubstr("client connected at")));

    Game().Command("+back");
    Game().WaitForView([](const ViewPos& view) { return view.origin.x < 150; });
    Game().Command("-back");
    ChangeLevelBy("forward");
}

TEST_P(Story, AScriptThatChangesTheLevelFindsTheFlierInItsPortal) {
    const Entity landmark = Named("info_landmark", {200, 0, 32}, "mark");
    WriteMap("first", {landmark, Strip("trigger_once", 200, {{"target", "change"}, {"delay", "0.2"}}),
                       Box("trigger_transition", {{0, -512, 0}, {600, 512, 96}}, {{"targetname", "mark"}}),
                       Box("trigger_changelevel", {{-16, -16, 400}, {16, 16, 416}},
                           {{"targetname", "change"}, {"map", "second"}, {"landmark", "mark"}})});
    WriteMap("second", {landmark, Strip("trigger_changelevel", -600, {{"map", "first"}, {"landmark", "mark"}})});
    StartIn("first", "flight");
    const std::size_t started = Game().Log().size();
    ASSERT_GT(Hold("+moveup", 40).origin.z, 600);
    ASSERT_THAT(Game().Log().substr(started), Not(HasSubstr("CHANGE LEVEL"))) << "by the one that is out of reach";
    ChangeLevelBy("forward");
    EXPECT_NEAR(Game().WaitUntilStill().origin.z, 64, 20);
}

TEST_P(Story, MultiplayerHasNone) {
    WriteMap("chamber", Cascade(Strip("trigger_once", 400, {{"target", "begin"}})));
    StartHooked("hli_mode flight", true, "chamber");
    Hold("+moveup", 10);
    Game().Command("+forward");
    EXPECT_LT(Game().WaitForView([](const ViewPos& view) { return view.origin.x > 900 || IsAtTheEnd(view); }).origin.y,
              600);
}

HLI_TEST_ROUTES(Story, "binary", "source");

}  // namespace
}  // namespace hli::test
