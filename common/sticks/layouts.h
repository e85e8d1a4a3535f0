// What a device does with no bindings.
#pragma once

#include <vector>

#include "common/sticks/bindings.h"

namespace hli {

struct Layout {
    std::vector<AxisUse> axes;  // none for a device that is neither known nor typed
    bool isThrottleUnit = false;
    bool steers = true;       // throttles and pedals do not stand in for a stick in the stock path
    bool hasTrigger = false;  // its first button fires, and its first hat looks round
    When when = When::Flight;
};

Layout LayoutFor(const DeviceInfo& info);

}  // namespace hli
