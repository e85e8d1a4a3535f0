#pragma once

#include <optional>
#include <vector>

#include "common/movement/trace.h"
#include "tools/bsp/brushes.h"
#include "tools/bsp/door.h"
#include "tools/bsp/hull_trees.h"

namespace hli::bsp {

// A map's world and brush entities, as a player meets them. Doors open and close; all else stays where a level starts
// with it. Only the constructor allocates. An entity is known by its index into Map::entities. For one thread only.
class MapWorld final : public Tracer {
public:
    explicit MapWorld(Map map);

    // As the engine's player trace: one that starts in solid goes nowhere, and a point passes through sky brushes.
    // An end or start that no float can hold counts as solid.
    Trace Move(const Vec3& start, const Vec3& end, Hull hull) const override;
    bool HitsSky(const Vec3& start, const Vec3& end) const override;

    // Solid wherever the hull does not fit, else what is there. Only a point finds water or sky.
    Contents ContentsAt(const Vec3& point, Hull hull = Hull::Point) const;

    // Without the world. Their number and order never change.
    const std::vector<Brush>& Brushes() const { return brushes_; }
    bool Overlaps(const Brush& brush, const Vec3& point, Hull hull) const;
    // Against this brush alone, whatever its role.
    Trace MoveAgainst(const Brush& brush, const Vec3& start, const Vec3& end, Hull hull) const;
    // The first that the hull overlaps, or null.
    const Brush* LadderAt(const Vec3& point, Hull hull) const;

    void MakeUnclimbable(std::size_t entity) { isClimbable_[entity] = false; }

    // The player has touched this entity. Any number is safe to pass.
    void Touch(int entity);
    // Fires the triggers of doors and moves the doors. Returns the player's origin, as they have carried or pushed it.
    Vec3 Advance(double seconds, const Vec3& player, Hull hull, int groundEntity);
    // What a conveyor adds to its rider's velocity.
    Vec3 BaseVelocity(int groundEntity) const;
    // Every door goes back to how the level starts.
    void Reset();

    std::optional<Start> PlayerStart() const { return FindStart(map_.entities); }
    const Map& Data() const { return map_; }

private:
    struct Bounds {
        Vec3 mins{0};
        Vec3 maxs{0};

        bool Meets(const Bounds& other) const;
        bool Holds(const Bounds& other) const;
    };

    struct MovingDoor {
        std::size_t brush;
        Door atStart;
        Door door;
        bool isCalled = false;  // by a touch or a trigger, since the last frame
    };

    struct DoorTrigger {
        Bounds bounds;
        std::size_t door;
    };

    struct Hit {
        Trace trace;
        Contents blocker = Contents::Empty;
    };

    void AddBrush(const Brush& brush);
    void AddTrigger(const BrushEntity& source, const EntityNames& names);
    template <typename Visit>
    void ForEachBrushNear(const Vec3& start, const Vec3& end, Hull hull, const Visit& visit) const;
    Hit HitOn(const Brush& brush, const Vec3& start, const Vec3& end, Hull hull, Sky sky) const;
    Hit FirstHit(const Vec3& start, const Vec3& end, Hull hull, Sky sky) const;
    Vec3 MoveDoor(MovingDoor& moving, double seconds, const Vec3& player, Hull hull, int groundEntity);

    Map map_;
    HullTrees trees_;
    std::vector<Brush> brushes_;
    std::vector<Bounds> reaches_;  // everywhere that each brush can be
    std::vector<MovingDoor> doors_;
    std::vector<DoorTrigger> triggers_;
    std::vector<int> doorOfEntity_;  // or -1
    std::vector<Vec3> beltOfEntity_;
    std::vector<bool> isClimbable_;  // by entity
    bool areDoorsIdle_ = true;

    // Traces come in runs about one player, so the brushes near the last are kept for the next.
    mutable std::optional<Bounds> region_;
    mutable std::vector<std::size_t> brushesInRegion_;
};

}  // namespace hli::bsp
