// A mod keeps an upright player's eye in view_ofs from one command to the next. Between commands we tilt it there,
// since that is where the mod's weapons and monsters look for it.
#pragma once

#include "common/hook/hook_step.h"
#include "common/movement/eye.h"

namespace hli::server {

class Eye {
public:
    void Tilt(float offset[3], const HookStep& step) {
        const Vec3& viewUp = step.viewUp;
        // As in the client's picture, it stays a craft's while the view comes upright after a flight.
        isCrafts_ = step.mode == Mode::Flight || (isCrafts_ && viewUp != kUp && step.surface == kUp);
        isTilted_ = viewUp != kUp && !isCrafts_;
        if (!isTilted_)
            return;
        StoreVector(LoadVector(offset), upright_);
        StoreVector(TiltedEye(LoadVector(offset), viewUp), offset);
        StoreVector(LoadVector(offset), tilted_);
    }

    // Whatever the mod has set since, as it does at a spawn or a change of class, stays.
    void StandUpright(float offset[3]) const {
        for (int axis = 0; axis < 3 && isTilted_; ++axis)
            offset[axis] = offset[axis] == tilted_[axis] ? upright_[axis] : offset[axis];
    }

private:
    bool isCrafts_ = false;
    bool isTilted_ = false;
    float upright_[3]{};
    float tilted_[3]{};
};

}  // namespace hli::server
