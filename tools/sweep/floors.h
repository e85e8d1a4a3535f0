// Everywhere that a walker can go on a map, found by trying each step. It knows nothing of the story's rule.
#pragma once

#include <functional>
#include <map>
#include <vector>

#include "tools/bsp/map_world.h"

namespace hli {

// With every door open and everything breakable broken.
bsp::Map WithTheWayOpen(bsp::Map map);

class Floors {
public:
    static constexpr double kStride = 32;
    // From this height a stock player lands at 580 units a second, above which a fall hurts.
    static constexpr double kSafeFall = 580.0 * 580 / (2 * 800);
    static constexpr std::size_t kNowhere = ~std::size_t{0};

    struct Spot {
        Vec3 origin{0};  // of the ducked hull
        std::size_t cameFrom = kNowhere;
        std::vector<std::size_t> next = {};
        std::vector<Vec3> brinks = {};  // directions in which a step would be a fall that hurts
    };

    // Walks out from the starts, landmarks and teleports' ends, and from wherever the mapper put an item or a monster's
    // waypoint, since lifts and ladders lead there.
    Floors(const bsp::MapWorld& world, const std::function<bool(const Vec3&)>& kills);

    const std::vector<Spot>& Spots() const { return spots_; }
    // The last steps of the way to a spot.
    std::vector<std::size_t> RouteTo(std::size_t spot, std::size_t mostSteps) const;
    bool Leads(std::size_t from, const std::function<bool(const Vec3&)>& isGoal) const;

private:
    std::size_t SpotAt(const Vec3& origin, std::size_t cameFrom);
    void StepFrom(std::size_t spot, const Vec3& way);

    const bsp::MapWorld& world_;
    const std::function<bool(const Vec3&)>& kills_;
    std::vector<Spot> spots_;
    std::map<std::array<long, 3>, std::size_t> spotInCell_;
};

}  // namespace hli
