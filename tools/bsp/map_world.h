#pragma once

#include <optional>
#include <vector>

#include "common/movement/trace.h"
#include "tools/bsp/map.h"

namespace hli::bsp {

// Collision with a map's world and fixed solid brush entities. Only the constructor allocates.
class MapWorld final : public Tracer {
public:
    explicit MapWorld(Map map);

    // As the engine's player trace: one that starts in solid goes nowhere, and a point passes through sky brushes.
    // Trace::entity is an index into Map::entities. An end or start that no float can hold counts as solid.
    Trace Move(const Vec3& start, const Vec3& end, Hull hull) const override;
    bool HitsSky(const Vec3& start, const Vec3& end) const override;

    // Solid wherever the hull does not fit, else what the world has there. Only a point finds water or sky.
    Contents ContentsAt(const Vec3& point, Hull hull = Hull::Point) const;

    std::optional<Start> PlayerStart() const { return FindStart(map_.entities); }
    const Map& Data() const { return map_; }

private:
    Map map_;
    std::vector<BrushEntity> solids_;  // the world comes first
};

}  // namespace hli::bsp
