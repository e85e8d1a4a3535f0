#include "tools/sweep/flights.h"

#include <algorithm>
#include <set>

#include "tools/decimal.h"
#include "tools/sweep/floors.h"
#include "tools/sweep/map_triggers.h"

namespace hli {
namespace {

constexpr std::array<double, 3> kHeights{80, 256, 4096};

// The ducked hull goes wherever a ship does.
class Flier {
public:
    Flier(const MapTriggers& world, const Vec3& start) : world_(world), origin_(start) {
        shadow_.StandAt({start, Hull::Ducked});
    }

    const Vec3& Origin() const { return origin_; }

    void FlyTo(const Vec3& goal) {
        constexpr double kStep = 16;
        const Vec3 start = origin_;
        const int steps = static_cast<int>(glm::distance(start, goal) / (start.z == goal.z ? kStep : 4 * kStep)) + 1;
        for (int step = 1; step <= steps; ++step) {
            origin_ = start + (goal - start) * (static_cast<double>(step) / steps);
            for (const Cued& cued : shadow_.Follow(world_, {origin_, Hull::Ducked}))
                setOffBelow.try_emplace(cued.trigger, origin_);
            for (std::size_t trigger = 0; trigger < world_.TriggerCount(); ++trigger) {
                if (world_.Touches(trigger, origin_, Hull::Ducked))
                    touched.insert(trigger);
            }
        }
    }

    void RiseTo(double height) { FlyTo(world_.Move(origin_, {origin_.x, origin_.y, height}, Hull::Ducked).end); }

    std::map<std::size_t, Vec3> setOffBelow;  // and where the flier was
    std::set<std::size_t> touched;

private:
    const MapTriggers& world_;
    Shadow shadow_;
    Vec3 origin_;
};

class Survey {
public:
    Survey(bsp::Map map, const CueOfEntity& cueOf)
        : world_(WithTheWayOpen(std::move(map))),
          triggers_(world_, cueOf),
          kills_([this](const Vec3& origin) { return triggers_.KillsWalker(origin); }),
          floors_(world_, kills_) {}

    FlightReport Take() {
        for (std::size_t trigger = 0; trigger < triggers_.TriggerCount(); ++trigger) {
            if (triggers_.All()[trigger].kind == MapTriggers::Kind::Wanted)
                FlyAboveRoutesThrough(trigger);
        }
        FlyOffBrinks();
        return report_;
    }

private:
    using Route = std::vector<std::size_t>;

    const Vec3& At(std::size_t spot) const { return floors_.Spots()[spot].origin; }
    bool IsClear(const Vec3& start, const Vec3& end) const {
        return world_.Move(start, end, Hull::Ducked).fraction == 1;
    }
    Vec3 Above(std::size_t spot, double height) const { return {At(spot).x, At(spot).y, height}; }

    template <typename Item>
    static std::vector<Item> Spread(const std::vector<Item>& items, std::size_t most) {
        std::vector<Item> some;
        for (std::size_t at = 0; at < items.size(); at += items.size() / most + 1)
            some.push_back(items[at]);
        return some;
    }

    std::string Describe(std::size_t trigger, const Vec3& from) const {
        const std::size_t index = triggers_.All()[trigger].brush.entity;
        const bsp::Entity& entity = world_.Data().entities[index];
        const std::string target(entity.Value("target"));
        return std::string(entity.Value("classname")) + ' ' + std::string(entity.Value("model")) +
               (target.empty() ? "" : " for " + target) + ", from " + Decimal(from.x, 0) + ' ' + Decimal(from.y, 0) +
               ' ' + Decimal(from.z, 0);
    }

    // Routes that go on beyond the trigger, if any does, since a flier may cross it above a beam.
    std::vector<Route> RoutesThrough(std::size_t trigger) const {
        constexpr std::size_t kStepsBeyond = 4;
        constexpr std::size_t kLongestRoute = 48;
        constexpr std::size_t kMostRoutes = 12;
        const std::vector<Floors::Spot>& spots = floors_.Spots();
        std::vector<std::size_t> stepsSince(spots.size(), Floors::kNowhere);
        std::vector<std::size_t> within;
        std::vector<std::size_t> beyond;
        for (std::size_t spot = 0; spot < spots.size(); ++spot) {
            const std::size_t from = spots[spot].cameFrom;
            if (triggers_.TouchesWalker(trigger, At(spot))) {
                stepsSince[spot] = 0;
                within.push_back(spot);
            } else if (from != Floors::kNowhere && stepsSince[from] < kStepsBeyond) {
                stepsSince[spot] = stepsSince[from] + 1;
            }
            if (stepsSince[spot] == kStepsBeyond)
                beyond.push_back(spot);
        }
        std::vector<Route> routes;
        for (const std::size_t end : Spread(beyond.empty() ? within : beyond, kMostRoutes))
            routes.push_back(floors_.RouteTo(end, kLongestRoute));
        return routes;
    }

