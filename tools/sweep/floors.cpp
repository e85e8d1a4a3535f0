#include "tools/sweep/floors.h"

#include <algorithm>

#include "common/math/geometry.h"
#include "common/text/words.h"

namespace hli {
namespace {

std::vector<Vec3> PlacesForWalkers(const std::vector<bsp::Entity>& entities) {
    std::vector<Vec3> places;
    for (const char* kind : {"info_player_start", "info_landmark", "info_teleport", "info_node", "item_", "weapon_"}) {
        for (const bsp::Entity& entity : entities) {
            if (StartsWith(entity.Value("classname"), kind) && entity.Value("classname") != "info_node_air")
                places.push_back(entity.Vector("origin"));
        }
    }
    const bsp::EntityNames names(entities);
    for (const bsp::Entity& entity : entities) {
        for (const std::size_t end : names.TargetsOf(entity)) {
            if (entity.Value("classname") == "trigger_teleport")
                places.push_back(entities[end].Vector("origin"));
        }
    }
    return places;
}

}  // namespace

bsp::Map WithTheWayOpen(bsp::Map map) {
    const auto givesWay = [&](const bsp::BrushEntity& brush) {
        const std::string_view kind = map.entities[brush.entity].Value("classname");
        return StartsWith(kind, "func_door") || kind == "momentary_door" || kind == "func_breakable" ||
               kind == "func_pushable" || kind == "func_wall_toggle";
    };
    map.brushEntities.erase(std::remove_if(map.brushEntities.begin(), map.brushEntities.end(), givesWay),
                            map.brushEntities.end());
    return map;
}

Floors::Floors(const bsp::MapWorld& world, const std::function<bool(const Vec3&)>& kills)
    : world_(world), kills_(kills) {
    constexpr double kAboveTheFloor = 20;
    constexpr double kLongestDrop = 8192;
    std::size_t done = 0;
    for (const Vec3& place : PlacesForWalkers(world.Data().entities)) {
        const Vec3 start = glm::round(place / kStride) * kStride * Vec3{1, 1, 0} + kUp * (place.z + kAboveTheFloor);
        const Trace down = world.Move(start, start - kUp * kLongestDrop, Hull::Ducked);
        if (!down.startSolid && IsFloor(down.normal) && !kills(down.end))
            SpotAt(down.end, kNowhere);
        for (; done < spots_.size(); ++done) {
            for (const Vec3& way : {kForward, kLeft, -kForward, -kLeft})
                StepFrom(done, way);
        }
    }
}

std::size_t Floors::SpotAt(const Vec3& origin, std::size_t cameFrom) {
    const std::array cell{std::lround(origin.x / kStride), std::lround(origin.y / kStride), std::lround(origin.z / 8)};
    const auto [found, isNew] = spotInCell_.try_emplace(cell, spots_.size());
    if (isNew)
        spots_.push_back({origin, cameFrom});
    return found->second;
}

// By a stride, a stair or a jump.
void Floors::StepFrom(std::size_t spot, const Vec3& way) {
    const Vec3 origin = spots_[spot].origin;
    for (const double rise : {0, 18, 45}) {
        const Vec3 top = world_.Move(origin, origin + kUp * rise, Hull::Ducked).end;
        const Trace across = world_.Move(top, top + way * kStride, Hull::Ducked);
        if (across.fraction < 1)
            continue;
        const Trace down = world_.Move(across.end, origin + way * kStride - kUp * kSafeFall, Hull::Ducked);
        if (down.fraction == 1 || kills_(down.end)) {
            spots_[spot].brinks.push_back(way);
        } else if (IsFloor(down.normal)) {
            const std::size_t next = SpotAt(down.end, spot);
            spots_[spot].next.push_back(next);
        }
        return;
    }
}

std::vector<std::size_t> Floors::RouteTo(std::size_t spot, std::size_t mostSteps) const {
    std::vector<std::size_t> route;
    for (; spot != kNowhere && route.size() < mostSteps; spot = spots_[spot].cameFrom)
        route.push_back(spot);
    std::reverse(route.begin(), route.end());
    return route;
}

bool Floors::Leads(std::size_t from, const std::function<bool(const Vec3&)>& isGoal) const {
    std::vector<bool> isSeen(spots_.size());
    for (std::vector<std::size_t> open{from}; !open.empty();) {
        const Spot& spot = spots_[open.back()];
        open.pop_back();
        if (isGoal(spot.origin))
            return true;
        for (const std::size_t next : spot.next) {
            if (!isSeen[next])
                open.push_back(next);
            isSeen[next] = true;
        }
    }
    return false;
}

}  // namespace hli
