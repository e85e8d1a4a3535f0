#pragma once

#include "common/math/geometry.h"
#include "common/movement/intent.h"

namespace hli {

// Whether gravity turns as the body moves.
inline bool IsRound(const Rules& rules) { return rules.Falls() == Gravity::To || rules.Falls() == Gravity::From; }

// The direction against gravity. At the very point that it leads to or from, that is the world's.
inline Vec3 GravitysUp(const Rules& rules, const Vec3& origin, const Vec3& lastSurface) {
    const Gravity gravity = rules.Falls();
    if (gravity == Gravity::Down)
        return kUp;
    // Prediction knows the last surface only as the command carries it.
    if (gravity == Gravity::Surface)
        return AsSent(lastSurface);
    const Vec3 given = LoadVector(rules.ValueOf(Rule::Gravity).vector.data());
    const Vec3 up = DirectionOf(gravity == Gravity::Along ? -given
                                : gravity == Gravity::To  ? origin - given
                                                          : given - origin);
    return up == Vec3{0} ? kUp : up + 0.0;
}

}  // namespace hli
