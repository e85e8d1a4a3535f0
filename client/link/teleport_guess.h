// Tells a teleport from a nudge, such as recoil, by the angles that the engine set. It is only for a server that does
// not state its teleports, which leaves no other way.
#pragma once

#include "common/input/input_path.h"

namespace hli {

class TeleportGuess {
public:
    bool IsWaiting() const { return framesToWait_ > 0; }

    // Sets input.teleported. A teleport that shows only now gets its angles back as well.
    void Judge(const InputPath& path, FrameInput& input);

private:
    // Level angles near the view can be either. A floor that is reported within these frames shows a teleport.
    int framesToWait_ = 0;
    FloatAngles levelAngles_{};
};

}  // namespace hli
