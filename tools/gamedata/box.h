#pragma once

#include "common/math/rotation.h"

namespace hli::gamedata {

struct Box {
    Vec3 mins{0};
    Vec3 maxs{0};

    Vec3 Centre() const { return (mins + maxs) / 2.0; }
};

}  // namespace hli::gamedata
