// A made-up world of boxes and wedges, which collides as the engines do: a trace hits only a plane that it crosses,
// and then stops 1/32 of a unit short of it.
#pragma once

#include <algorithm>
#include <glm/common.hpp>
#include <vector>

#include "common/movement/trace.h"

namespace hli::test {

struct Box {
    Vec3 low;
    Vec3 high;
    Vec3 slope{0};  // if set, the normal of a cut through the middle, which leaves a wedge
    int entity = kWorldEntity;
    bool sky = false;
    bool climbable = true;
};

class BoxWorld final : public Tracer {
public:
    std::vector<Box> boxes;

    // Closed, with the floor at z = 0. The boxes are the floor, the ceiling, and the walls at -x, +x, -y and +y.
    static BoxWorld Room(double halfWidth = 256, double height = 256) {
        const double w = halfWidth;
        const double far = halfWidth + 64;
        BoxWorld room;
        room.boxes = {{{-far, -far, -64}, {far, far, 0}},   {{-far, -far, height}, {far, far, height + 64}},
                      {{-far, -far, 0}, {-w, far, height}}, {{w, -far, 0}, {far, far, height}},
                      {{-far, -far, 0}, {far, -w, height}}, {{-far, w, 0}, {far, far, height}}};
        return room;
    }

    Trace Move(const Vec3& start, const Vec3& end, Hull hull) const override {
        const Box* box = nullptr;
        return FirstHit(start, end, hull, box);
    }

    bool HitsSky(const Vec3& start, const Vec3& end) const override {
        const Box* box = nullptr;
        FirstHit(start, end, Hull::Point, box);
        return box != nullptr && box->sky;
    }

private:
    // The part of a line that is behind every plane so far.
    struct Span {
        double enter = -1;
        double leave = 1;
        double stop = 0;
        Vec3 normal{0};

        void Cut(const Vec3& planeNormal, double startHeight, double endHeight) {
            const double crossing = startHeight / (startHeight - endHeight);
            if (startHeight >= 0 && endHeight >= 0) {
                leave = -2;
            } else if (startHeight >= 0 && crossing > enter) {
                enter = crossing;
                stop = std::max((startHeight - 1.0 / 32) / (startHeight - endHeight), 0.0);
                normal = planeNormal;
            } else if (endHeight >= 0) {
                leave = std::min(leave, crossing);
            }
        }
    };

    static Span Through(const Box& box, const Vec3& start, const Vec3& end, const Vec3& hull) {
        Span span;
        for (int axis = 0; axis < 3 && span.enter < span.leave; ++axis) {
            Vec3 normal{0};
            normal[axis] = 1;
            const double high = box.high[axis] + hull[axis];
            const double low = box.low[axis] - hull[axis];
            span.Cut(normal, start[axis] - high, end[axis] - high);
            span.Cut(-normal, low - start[axis], low - end[axis]);
        }
        if (box.slope != Vec3{0}) {
            const Vec3 normal = glm::normalize(box.slope);
            const double distance = glm::dot(normal, (box.low + box.high) / 2.0) + glm::dot(glm::abs(normal), hull);
            span.Cut(normal, glm::dot(normal, start) - distance, glm::dot(normal, end) - distance);
        }
        return span;
    }

    Trace FirstHit(const Vec3& start, const Vec3& end, Hull hull, const Box*& hit) const {
        Trace trace;
        trace.end = end;
        const Vec3 halfSize = HalfSize(hull);
        for (const Box& box : boxes) {
            const Span span = Through(box, start, end, halfSize);
            if (span.enter >= span.leave)
                continue;
            if (span.enter < 0) {
                hit = &box;
                return {0, start, Vec3{0}, true, false, box.entity};
            }
            if (span.stop < trace.fraction) {
                trace = {span.stop,    glm::mix(start, end, span.stop), span.normal, false, false, box.entity,
                         box.climbable};
                hit = &box;
            }
        }
        return trace;
    }
};

}  // namespace hli::test
