// What hli_axis, hli_button and hli_hat have bound, and their text.
#pragma once

#include <vector>

#include "common/sticks/device_set.h"
#include "common/sticks/shape.h"
#include "common/text/words.h"

namespace hli {

enum class Action { Pitch, Yaw, Roll, Forward, Side, Up, Throttle };
inline constexpr std::size_t kActionCount = 7;
inline constexpr std::string_view kActionNames = "pitch|yaw|roll|forward|side|up|throttle";
inline constexpr std::string_view kHatDirections = "up|right|down|left";  // in the order of SDL's bits

inline constexpr std::size_t kMaxBindings = 1024;
inline constexpr std::size_t kMaxCommandLength = 200;

struct AxisUse {
    Action action = Action::Pitch;
    int axis = 0;
    bool invert = false;
    Shape shape{};
};

struct AxisBinding {
    DevicePattern device;
    AxisUse use;

    std::string Line() const;
};

// A button, or one direction of a hat.
struct PressBinding {
    static constexpr int kButton = -1;

    DevicePattern device;
    int index = 0;
    int hatDirection = kButton;
    std::string command;

    std::string Line() const;
};

struct Bindings {
    std::vector<AxisBinding> axes;
    std::vector<PressBinding> presses;

    // Runs an hli_axis, hli_button or hli_hat command. Returns what is wrong with it, if anything, having changed
    // nothing.
    std::string Bind(const Words& words);
    // The same for hli_unbind and hli_swap. A device that is plugged in answers to every pattern that finds it.
    std::string Unbind(const Words& words, const DeviceSet& devices);
    std::string SwapTwins(const Words& words, const DeviceSet& devices);

    // The commands that make these bindings, one a line.
    std::string Lines() const;
};

}  // namespace hli
