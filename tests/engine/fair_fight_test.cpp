// What is drawn of a player against what can be hit, and a bullet against the crosshair. See bullet_probe.cpp.
// HLINPUT_PLAYER_MODEL may name another player.mdl, and HLINPUT_SCREENSHOTS a folder that is to get the pictures.
#include <iostream>

#include "tests/engine/hooked_game.h"
#include "tests/support/script_text.h"

namespace hli::test {
namespace {

namespace fs = std::filesystem;

// Pixels, summed over one or more pictures.
struct Overlap {
    double drawn = 0;
    double hit = 0;
    double both = 0;

    double PercentOfDrawnHit() const { return 100 * both / drawn; }
    double PercentOfHitsDrawn() const { return 100 * both / hit; }
};

class FairFight : public HookedTest {
protected:
    // A wall at x = 128, which is the end of a roof, and a slope beside them.
    void StartArena(bool hasVictim, bool printsTracers = false) {
        using namespace gamedata;
        const Vec3 normal{-0.6, 0, 0.8};
        const Convex slope = PartBehind(ConvexOf({{-400, 400, 0}, {128, 800, 400}}), {normal, 60});
        WriteMap(
            "arena", {Point("info_player_deathmatch", {-600, 0, 37})}, 0,
            {{ConvexOf({{128, -256, 0}, {256, 256, 400}})}, {ConvexOf({{-400, -256, 400}, {256, 256, 440}})}, {slope}});
        if (const char* model = std::getenv("HLINPUT_PLAYER_MODEL"))
            fs::copy_file(model, Game().ModFolder() / "models/player.mdl", fs::copy_options::overwrite_existing);
        AddHlinputRoundProbe(HLINPUT_BULLET_PROBE);

        victim = hasVictim ? &Game().AddPlayer() : nullptr;
        if (printsTracers)
            AddClientProbe(Game(), HLINPUT_TRACER_PROBE);
        XashLaunch launch;
        launch.map = "arena";
        launch.dedicatedServer = true;
        launch.config =
            "hli_hud 0; hud_draw 0; r_drawviewmodel 0; cl_bob 0; crosshair 0; r_shadows 0; gl_clear 1; gl_anisotropy "
            "1; gl_texture_nearest 1";
        launch.serverConfig = "mp_falldamage 0; sv_rollangle 0";
        Game().Start(launch);
        if (victim)
            Game().Join(*victim, launch);
    }

    void Put(XashClient& player, const Vec3& origin, const std::string& then) {
        WriteFile(Game().ModFolder() / "../probe_place.txt", Line("", origin.x, origin.y, origin.z));
        player.Command("impulse 75");
        player.WaitFrames(20);
        player.Command(then);
        player.WaitUntilStill();
    }

    static std::string LookAt(const Vec3& point) { return Line("hli_lookat", point.x, point.y, point.z); }

    // The picture and the bullets are of one frame, and the picture without the victim comes after.
    void Measure(const std::string& name, Overlap& sum) {
        const std::size_t from = Game().ServerLog().size();
        const auto shot = [&](const char* file) { return ReadFile(Game().ModFolder() / file, 1 << 20); };
        Game().Command(
            "impulse 71; screenshot with.bmp; wait; wait; wait\n"
            "r_drawentities 0; wait; wait; screenshot without.bmp; wait; wait; r_drawentities 1; wait");
        while (Game().ServerLog().find("hits written", from) == std::string::npos)
            Game().WaitFrames(5);
        const std::string with = shot("with.bmp");
        const std::string without = shot("without.bmp");
        const std::string hits = shot("../hits.txt");
        if (const char* folder = std::getenv("HLINPUT_SCREENSHOTS"))
            WriteFile(fs::path(folder) / (name + ".bmp"), with);

        for (std::size_t pixel = 0; pixel < hits.size(); ++pixel) {
            const std::size_t at = with.size() - (with.size() / hits.size()) * (320 * (pixel / 320 + 1) - pixel % 320);
            const bool isDrawn = with.compare(at, 3, without, at, 3) != 0;
            sum.drawn += isDrawn;
            sum.hit += hits[pixel] == '1';
            sum.both += isDrawn && hits[pixel] == '1';
        }
    }

