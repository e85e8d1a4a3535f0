// The only way in which movement and cameras see the world.
#pragma once

#include "common/math/rotation.h"

namespace hli {

// Boxes that never rotate, about the traced point. Numbered as pmove's usehull.
enum class Hull { Standing = 0, Ducked = 1, Point = 2 };

inline constexpr int kNoEntity = -1;
inline constexpr int kWorldEntity = 0;

struct Trace {
    double fraction = 1;  // how much of the way was clear
    Vec3 end{0};          // as in the engine, 1/32 of a unit short of what was hit
    Vec3 normal{0};
    bool startSolid = false;
    bool allSolid = false;
    int entity = kNoEntity;
    bool climbable = true;  // false for a player, a monster or a brush with hli_climb 0
    bool door = false;      // it is about to get out of the way: see doors.h
    bool crate = false;     // it can be pushed
};

// Half-Life's.
inline Vec3 HalfSize(Hull hull) { return hull == Hull::Point ? Vec3{0} : Vec3{16, 16, hull == Hull::Ducked ? 18 : 36}; }

// Enough for a camera.
class LineTracer {
public:
    virtual Trace Move(const Vec3& start, const Vec3& end, Hull hull) const = 0;

protected:
    // A virtual one would make a mod's server need the sized operator delete, which old C++ runtimes lack.
    ~LineTracer() = default;
};

class Tracer : public LineTracer {
public:
    // Whether the first surface on this line is sky. The engine's clip hulls treat sky as plain solid.
    virtual bool HitsSky(const Vec3& start, const Vec3& end) const = 0;

    // Whether a button or a charger is in this box.
    virtual bool HasControlIn(const Vec3& /*mins*/, const Vec3& /*maxs*/) const { return false; }

    virtual Vec3 HalfSizeOf(Hull hull) const { return HalfSize(hull); }

protected:
    ~Tracer() = default;
};

}  // namespace hli
