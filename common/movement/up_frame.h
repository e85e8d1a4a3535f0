// Axes whose z is some other up than the world's. A walker's own movement runs in them, and takes that up for its own.
#pragma once

#include <algorithm>

#include "common/math/geometry.h"

namespace hli {

class UpFrame {
public:
    // The pivot has the same coordinates in both, so that nearby points lose no precision in the engines' floats.
    UpFrame(const Vec3& up, const Vec3& pivot) : up_(up), pivot_(pivot) {
        // The shortest arc from +z, which is exact for the six axes. Straight down, it is a half turn about x.
        constexpr double kStraightDown = 1e-6;
        const double share = up.x / std::max(1 + up.z, kStraightDown);
        x_ = 1 + up.z > kStraightDown ? Vec3{1 - up.x * share, -up.y * share, -up.x}
                                      : DirectionOf(AlongPlane(kForward, up));
        y_ = glm::cross(up, x_);
    }

    const Vec3& Up() const { return up_; }
    const Vec3& Pivot() const { return pivot_; }
    bool IsWorlds() const { return up_ == kUp; }

    Vec3 In(const Vec3& v) const { return {glm::dot(v, x_), glm::dot(v, y_), glm::dot(v, up_)}; }
    Vec3 Out(const Vec3& v) const { return x_ * v.x + y_ * v.y + up_ * v.z; }
    Vec3 PointIn(const Vec3& point) const { return pivot_ + In(point - pivot_); }
    Vec3 PointOut(const Vec3& point) const { return pivot_ + Out(point - pivot_); }

private:
    Vec3 x_{0};
    Vec3 y_{0};
    Vec3 up_;
    Vec3 pivot_;
};

}  // namespace hli