    // The shooter hovers nearby, and the victim then creeps past. Stock's hitboxes do not swing with the legs, so the
    // moving figure is taken over a whole stride.
    std::array<Overlap, 2> StillAndMoving(const std::string& name, const Vec3& away) {
        constexpr double kStride = 64;
        const ViewPos seen = victim->WaitUntilStill();
        const Vec3 middle = seen.origin + FromAngles(seen.angles) * (kForward * (kStride / 2) - kUp * 16.0);
        Put(Game(), middle + glm::normalize(away) * 96.0, "hli_mode flight");
        // A model's legs come round to its heading only while it is drawn.
        Game().Command(LookAt(middle) + "\nr_norefresh 0");
        Game().WaitFrames(40);
        Overlap still, moving;
        Measure(name, still);
        victim->Command("cl_forwardspeed 20; +forward");
        while (glm::distance(victim->View().origin, seen.origin) < kStride)
            Measure(name + "-moving", moving);
        victim->Command("-forward; cl_forwardspeed 400");
        Game().Command("r_norefresh 1");
        for (const Overlap& sum : {still, moving}) {
            EXPECT_GT(sum.drawn, 500) << name;
            std::cout << name << ": " << sum.PercentOfDrawnHit() << "% of the drawn body is hit, and "
                      << sum.PercentOfHitsDrawn() << "% of the hits are on it\n";
        }
        return {still, moving};
    }

    void WalkVictimOnto(const Vec3& normal) {
        victim->Command("cl_forwardspeed 120; +forward");
        victim->WaitForView(
            [&](const ViewPos& view) { return DegreesBetween(FromAngles(view.angles) * kUp, normal) < 0.5; });
        victim->Command("-forward");
    }

    // How far the bullet is from the crosshair, on the view's own axes.
    Vec3 BulletInView() {
        const std::size_t from = Game().ServerLog().size();
        Game().Command("impulse 74");
        Game().WaitFrames(10);
        const ViewPos view = Game().View();
        const std::string log = Game().ServerLog();
        std::istringstream words(log.substr(log.find("bullet", from) + 6));
        Vec3 eye, direction;
        words >> eye.x >> eye.y >> eye.z >> direction.x >> direction.y >> direction.z;
        return glm::conjugate(FromAngles(view.angles)) * (eye + direction * 256.0 - view.origin);
    }

