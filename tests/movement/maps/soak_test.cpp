// Seeded random play in each mode. HLINPUT_SOAK_FRAMES sets its length, and HLINPUT_SOAK_MAP a map other than the
// course.
#include <cstdlib>
#include <iostream>

#include "tests/movement/scenes.h"
#include "tests/support/allocation_count.h"
#include "tests/support/random.h"
#include "tools/bsp/map_world.h"
#include "tools/bsp/read_map.h"
#include "tools/files.h"
#include "tools/gamedata/maps.h"

namespace hli::test {
namespace {

// Counts what the mover asks of the world.
class MeteredWorld final : public Tracer {
public:
    explicit MeteredWorld(const Tracer& world) : world_(world) {}

    Trace Move(const Vec3& start, const Vec3& end, Hull hull) const override {
        ++calls;
        return world_.Move(start, end, hull);
    }
    bool HitsSky(const Vec3& start, const Vec3& end) const override {
        ++calls;
        return world_.HitsSky(start, end);
    }

    mutable int calls = 0;

private:
    const Tracer& world_;
};

// Holds keys for a while, as a player does, and then changes its mind.
class RandomPlayer {
public:
    explicit RandomPlayer(Random& random) : random_(random) {}

    void PlayFrame(Pilot& pilot) {
        if (random_.Between(0, 700) < pilot.msec)
            ChangeMind(pilot);
        pilot.Frame(moves_, buttons_, turnRate_ * (pilot.msec / 1000.0));
    }

private:
    double Key(int odds) { return random_.OneIn(odds) ? random_.Between(-600, 600) : 0; }

    void ChangeMind(Pilot& pilot) {
        constexpr int kMsecs[] = {1, 4, 10, 10, 16, 33, 50, 100};
        pilot.msec = kMsecs[random_.Below(8)];
        moves_ = {random_.OneIn(4) ? Key(2) : 400, Key(3), Key(4)};
        turnRate_ = Angles{Key(3), Key(2), Key(3)} * 0.3;
        buttons_ = random_.OneIn(8) ? kJumpButton : 0;
        buttons_ |= random_.OneIn(6) ? kDuckButton : 0;
        buttons_ |= random_.OneIn(20) ? kUseButton : 0;
        if (random_.OneIn(20))
            pilot.SetMode(pilot.look.mode, !random_.OneIn(4));
        if (random_.OneIn(40))
            pilot.body.velocity += random_.Direction() * 1000.0;  // an explosion
    }

