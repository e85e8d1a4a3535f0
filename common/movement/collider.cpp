#include "common/movement/collider.h"

#include <glm/common.hpp>

namespace hli {

Vec3 RoundedToFloat(const Vec3& v) {
    float stored[3];
    StoreVector(v, stored);
    return LoadVector(stored);
}

bool ClipPlanes::Admits(const Vec3& v) const {
    constexpr double kRoundingNoise = 1e-3;
    for (std::size_t i = 0; i < count_; ++i) {
        if (glm::dot(v, normals_[i]) < -kRoundingNoise)
            return false;
    }
    return true;
}

Vec3 ClipPlanes::Clip(const Vec3& v) const {
    if (Admits(v))
        return v;
    for (std::size_t i = 0; i < count_; ++i) {
        const Vec3 alongFace = AlongPlane(v, normals_[i]);
        if (glm::dot(v, normals_[i]) < 0 && Admits(alongFace))
            return alongFace;
    }
    for (std::size_t i = 0; i < count_; ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            const Vec3 crease = DirectionOf(glm::cross(normals_[i], normals_[j]));
            const Vec3 alongCrease = crease * glm::dot(v, crease);
            if (crease != Vec3{0} && Admits(alongCrease))
                return alongCrease;
        }
    }
    return Vec3{0};
}

Trace Collider::Cast(const Vec3& start, const Vec3& offset) const {
    const Vec3 from = RoundedToFloat(start);
    const Vec3 to = RoundedToFloat(start + offset);
    Trace trace = world_.Move(from, to, hull_);
    if (trace.startSolid || trace.allSolid) {
        trace.startSolid = true;
        trace.fraction = 0;
        trace.end = start;
        return trace;
    }

    if (!lastFree_)
        firstCast_ = from;
    if (trace.fraction < 1) {
        // The engines' normals are floats, and the arcs between surfaces need unit vectors.
        trace.normal = DirectionOf(trace.normal);
        // A hull that rests on a face stays exactly where it is known to be free.
        constexpr double kRoundingNoise = 1e-3;
        if (glm::distance(trace.end, from) < kRoundingNoise)
            trace.end = from;
        lastFree_ = from;
    } else {
        lastFree_ = trace.end = to;
    }
    return trace;
}

Trace Collider::Glance(const Trace& hit, const Vec3& offset) const {
    return Cast(hit.end, AlongPlane(offset * (1 - hit.fraction), hit.normal) + Clearance(hit));
}

Trace Collider::CastDown(const Vec3& start, const Vec3& above, double depth) const {
    const Trace first = Cast(start, -above * depth);
    if (!Hit(first) || IsGentle(first.normal, above))
        return first;
    const Trace second = Glance(first, -above * depth);
    constexpr double kAtTheFoot = 0.5;
    const bool found =
        Hit(second) && IsGentle(second.normal, above) && glm::distance(second.end, first.end) < kAtTheFoot;
    return found ? second : first;
}

bool Collider::IsSky(const Trace& hit) const {
    constexpr double kDepth = 1;
    const double toFace = glm::dot(glm::abs(hit.normal), world_.HalfSizeOf(hull_));
    return world_.HitsSky(hit.end, hit.end - hit.normal * (toFace + kDepth));
}

bool Collider::FacesControl(const Trace& hit) const {
    // Less than most walls are thick.
    constexpr double kDepth = 12;
    const Vec3 ahead = hit.end - hit.normal * kDepth;
    return world_.HasControlIn(ahead - world_.HalfSizeOf(hull_), ahead + world_.HalfSizeOf(hull_));
}

std::optional<Vec3> Collider::FreeSpotNear(const Vec3& origin) const {
    constexpr double kNudge = 1.0 / 32;
    constexpr Vec3 kNudges[] = {{0, 0, 0},  {1, 1, 1},    {-1, -1, 1}, {1, -1, 1}, {-1, 1, 1},
                                {1, 1, -1}, {-1, -1, -1}, {1, -1, -1}, {-1, 1, -1}};
    bool isInEntity = false;
    for (const double size : {kNudge, kEntityRounding}) {
        for (const Vec3& nudge : kNudges) {
            const Vec3 spot = RoundedToFloat(origin + nudge * size);
            const Trace here = spot == lastFree_ ? Trace{} : Cast(spot, Vec3{0});
            if (!here.startSolid)
                return spot;
            isInEntity |= here.entity > kWorldEntity;
        }
        if (!isInEntity)
            break;
    }
    return std::nullopt;
}

void Collider::Slide(Body& body, Vec3 travel, double seconds, WayPast* way) {
    const Vec3 wanted = travel;
    ClipPlanes planes;
    Vec3 clearance{0};
    for (int bump = 0; bump < kMaxBumps && travel != Vec3{0}; ++bump) {
        const Trace trace = Cast(body.origin, travel * seconds + clearance);
        body.origin = trace.end;
        if (!Hit(trace))
            break;
        NoteTouch(trace, body.velocity);
        seconds *= 1 - trace.fraction;
        if (way && way->Take(body, trace, travel)) {
            hull_ = HullOf(body);
            continue;
        }
        planes.Add(trace.normal);
        travel = planes.Clip(wanted);
        clearance += Clearance(trace);
    }
    body.velocity = planes.Clip(body.velocity);
}

void Collider::NoteTouch(const Trace& hit, const Vec3& velocity) {
    hasMetFloor_ |= IsFloor(hit.normal);
    touches_.Add({hit, velocity});
}

}  // namespace hli
