#include "tools/sweep/sweep.h"
#include "common/movement/marks.h"

#include <iomanip>
#include <memory>
#include <random>

#include "client/core/launch.h"
#include "common/math/geometry.h"
#include "common/sticks/bindings.h"
#include "tools/bsp/map_limits.h"
#include "tools/decimal.h"
#include "tools/errors.h"
#include "tools/files.h"
#include "tools/host/host.h"
#include "tools/host/sdl_joysticks.h"
#include "tools/sweep/flights.h"
#include "tools/sweep/saw_meter.h"

namespace hli {

namespace {

namespace fs = std::filesystem;

constexpr int kWalkSeconds = 10;

struct Tally {
    int walks = 0;
    int sawed = 0;
    int stopped = 0;
    int ducked = 0;  // off the floor
    int fell = 0;

    int triggers = 0;
    int missed = 0;
    int left = 0;
    int wrong = 0;

    void Add(const Tally& other) {
        walks += other.walks;
        sawed += other.sawed;
        stopped += other.stopped;
        ducked += other.ducked;
        fell += other.fell;
        triggers += other.triggers;
        missed += other.missed;
        left += other.left;
        wrong += other.wrong;
    }
};

std::vector<fs::path> MapsIn(const Words& names) {
    std::vector<fs::path> maps;
    for (const std::string& name : names) {
        const fs::path path = fs::u8path(name);
        if (!fs::is_directory(path)) {
            maps.push_back(path);
            continue;
        }
        const std::size_t before = maps.size();
        for (const fs::directory_entry& entry : fs::directory_iterator(path)) {
            if (SameIgnoringCase(entry.path().extension().u8string(), ".bsp"))
                maps.push_back(entry);
        }
        if (maps.size() == before)
            throw Failure(name + ": has no .bsp file");
        std::sort(maps.begin() + static_cast<std::ptrdiff_t>(before), maps.end());
    }
    return maps;
}

class Walk {
public:
    Walk(Host& host, int framesPerSecond) : host_(host), framesPerSecond_(framesPerSecond) {}

    Tally Take(const Vec3& origin, float yaw) {
        host_.Respawn();
        host_.PlaceView({0, yaw, 0});
        host_.Teleport(origin);
        Hold("-forward; -duck", 0.2, [] {});

        Tally tally{1};
        SawMeter saw;
        Vec3 lastPlace = Player().body.origin;
        double stillSeconds = 0;
        Hold("+forward", kWalkSeconds, [&] {
            constexpr double kNowhere = 2;
            saw.Add(FromAngles(LoadAngles(host_.game.viewAngles.data())), host_.game.time);
            const bool hasMoved = glm::distance(lastPlace, Player().body.origin) > kNowhere;
            lastPlace = hasMoved ? Player().body.origin : lastPlace;
            stillSeconds = hasMoved || !IsOnFoot() ? 0 : stillSeconds + 1.0 / framesPerSecond_;
        });
        tally.sawed = saw.HasSawed();
        tally.stopped = stillSeconds > 1 && !IsAtSky() && !IsAtSomethingToUse();

        Hold("-forward", 1, [] {});
        tally.ducked = Player().body.onGround && !IsFloor(Player().surface);
        for (const char* command : {"+duck", "-duck"})
            Hold(command, tally.ducked, [&] { tally.fell |= !Player().body.onGround && IsOnFoot(); });
        return tally;
    }

private:
    const PlayerState& Player() const { return host_.Map()->Player(); }

    template <typename Watch>
    void Hold(const char* command, double seconds, const Watch& watch) {
        host_.console.Add(command);
        for (int frame = 0; frame < seconds * framesPerSecond_; ++frame) {
            host_.Frame(1.0F / static_cast<float>(framesPerSecond_));
            watch();
        }
    }

    // A swimmer or a player on a ladder climbs nothing.
    bool IsOnFoot() const {
        return Player().waterLevel < 2 &&
               !host_.Map()->World().LadderAt(Player().body.origin,
                                              Player().body.ducked ? Hull::Ducked : Hull::Standing);
    }

    bool IsAtSky() const {
        const Vec3& origin = Player().body.origin;
        for (int place = 0; place < 27; ++place) {
            const Vec3 way{place % 3 - 1, place / 3 % 3 - 1, place / 9 - 1};
            if (host_.Map()->World().HitsSky(origin, origin + way * Vec3{24, 24, 44}))
                return true;
        }
        return false;
    }

