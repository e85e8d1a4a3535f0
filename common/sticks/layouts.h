// What a device with no bindings does in flight.
#pragma once

#include <vector>

#include "common/sticks/bindings.h"

namespace hli {

struct Layout {
    std::vector<AxisUse> axes;  // none for a device that is neither known nor typed
    bool isThrottleUnit = false;
    bool steers = true;  // throttles and pedals do not stand in for a stick in the stock path
};

Layout LayoutFor(const DeviceInfo& info);

}  // namespace hli
