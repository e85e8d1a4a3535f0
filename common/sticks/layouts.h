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
    bool isGuess = false;  // from the device's kind alone
};

Layout LayoutFor(const DeviceInfo& info);

bool IsHeadTracker(const DeviceInfo& info);
// Linux lists some of these as joysticks, and so does a virtual machine its pointer.
inline constexpr std::string_view kKeyboardAndMouseWords[] = {"keyboard", "mouse", "tablet", "touchpad", "trackball"};
bool IsKeyboardOrMouse(const DeviceInfo& info);
// Known to spring back to its centre.
bool IsSprung(const DeviceInfo& info, int axis);

}  // namespace hli
