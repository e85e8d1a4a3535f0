// Round gravity on the generated planet, with plain walking.
#include "tools/gamedata/planet.h"

#include "tests/movement/scenes.h"
#include "tools/bsp/map_world.h"
#include "tools/bsp/read_map.h"

namespace hli::test {
namespace {

namespace planet = gamedata::planet;

class OnPlanet : public testing::TestWithParam<std::tuple<int, bool>> {
protected:
    static const bsp::MapWorld& World() {
        static const bsp::MapWorld world(bsp::ReadMap(gamedata::PlanetMap()).map.value());
        return world;
    }

    static Pilot Walker(const char* gravity, const Vec3& origin, double yaw = 0) {
        Pilot pilot(World(), Mode::Wall, origin, {0, yaw, 0}, std::get<0>(GetParam()));
        pilot.physics.rules.Set(Rule::Gravity, ParseRule(InfoOf(Rule::Gravity), gravity).value());
        pilot.physics.rules.Set(Rule::Climb, std::get<1>(GetParam()) ? 1.0 : 0.0);
        return pilot;
    }
};

INSTANTIATE_TEST_SUITE_P(MsecAndClimb, OnPlanet, testing::Combine(kFrameMsecs, testing::Bool()));

TEST_P(OnPlanet, ALapInAnyDirectionIsSmooth) {
    for (const double yaw : {0.0, 17.0, 45.0, 200.0}) {
        Pilot pilot = Walker(planet::kGravity, planet::kStart, yaw);
        pilot.Hold(1, kAhead);
        double degrees = 0;
        const double seconds = pilot.msec / 1000.0;
        for (double time = 0; degrees < 360; time += seconds) {
            const Vec3 before = pilot.body.origin - planet::kCentre;
            const Quat view = pilot.look.View();
            pilot.Frame(kAhead);
            degrees += DegreesBetween(before, pilot.body.origin - planet::kCentre);
            ASSERT_TRUE(pilot.body.onGround) << yaw << ' ' << degrees;
            ASSERT_LT(time, 9.5) << yaw;
            // The lap takes 8.5 seconds, so an even turn is 42 degrees a second.
            ASSERT_NEAR(DegreesBetween(view, pilot.look.View()) / seconds, 42, 6) << yaw << ' ' << degrees;
        }
    }
}

TEST_P(OnPlanet, AJumpIsAsHighAllRoundIt) {
    Pilot pilot = Walker(planet::kGravity, planet::kStart, 30);
    for (int place = 0; place < 6; ++place) {
        pilot.Hold(1.3, kAhead);
        pilot.Hold(1);
        const double before = glm::distance(pilot.body.origin, planet::kCentre);
        pilot.Frame({}, kJumpButton);
        pilot.HoldUntil({}, [&] { return glm::dot(pilot.body.velocity, pilot.last.surface) <= 0; });
        EXPECT_NEAR(glm::distance(pilot.body.origin, planet::kCentre) - before, 45, 0.5) << place;
        pilot.Hold(0.5);
    }
}

TEST_P(OnPlanet, TheRoomsStairsAreClimbedUpsideDown) {
    Pilot pilot = Walker("0 0 1", {800, -288, 37});
    pilot.Hold(1.5);
    EXPECT_LT(DegreesBetween(pilot.look.Up(), kDown), 0.01);
    pilot.look.AimAlong(kForward, {});
    ASSERT_TRUE(pilot.HoldUntil(kAhead, [&] { return pilot.body.origin.x > 1250; }));
    EXPECT_NEAR(pilot.body.origin.z, planet::kRoom.maxs.z - 64 - kStanding, 0.05);
    EXPECT_THAT(pilot.surfaces, testing::ElementsAre(kUp, kDown));
}

}  // namespace
}  // namespace hli::test
