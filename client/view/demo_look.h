// While a demo plays, the input path is the viewer's. How the recorded player stood is in the demo's own commands.
#pragma once

#include "client/core/engine.h"
#include "common/look/look.h"

namespace hli {

struct DemoLook {
    Look look;
    bool isHooked = false;
    Vec3 eyeOffset{0};
};

// The aim must be finite.
DemoLook LookInDemo(const Engine& engine, const abi::RefParams& params);

}  // namespace hli