    Random& random_;
    Moves moves_;
    Angles turnRate_;
    unsigned buttons_ = 0;
};

bool IsOpen(const bsp::MapWorld& world, const Vec3& point) {
    const bsp::Contents contents = world.ContentsAt(point);
    return contents != bsp::Contents::Solid && contents != bsp::Contents::Sky;
}

// Somewhere that a player could fly to from `origin`, so that the soak sees all of a map and none of its outside.
Vec3 Wander(const bsp::MapWorld& world, Vec3 origin, Random& random) {
    for (int leg = 0; leg < 40; ++leg) {
        const Vec3 next =
            glm::mix(origin, world.Move(origin, origin + random.Direction() * 1000.0, Hull::Standing).end, 0.9);
        if (world.ContentsAt(next, Hull::Standing) != bsp::Contents::Solid)
            origin = next;
    }
    return origin;
}

// Whether some key, held for a second, gets the body 8 units away.
bool CanGetAway(const Pilot& pilot, const Tracer& world) {
    for (const unsigned buttons : {0U, kJumpButton, kDuckButton}) {
        for (int heading = 0; heading < 8; ++heading) {
            Pilot trial(world, pilot.look.mode, Vec3{0}, {heading % 2 == 0 ? -30.0 : 30.0, heading * 45.0, 0});
            trial.body = pilot.body;
            trial.body.jumpHeld = false;
            for (int frame = 0; frame < 100; ++frame) {
                trial.Frame(kAhead, buttons);
                if (glm::distance(trial.body.origin, pilot.body.origin) > 8)
                    return true;
            }
        }
    }
    return false;
}

const char* FaultOf(const Pilot& pilot, const bsp::MapWorld& world) {
    const Vec3& origin = pilot.body.origin;
    if (!std::isfinite(glm::length(origin + pilot.body.velocity)))
        return "the body is not finite";
    if (pilot.last.stuck || world.ContentsAt(origin, HullOf(pilot.body)) == bsp::Contents::Solid)
        return "the body is in solid";
    if (!IsOpen(world, origin))
        return "the body is out of the map";
    if (!IsOpen(world, pilot.Eye()) || world.Move(origin, pilot.Eye(), Hull::Point).fraction < 1)
        return "the eye is in a wall";
    return nullptr;
}

class Soak : public testing::TestWithParam<std::pair<Mode, Craft>> {};
INSTANTIATE_TEST_SUITE_P(Modes, Soak,
                         testing::Values(std::pair(Mode::Standard, Craft::Ship), std::pair(Mode::Flight, Craft::Ship),
                                         std::pair(Mode::Flight, Craft::Drift), std::pair(Mode::Flight, Craft::Plane),
                                         std::pair(Mode::Wall, Craft::Ship)));

TEST_P(Soak, NeverInSolidOutOfTheMapOrStuck) {
    const char* mapPath = std::getenv("HLINPUT_SOAK_MAP");
    const char* length = std::getenv("HLINPUT_SOAK_FRAMES");
    const long frames = length != nullptr ? std::atol(length) : 40000;
    ASSERT_GT(frames, 0) << "HLINPUT_SOAK_FRAMES is not a positive number";
    bsp::ReadResult read =
        bsp::ReadMap(mapPath != nullptr ? ReadFile(mapPath, bsp::kMaxFileBytes) : gamedata::CourseMap());
    if (!read.map)
        FAIL() << "the map " << read.cause;
    const bsp::MapWorld world(std::move(*read.map));
    const auto start = world.PlayerStart();
    if (!start)
        FAIL() << "the map has no start";

    const Mode mode = GetParam().first;
    Random random(static_cast<std::uint32_t>(mode));
    RandomPlayer player(random);
    const MeteredWorld metered(world);
    Vec3 place = start->origin + kUp;
    Pilot pilot(metered, mode, place);
    pilot.physics.rules.Set(Rule::Craft, static_cast<int>(GetParam().second));
    int mostTraces = 0;
    long allTraces = 0;
    long framesOffTheFloor = 0;
    for (long frame = 1; frame <= frames; ++frame) {
        const Body before = pilot.body;
        metered.calls = 0;
        player.PlayFrame(pilot);
        mostTraces = std::max(mostTraces, metered.calls);
        allTraces += metered.calls;
        framesOffTheFloor += pilot.last.surface.z < 0.7 ? 1 : 0;
        const auto where = [&] {
            return "frame " + std::to_string(frame) + ' ' + testing::PrintToString(pilot.body.origin);
        };
        ASSERT_STREQ(FaultOf(pilot, world), nullptr) << where();

        if (frame % 10 == 0) {
            const std::size_t allocations = AllocationCount();
            StepBody(before, pilot.command, pilot.physics, world);
            ASSERT_EQ(AllocationCount(), allocations) << where();
        }
        if (frame % 250 == 0) {
            ASSERT_TRUE(CanGetAway(pilot, world)) << where();
        }
        if (frame % 2000 == 0) {
            place = Wander(world, place, random);
            pilot.body = {place};
        }
    }

    EXPECT_LE(mostTraces, kMaxTracesPerStep);
    EXPECT_EQ(framesOffTheFloor > frames / 100, mode == Mode::Wall);
    std::cout << frames << " frames, " << framesOffTheFloor << " on walls and ceilings; traces a frame: mean "
              << static_cast<double>(allTraces) / static_cast<double>(frames) << ", most " << mostTraces << '\n';
}

}  // namespace
}  // namespace hli::test