    // How many steps of the route the flier can make at this height, to be in plain sight of the walker again.
    std::size_t StepsAcross(const Route& route, std::size_t at, double height) const {
        constexpr std::size_t kMostStepsOutOfSight = 3;
        for (std::size_t to = at + 1; to < route.size() && to <= at + kMostStepsOutOfSight + 1; ++to) {
            if (!IsClear(Above(route[to - 1], height), Above(route[to], height)))
                break;
            if (height >= At(route[to]).z && IsClear(Above(route[to], height), At(route[to])))
                return to - at;
        }
        return 0;
    }

    // The flier keeps as high as they may, passes over what the walker passes under, and dips for lintels.
    Flier FlyAbove(const Route& route, double height) const {
        constexpr double kDip = 24;
        Flier flier(triggers_, At(route.front()));
        for (std::size_t at = 0;;) {
            flier.RiseTo(At(route[at]).z + height);
            if (at + 1 == route.size())
                return flier;
            double level = flier.Origin().z;
            const double lowest = std::max(At(route[at]).z, At(route[at + 1]).z);
            while (level > lowest && StepsAcross(route, at, level) == 0)
                level -= kDip;
            level = std::max(level, lowest);
            flier.FlyTo(Above(route[at], level));
            for (std::size_t steps = std::max<std::size_t>(StepsAcross(route, at, level), 1); steps > 0; --steps)
                flier.FlyTo(Above(route[++at], level));
        }
    }

    void FlyAboveRoutesThrough(std::size_t trigger) {
        const std::vector<Route> routes = RoutesThrough(trigger);
        report_.walked += routes.empty() ? 0 : 1;
        std::optional<Vec3> missedAt;
        for (const Route& route : routes) {
            for (const double height : kHeights) {
                const Flier flier = FlyAbove(route, height);
                JudgeWhatWasSetOff(flier, route.front());
                if (flier.setOffBelow.count(trigger) + flier.touched.count(trigger) == 0)
                    missedAt = flier.Origin();
            }
        }
        if (!missedAt)
            return;
        const Cue cue = triggers_.TriggerAt(trigger).cue;
        if (cue == Cue::Portal)
            report_.left.push_back(Describe(trigger, *missedAt) + ": no script opens it");
        else if (cue == Cue::Trap || cue == Cue::Death)
            report_.left.push_back(Describe(trigger, *missedAt) + ": its script only harms");
        else
            report_.missed.push_back(Describe(trigger, *missedAt));
    }

    void FlyOffBrinks() {
        constexpr std::size_t kMostBrinks = 300;
        constexpr double kLongestFlight = 1024;
        std::vector<std::pair<std::size_t, Vec3>> brinks;
        for (std::size_t spot = 0; spot < floors_.Spots().size(); ++spot) {
            for (const Vec3& way : floors_.Spots()[spot].brinks)
                brinks.emplace_back(spot, way);
        }
        for (const auto& [spot, way] : Spread(brinks, kMostBrinks)) {
            for (const double height : {kHeights[0], kHeights[1]}) {
                Flier flier(triggers_, At(spot));
                flier.RiseTo(At(spot).z + height);
                flier.FlyTo(world_.Move(flier.Origin(), flier.Origin() + way * kLongestFlight, Hull::Ducked).end);
                JudgeWhatWasSetOff(flier, spot);
            }
        }
    }

    // What is far below where the flight began, with no safe way down to it, lies at the bottom of a pit.
    bool IsInAPit(std::size_t trigger, std::size_t start) const {
        const double feet = At(start).z - HalfSize(Hull::Ducked).z;
        return triggers_.TriggerAt(trigger).maxs.z < feet - Floors::kSafeFall &&
               !floors_.Leads(start, [&](const Vec3& origin) { return triggers_.TouchesWalker(trigger, origin); });
    }

    void JudgeWhatWasSetOff(const Flier& flier, std::size_t start) {
        for (const auto& [trigger, from] : flier.setOffBelow) {
            const bool isHazard = triggers_.All()[trigger].kind != MapTriggers::Kind::Wanted;
            if (wrong_.count(trigger) == 0 && (isHazard || IsInAPit(trigger, start))) {
                wrong_.insert(trigger);
                report_.wronglySetOff.push_back(Describe(trigger, from) + (isHazard ? ": a hazard" : ": in a pit"));
            }
        }
    }

    bsp::MapWorld world_;
    MapTriggers triggers_;
    std::function<bool(const Vec3&)> kills_;
    Floors floors_;
    std::set<std::size_t> wrong_;
    FlightReport report_;
};

}  // namespace

FlightReport FlyOver(bsp::Map map, const CueOfEntity& cueOf) { return Survey(std::move(map), cueOf).Take(); }

}  // namespace hli
