#include "tools/bsp/map_world.h"

#include <algorithm>
#include <glm/common.hpp>
#include <limits>
#include <utility>

#include "common/movement/trace.h"

namespace hli::bsp {
namespace {

bool FitsFloats(const Vec3& point) {
    constexpr double kLargest = std::numeric_limits<float>::max();
    return std::abs(point.x) <= kLargest && std::abs(point.y) <= kLargest && std::abs(point.z) <= kLargest;
}

bool IsNoMore(const Vec3& a, const Vec3& b) { return a.x <= b.x && a.y <= b.y && a.z <= b.z; }

template <typename Value>
Value ValueOr(const std::vector<Value>& values, int index, const Value& otherwise) {
    const auto at = static_cast<std::size_t>(index);
    return at < values.size() ? values[at] : otherwise;
}

Vec3 BeltOf(const Entity& entity) {
    constexpr int kOnlyForShowFlag = 1;
    constexpr double kUsualSpeed = 100;
    if (entity.Value("classname") != "func_conveyor" || entity.HasFlag(kOnlyForShowFlag))
        return Vec3{0};
    return MoveDirectionOf(entity) * (entity.Number("speed") != 0 ? entity.Number("speed") : kUsualSpeed);
}

}  // namespace

bool MapWorld::Bounds::Meets(const Bounds& other) const {
    return IsNoMore(mins, other.maxs) && IsNoMore(other.mins, maxs);
}

bool MapWorld::Bounds::Holds(const Bounds& other) const {
    return IsNoMore(mins, other.mins) && IsNoMore(other.maxs, maxs);
}

MapWorld::MapWorld(Map map)
    : map_(std::move(map)),
      trees_(map_),
      doorOfEntity_(map_.entities.size(), -1),
      beltOfEntity_(map_.entities.size(), Vec3{0}),
      isClimbable_(map_.entities.size(), true) {
    const EntityNames names(map_.entities);
    for (const BrushEntity& source : map_.brushEntities) {
        if (const auto brush = Spawn(map_, source, names))
            AddBrush(*brush);
    }
    for (const BrushEntity& source : map_.brushEntities)
        AddTrigger(source, names);
    brushesInRegion_.reserve(brushes_.size());
}

void MapWorld::AddBrush(const Brush& brush) {
    const Entity& entity = map_.entities[brush.entity];
    const Model& model = map_.models[brush.model];
    beltOfEntity_[brush.entity] = BeltOf(entity);
    brushes_.push_back(brush);
    Vec3 travel{0};
    if (brush.Blocks() && Door::IsOne(entity)) {
        const Door door(entity, model, brush);
        doorOfEntity_[brush.entity] = static_cast<int>(doors_.size());
        doors_.push_back({brushes_.size() - 1, door, door});
        brushes_.back() = door.Now();
        travel = door.Travel();
    }

    // A hull's corners can stick out of a model's box.
    constexpr double kMargin = 48;
    Bounds shape{model.mins, model.maxs};
    trees_.Enclose(brush.model, shape.mins, shape.maxs);
    if (brush.IsTurned() || entity.Value("classname") == kSwingingDoorClass) {
        const Vec3 radius{glm::length(glm::max(glm::abs(shape.mins), glm::abs(shape.maxs)))};
        shape = {-radius, radius};
    }
    const Vec3& origin = brushes_.back().origin;
    reaches_.push_back({origin + shape.mins + glm::min(travel, Vec3{0}) - kMargin,
                        origin + shape.maxs + glm::max(travel, Vec3{0}) + kMargin});
}

void MapWorld::AddTrigger(const BrushEntity& source, const EntityNames& names) {
    constexpr int kNoPlayersFlag = 2;
    const Entity& entity = map_.entities[source.entity];
    const std::string_view kind = entity.Value("classname");
    if ((kind != "trigger_multiple" && kind != "trigger_once") || entity.HasFlag(kNoPlayersFlag))
        return;
    const Model& model = map_.models[source.model];
    for (const std::size_t target : names.TargetsOf(entity)) {
        if (const int door = doorOfEntity_[target]; door >= 0)
            triggers_.push_back(
                {{source.origin + model.mins, source.origin + model.maxs}, static_cast<std::size_t>(door)});
    }
}

template <typename Visit>
void MapWorld::ForEachBrushNear(const Vec3& start, const Vec3& end, Hull hull, const Visit& visit) const {
    constexpr double kRegionMargin = 96;
    const Bounds path{glm::min(start, end) - HalfSize(hull), glm::max(start, end) + HalfSize(hull)};
    if (!region_ || !region_->Holds(path)) {
        region_ = {path.mins - kRegionMargin, path.maxs + kRegionMargin};
        brushesInRegion_.clear();
        for (std::size_t brush = 0; brush < reaches_.size(); ++brush) {
            if (reaches_[brush].Meets(*region_))
                brushesInRegion_.push_back(brush);
        }
    }
    for (const std::size_t brush : brushesInRegion_) {
        if (reaches_[brush].Meets(path))
            visit(brushes_[brush]);
    }
}

MapWorld::Hit MapWorld::HitOn(const Brush& brush, const Vec3& start, const Vec3& end, Hull hull, Sky sky) const {
    const TreeHit hit = trees_.Follow(brush.model, hull, sky, brush.Inward(start), brush.Inward(end));
    if (hit.fraction == 1)
        return {{1, end}};
    const Vec3 normal = brush.IsTurned() ? FromAngles(brush.angles) * hit.normal : hit.normal;
    return {{hit.fraction, start + (end - start) * hit.fraction, normal, hit.startSolid, hit.allSolid,
             static_cast<int>(brush.entity), isClimbable_[brush.entity], brush.isDoor},
            hit.blocker};
}

MapWorld::Hit MapWorld::FirstHit(const Vec3& start, const Vec3& end, Hull hull, Sky sky) const {
    if (!FitsFloats(start) || !FitsFloats(end))
        return {{0, start, Vec3{0}, true, true, kWorldEntity}, Contents::Solid};

    Hit first = HitOn(Brush{}, start, end, hull, sky);
    ForEachBrushNear(start, end, hull, [&](const Brush& brush) {
        if (!brush.Blocks() || first.trace.startSolid)
            return;
        const Hit hit = HitOn(brush, start, end, hull, sky);
        if (hit.trace.fraction < first.trace.fraction || hit.trace.startSolid)
            first = hit;
    });
    return first;
}

Trace MapWorld::Move(const Vec3& start, const Vec3& end, Hull hull) const {
    return FirstHit(start, end, hull, Sky::Open).trace;
}

Trace MapWorld::MoveAgainst(const Brush& brush, const Vec3& start, const Vec3& end, Hull hull) const {
    return HitOn(brush, start, end, hull, Sky::Open).trace;
}

bool MapWorld::HitsSky(const Vec3& start, const Vec3& end) const {
    return FirstHit(start, end, Hull::Point, Sky::Blocks).blocker == Contents::Sky;
}

bool MapWorld::Overlaps(const Brush& brush, const Vec3& point, Hull hull) const {
    return trees_.ContentsAt(brush.model, hull, brush.Inward(point)) != Contents::Empty;
}

Contents MapWorld::ContentsAt(const Vec3& point, Hull hull) const {
    if (!FitsFloats(point))
        return Contents::Solid;
    Contents contents = trees_.ContentsAt(0, hull, point);
    ForEachBrushNear(point, point, hull, [&](const Brush& brush) {
        const bool counts = brush.Blocks() || (brush.role == Role::Liquid && hull == Hull::Point);
        if (counts && contents != Contents::Solid && Overlaps(brush, point, hull))
            contents = brush.contents;
    });
    return contents;
}

const Brush* MapWorld::LadderAt(const Vec3& point, Hull hull) const {
    const Brush* ladder = nullptr;
    ForEachBrushNear(point, point, hull, [&](const Brush& brush) {
        if (!ladder && brush.role == Role::Ladder && Overlaps(brush, point, hull))
            ladder = &brush;
    });
    return ladder;
}

void MapWorld::Touch(int entity) {
    if (const int door = ValueOr(doorOfEntity_, entity, -1); door >= 0) {
        MovingDoor& moving = doors_[static_cast<std::size_t>(door)];
        moving.isCalled |= moving.door.OpensAtATouch();
        areDoorsIdle_ = false;
    }
}

Vec3 MapWorld::Advance(double seconds, const Vec3& player, Hull hull, int groundEntity) {
    const Bounds body{player - HalfSize(hull), player + HalfSize(hull)};
    for (const DoorTrigger& trigger : triggers_) {
        if (trigger.bounds.Meets(body)) {
            doors_[trigger.door].isCalled = true;
            areDoorsIdle_ = false;
        }
    }
    if (std::exchange(areDoorsIdle_, true))
        return player;

    Vec3 moved = player;
    for (MovingDoor& moving : doors_) {
        if (std::exchange(moving.isCalled, false))
            moving.door.Open(player);
        if (!moving.door.IsIdle()) {
            moved = MoveDoor(moving, seconds, moved, hull, groundEntity);
            areDoorsIdle_ = false;
        }
    }
    return moved;
}

Vec3 MapWorld::MoveDoor(MovingDoor& moving, double seconds, const Vec3& player, Hull hull, int groundEntity) {
    Brush& brush = brushes_[moving.brush];
    const Door before = moving.door;
    const Vec3 onDoor = brush.Inward(player);
    moving.door.Advance(seconds);
    brush = moving.door.Now();
    if (static_cast<int>(brush.entity) != groundEntity && !Overlaps(brush, player, hull))
        return player;

    // A rider who meets a wall is left behind, if there is room.
    for (const Vec3& place : {brush.Outward(onDoor), player}) {
        if (ContentsAt(place, hull) != Contents::Solid)
            return place;
    }
    moving.door = before;
    moving.door.Yield();
    brush = moving.door.Now();
    return player;
}

Vec3 MapWorld::BaseVelocity(int groundEntity) const { return ValueOr(beltOfEntity_, groundEntity, Vec3{0}); }

void MapWorld::Reset() {
    for (MovingDoor& moving : doors_) {
        moving.door = moving.atStart;
        moving.isCalled = false;
        brushes_[moving.brush] = moving.door.Now();
    }
}

}  // namespace hli::bsp
