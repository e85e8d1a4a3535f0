// Says when a walker's view should wait, instead of turning toward the surface underfoot.
#pragma once

#include "common/look/surface_look.h"

namespace hli {

// The body takes every face at once, and the view only those that last. Trim, ledges and the sides of crates then pass
// with no swing, and a view that has just turned back does not turn back again straight away.
class ViewSteadier {
public:
    // Once a frame, with the look as it is on that surface.
    bool Waits(const SurfaceLook& look, double speed, double seconds);

private:
    Vec3 face_ = kUp;
    double distanceOnIt_ = 0;
    Vec3 lastTurn_{0};  // its axis
    double sinceTurn_ = 1;
    double sinceTurningBack_ = 1;
};

}  // namespace hli