    // A walker pushes or uses these, and climbs them only by a jump.
    bool IsAtSomethingToUse() const {
        const bsp::MapWorld& world = host_.Map()->World();
        const Body& body = Player().body;
        for (const Vec3& way : {kForward, kLeft, -kForward, -kLeft}) {
            const int entity = world.Move(body.origin, body.origin + way * 2.0, HullOf(body)).entity;
            const std::string_view kind =
                entity > 0 ? world.Data().entities[static_cast<std::size_t>(entity)].Value("classname") : "";
            if (kind == "func_pushable" || IsControl(kind))
                return true;
        }
        return false;
    }

    Host& host_;
    int framesPerSecond_;
};

void WriteLine(std::ostream& report, const std::string& name, const Tally& tally) {
    report << std::left << std::setw(20) << name << std::right;
    for (const int count : {tally.walks, tally.sawed, tally.stopped, tally.ducked, tally.fell, tally.triggers,
                            tally.missed, tally.left, tally.wrong})
        report << std::setw(9) << count;
    report << std::endl;
}

Tally FlyOverMap(const bsp::Map& map, std::string_view bytes, const std::string& name, std::ostream* faults) {
    const auto cues = std::make_unique<Cues>();
    cues->Read(EntityTextIn(bytes));
    const FlightReport flights = FlyOver(map, AsJudgedBy(*cues));
    const auto count = [&](const char* fault, const std::vector<std::string>& lines) {
        for (const std::string& line : lines) {
            if (faults)
                *faults << fault << ": " << name << ": " << line << '\n';
        }
        return static_cast<int>(lines.size());
    };
    Tally tally;
    tally.triggers = flights.walked;
    tally.missed = count("missed", flights.missed);
    tally.left = count("left", flights.left);
    tally.wrong = count("wrong", flights.wronglySetOff);
    return tally;
}

Tally SweepMap(Host& host, const fs::path& map, const SweepOptions& options, std::ostream& report) {
    const std::string bytes = ReadFile(map, bsp::kMaxFileBytes);
    host.LoadMap(bytes, map.u8string());
    if (!host.IsHooked())
        throw Failure(options.client + ": has no movement hook; run hlinput install on its mod first");
    std::vector<bsp::Start> starts = bsp::FindStarts(host.Map()->World().Data().entities);
    EraseIf(starts, [&](const bsp::Start& start) {
        return host.Map()->World().ContentsAt(start.origin + kUp, Hull::Standing) == bsp::Contents::Solid;
    });

    std::mt19937 random(static_cast<unsigned>(options.seed));
    Tally tally =
        FlyOverMap(host.Map()->World().Data(), bytes, map.stem().u8string(), options.listsFaults ? &report : nullptr);
    for (std::size_t walk = 0; walk < static_cast<std::size_t>(options.walks) && !starts.empty(); ++walk) {
        const Vec3 origin = starts[walk % starts.size()].origin + kUp;
        const auto yaw = static_cast<float>(random() % 360);
        const Tally one = Walk(host, options.framesPerSecond).Take(origin, yaw);
        if (options.listsFaults && one.sawed + one.stopped + one.fell > 0)
            report << (one.stopped ? "stopped"
                       : one.fell  ? "fell"
                                   : "sawed")
                   << ": @map \"" << map.generic_u8string() << "\"; @origin " << Decimal(origin.x, 3) << ' '
                   << Decimal(origin.y, 3) << ' ' << Decimal(origin.z, 3) << "; @angles 0 " << yaw << " 0\n";
        tally.Add(one);
    }
    return tally;
}

}  // namespace

void Sweep(const SweepOptions& options, std::ostream& report) {
    if (options.walks < 0 || options.framesPerSecond < 10 || options.framesPerSecond > 1000)
        throw Failure("--walks must be 0 or more, and --fps from 10 to 1000");
    const std::vector<fs::path> maps = MapsIn(options.maps);
    const SdlJoysticks sdl(SdlJoysticks::Hardware::Hidden);
    Host host({fs::u8path(options.client), EngineKind::GoldSrc, {kNoSaveParm}, ".", [](const std::string&) {}});
    host.console.Add("+mlook; hli_mode wall\n" + options.config);
    host.console.Run();

    report << "map                     walks    sawed  stopped   ducked     fell triggers   missed     left    wrong\n";
    Tally total;
    for (const fs::path& map : maps) {
        const Tally tally = SweepMap(host, map, options, report);
        WriteLine(report, map.stem().u8string(), tally);
        total.Add(tally);
    }
    WriteLine(report, "all", total);
    if (total.walks == 0 && total.triggers == 0)
        throw Failure("no map has a start where a player fits, so nothing was measured");
    report << "A flier missed " << total.missed << " of the " << total.triggers
           << " triggers on a walker's way, was meant to leave " << total.left << ", and set off " << total.wrong
           << " wrongly.\n";
    if (total.walks > 0)
        report << "The view sawed in " << Decimal(100.0 * total.sawed / total.walks, 1) << "% of the walks.\n";
}

}  // namespace hli
