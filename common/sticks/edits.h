// Changes that keep the rest of a device's layout. The console, the prompts and a panel all make them here.
// Each returns what is wrong, if anything. The bindings may then be half changed, so edit a copy.
#pragma once

#include <optional>

#include "common/sticks/sticks.h"

namespace hli {

// hli_tune. `inFlight` says which of a device's axes for the action is in force.
std::string Tune(Bindings& bindings, const Words& words, const Sticks& sticks, bool inFlight);

// Adds an axis, in the place of `old` if there is one, which may be part of a layout.
std::string PutAxis(Bindings& bindings, const AxisBinding& binding, const AxisBinding* old, const Sticks& sticks);
std::string RemoveAxis(Bindings& bindings, const AxisBinding& binding, const Sticks& sticks);
std::string PutPress(Bindings& bindings, const PressBinding& binding, const PressBinding* old, const Sticks& sticks);
std::string RemovePress(Bindings& bindings, const PressBinding& binding, const Sticks& sticks);
std::string PutCalibration(Bindings& bindings, const AxisCalibration& calibration, const Sticks& sticks);

// Gives the action to this axis, which leaves any other action in the same modes. With no `when`, the binding is for
// flight alone if the device is.
std::string PutLearnedAxis(Bindings& bindings, AxisBinding binding, std::optional<When> when, bool isOneSided,
                           const Sticks& sticks);

}  // namespace hli
