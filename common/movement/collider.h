#pragma once

#include <array>
#include <optional>

#include "common/math/geometry.h"
#include "common/movement/body.h"

namespace hli {

// How often one move may hit something and go on.
inline constexpr int kMaxBumps = 5;

// A client knows an entity's place only to an eighth of a unit on each axis, so it can find a rider this deep in it.
inline constexpr double kEntityRounding = 0.25;

// The engines keep an origin in floats, so that is where it must be free.
Vec3 RoundedToFloat(const Vec3& v);

inline bool Hit(const Trace& trace) { return trace.fraction < 1 && !trace.startSolid; }

// The planes that a move has met.
class ClipPlanes {
public:
    void Add(const Vec3& normal) { normals_[count_++] = normal; }
    void Clear() { count_ = 0; }

    // What is left of v that goes into none of them. It is never longer than v.
    Vec3 Clip(const Vec3& v) const;

private:
    bool Admits(const Vec3& v) const;

    std::array<Vec3, kMaxBumps> normals_{};
    std::size_t count_ = 0;
};

// A way on for a body that has hit a face.
class WayPast {
public:
    // Moves the body to where it can go on, perhaps in its other hull, or returns false.
    virtual bool Take(Body& body, const Trace& face, const Vec3& travel) = 0;

protected:
    ~WayPast() = default;
};

// One hull in the world, and a record of what it has touched.
class Collider {
public:
    Collider(const Tracer& world, Hull hull, Touches& touches, const Vec3& gravitysUp = kUp)
        : up(gravitysUp), world_(world), hull_(hull), touches_(touches) {}

    Vec3 up;  // against gravity

    // Whether gravity presses a body to a face with this normal.
    bool IsFloor(const Vec3& normal) const { return IsGentle(normal, up); }

    // A cast that starts in solid goes nowhere.
    Trace Cast(const Vec3& start, const Vec3& offset) const;

    // Goes on with what is left of a cast that has hit, along the face.
    Trace Glance(const Trace& hit, const Vec3& offset) const;

    // Looks this far down for ground, past a leaning wall at whose foot the hull stands. At most 2 traces.
    Trace CastDown(const Vec3& start, const Vec3& above, double depth) const;

    // Whether the face that the hull has hit is sky.
    bool IsSky(const Trace& hit) const;

    // Whether a button or a charger is on that face, or set into it, in front of the hull.
    bool FacesControl(const Trace& hit) const;

    // Runs `move`, which moves the body, and sees that it starts and ends in the open. Returns false, with the body as
    // it was, if it is too deep in solid. Usually this costs no trace, since the move's own have shown as much.
    template <typename Move>
    bool MoveFreely(Body& body, const Move& move) {
        body.origin = RoundedToFloat(body.origin);
        Body start = body;
        firstCast_ = lastFree_ = std::nullopt;
        move();
        if (firstCast_ != start.origin) {
            const auto spot = FreeSpotNear(start.origin);
            if (spot != start.origin) {
                body = start;
                touches_.count = 0;
                if (!spot)
                    return false;
                body.origin = start.origin = *spot;
                move();
            }
        }
        body.origin = FreeSpotNear(body.origin).value_or(start.origin);
        return true;
    }

    // The origin itself, or a spot a fraction of a unit from it: rounding can leave a hull just inside a plane.
    // At most 18 traces.
    std::optional<Vec3> FreeSpotNear(const Vec3& origin) const;

    // Moves at the speed `travel` along whatever is in the way, and clips the body's velocity to match.
    void Slide(Body& body, Vec3 travel, double seconds, WayPast* way = nullptr);

    void NoteTouch(const Trace& hit, const Vec3& velocity);

    bool HasMetFloor() const { return hasMetFloor_; }

    // Added to the cast after a hit, so that rounding cannot make a move along the plane hit it again.
    static Vec3 Clearance(const Trace& hit) { return hit.normal / 128.0; }

private:
    const Tracer& world_;
    Hull hull_;
    Touches& touches_;

    // What the casts so far have shown to be free.
    mutable std::optional<Vec3> firstCast_;
    mutable std::optional<Vec3> lastFree_;
    bool hasMetFloor_ = false;
};

}  // namespace hli
