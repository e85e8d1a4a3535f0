// Half-Life's own grenade and rocket, from a wall and from inverted flight. See bullet_probe.cpp.
#include <iostream>
#include <sstream>

#include "tests/engine/hooked_game.h"

namespace hli::test {
namespace {

class RealWeapons : public HookedTest {
protected:
    // On the axes of the view, from the eye.
    struct Flight {
        Vec3 launch{0};
        Vec3 lastPlace{0};  // while it still falls
    };

    Flight Fire(const std::string& weapon, const std::string& classname) {
        Game().Command("give " + weapon + "; give ammo_rpgclip");
        Game().WaitFrames(10);
        Game().Command(weapon);
        Game().WaitFrames(150);
        const ViewPos view = Game().WaitUntilStill();
        const std::size_t from = Game().Log().size();
        Game().Command("+attack; wait; wait; -attack");
        Game().WaitForLog("falls " + classname, from);
        Game().WaitFrames(40);

        const Quat in = glm::conjugate(FromAngles(view.angles));
        Flight flight;
        std::istringstream words(Game().Log().substr(from));
        for (std::string word; words >> word;) {
            Vec3 place{0}, velocity{0};
            if (word != classname ||
                !(words >> place.x >> place.y >> place.z >> velocity.x >> velocity.y >> velocity.z))
                continue;
            flight.launch = flight.launch == Vec3{0} ? in * velocity : flight.launch;
            flight.lastPlace = in * (place - view.origin);
        }
        std::cout << classname << " leaves at " << glm::length(flight.launch) << ", "
                  << DegreesBetween(flight.launch, kForward) << " degrees above the aim\n";
        return flight;
    }

    // A tower far above the floor, so that nothing is hit soon.
    void StartOnTower() {
        WriteMap("tower", {}, 3000, {{gamedata::ConvexOf({{-64, -64, 0}, {64, 64, 3000}})}});
        AddHlinputRoundProbe(HLINPUT_BULLET_PROBE);
        Start("sv_cheats 1; cl_bob 0; sv_rollangle 0; host_framerate 0.02", false, "tower");
        Game().Command("god; give item_suit; impulse 76");
    }
};

TEST_P(RealWeapons, AGrenadeThrownDownAWallLeavesAsOnAFloor) {
    StartOnTower();
    const Flight onFloor = Fire("weapon_handgrenade", "grenade");
    Game().WaitFrames(150);
    Game().Command("hli_mode wall; cl_forwardspeed 60; +forward");
    Game().WaitForView([](const ViewPos& view) { return view.origin.z < 2900; });
    Game().Command("-forward");
    ASSERT_GT(Game().WaitUntilStill().angles.pitch, 89);
    const Flight onWall = Fire("weapon_handgrenade", "grenade");
    EXPECT_GT(glm::length(onFloor.launch), 399);
    EXPECT_LT(glm::distance(onWall.launch, onFloor.launch), 1);
}

TEST_P(RealWeapons, ARocketFromRolledFlightTakesTheUprightOnesPath) {
    StartOnTower();
    Game().Command("hli_mode flight; +moveup");
    Game().WaitForView([](const ViewPos& view) { return view.origin.z > 3200; });
    Game().Command("-moveup");
    const Flight upright = Fire("weapon_rpg", "rpg_rocket");
    Game().Command("+rollright");
    Game().WaitForView([](const ViewPos& view) { return std::abs(view.angles.roll) > 120; });
    Game().Command("-rollright");
    Game().WaitFrames(300);
    const Flight rolled = Fire("weapon_rpg", "rpg_rocket");
    EXPECT_NEAR(DegreesBetween(upright.launch, kForward), 30, 0.1);
    EXPECT_LT(glm::distance(rolled.launch, upright.launch), 1);
    // It may start its motor a frame sooner or later, in which it goes 4.4 units.
    EXPECT_LT(glm::distance(rolled.lastPlace, upright.lastPlace), 5);
}

HLI_TEST_ROUTES(RealWeapons, "binary", "source");

}  // namespace
}  // namespace hli::test
