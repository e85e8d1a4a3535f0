// The brush entities that a player meets, where the stock game puts them at the start of a level.
#pragma once

#include <optional>

#include "tools/bsp/map.h"

namespace hli::bsp {

enum class Role { Solid, Crate, Ladder, Liquid };

struct Brush {
    std::size_t entity = 0;
    std::size_t model = 0;
    Vec3 origin{0};
    Angles angles;
    Role role = Role::Solid;
    Contents contents = Contents::Solid;  // of a liquid
    bool isDoor = false;                  // a server would mark it: see common/movement/doors.h

    bool Blocks() const { return role == Role::Solid || role == Role::Crate; }
    bool IsTurned() const { return angles.pitch != 0 || angles.yaw != 0 || angles.roll != 0; }

    // Between the world's axes and the model's.
    Vec3 Inward(const Vec3& point) const {
        return IsTurned() ? glm::conjugate(FromAngles(angles)) * (point - origin) : point - origin;
    }
    Vec3 Outward(const Vec3& point) const { return origin + FromAngles(angles) * point; }
};

// Nothing for one that a player passes through unhindered, such as a trigger. A door is at its place in the file.
std::optional<Brush> Spawn(const Map& map, const BrushEntity& source, const EntityNames& names);

}  // namespace hli::bsp