    XashClient* victim = nullptr;
};

TEST_P(FairFight, WhatIsDrawnCanBeHitInEveryAttitude) {
    StartArena(true);
    Put(*victim, {-200, 0, 37}, LookAt({9000, 0, 64}));
    const auto stock = StillAndMoving("stock", {1, -1, 0.3});
    const auto expectFair = [&](const std::string& name, const Vec3& away) {
        const auto posed = StillAndMoving(name, away);
        for (std::size_t moving = 0; moving < 2; ++moving) {
            EXPECT_GT(posed[moving].PercentOfDrawnHit(), stock[moving].PercentOfDrawnHit() - 5) << name << moving;
            EXPECT_GT(posed[moving].PercentOfHitsDrawn(), stock[moving].PercentOfHitsDrawn() - 5) << name << moving;
        }
    };
    victim->Command("hli_mode wall");
    expectFair("floor", {1, -1, 0.3});
    WalkVictimOnto(-kForward);
    expectFair("wall", {-0.3, -1, 1});
    WalkVictimOnto(-kUp);
    expectFair("ceiling", {-1, -1, -0.3});
    Put(*victim, {-160, 600, 37}, LookAt({9000, 600, 64}));
    WalkVictimOnto({-0.6, 0, 0.8});
    expectFair("slope", {0.62, -1, 0.84});
    victim->Command("hli_mode flight");
    Put(*victim, {-200, -600, 200}, LookAt({-200, 9000, 200}));
    victim->Command("+rollright");
    victim->WaitForView([](const ViewPos& view) { return view.angles.roll > 70; });
    victim->Command("-rollright");
    const Quat rolled = FromAngles(victim->WaitUntilStill().angles);
    expectFair("flight", rolled * Vec3{1, -1, 0.3});
}

TEST_P(FairFight, ABulletLandsOnTheCrosshairAsItDoesUpright) {
    StartArena(false);
    // Prediction lets a punch fade for as long as the lag happens to be.
    Game().Command("cl_nopred 1");

    const auto plainAndPunched = [&] {
        Game().WaitUntilStill();
        const Vec3 plain = BulletInView();
        Game().Command("impulse 72");
        Game().WaitFrames(20);
        const Vec3 punched = BulletInView();
        Game().Command("impulse 73");
        Game().WaitFrames(60);
        return std::array{plain, punched};
    };
    Put(Game(), {0, 0, 37}, LookAt({9000, 0, 64}));
    const auto upright = plainAndPunched();
    EXPECT_GT(DegreesBetween(upright[0], upright[1]), 1) << "the punch has not taken effect";
    victim = &Game();
    const auto expectAsUpright = [&](const char* name) {
        const auto posed = plainAndPunched();
        for (std::size_t punched = 0; punched < 2; ++punched) {
            std::cout << name << ": " << DegreesBetween(posed[punched], upright[punched]) << " degrees from upright\n";
            EXPECT_LT(DegreesBetween(posed[punched], upright[punched]), 0.5) << name << punched;
        }
    };
    Game().Command("hli_mode wall");
    WalkVictimOnto(-kForward);
    expectAsUpright("wall");
    WalkVictimOnto(-kUp);
    expectAsUpright("ceiling");
    Game().Command("hli_mode flight");
    Game().ViewsWhile("+rollright", 12);
    expectAsUpright("flight");
}

TEST_P(FairFight, AWatcherSeesATracerStartAtTheMuzzle) {
    StartArena(true, true);
    Put(Game(), {-200, -200, 37}, LookAt({0, 0, 64}));
    Put(*victim, {-200, 0, 37}, LookAt({9000, 0, 64}) + "; give weapon_9mmAR");
    victim->Command("weapon_9mmAR");
    victim->WaitFrames(90);
    // On the shooter's own axes, from their eye.
    const auto tracerStart = [&] {
        const ViewPos view = victim->WaitUntilStill();
        const std::size_t from = Game().Log().size();
        victim->Command("+attack");
        Game().WaitForLog("tracer ", from);
        victim->Command("-attack");
        const std::string log = Game().Log();
        Vec3 start;
        std::istringstream(log.substr(log.find("tracer ", from) + 7)) >> start.x >> start.y >> start.z;
        return glm::conjugate(FromAngles(view.angles)) * (start - view.origin);
    };
    constexpr Vec3 kMuzzle{16, -2, -4};
    const auto expectAtMuzzle = [&](const char* name) {
        const double distance = glm::distance(tracerStart(), kMuzzle);
        std::cout << name << ": " << distance << " units from the muzzle\n";
        EXPECT_LT(distance, 4) << name;
    };
    expectAtMuzzle("stock");
    victim->Command("hli_mode wall");
    WalkVictimOnto(-kForward);
    expectAtMuzzle("wall");
    WalkVictimOnto(-kUp);
    expectAtMuzzle("ceiling");
    victim->Command("hli_mode flight");
    victim->ViewsWhile("+rollright", 12);
    expectAtMuzzle("flight");
}

HLI_TEST_ROUTES(FairFight, "binary", "source");

}  // namespace
}  // namespace hli::test
