// What the player has said about their devices, and the commands that say it.
#pragma once

#include <string>
#include <vector>

#include "common/sticks/device_set.h"
#include "common/text/words.h"

namespace hli {

enum class Action { Pitch, Yaw, Roll, Forward, Side, Up, Throttle, HeadYaw, HeadPitch, HeadRoll };
inline constexpr std::size_t kActionCount = 10;
inline constexpr std::string_view kActionNames = "pitch|yaw|roll|forward|side|up|throttle|headyaw|headpitch|headroll";
inline constexpr std::string_view kHatDirections = "up|right|down|left";  // in the order of SDL's bits
inline constexpr int kHatDirectionCount = 4;

inline constexpr std::size_t kMaxBindings = 1024;
inline constexpr std::size_t kMaxCommandLength = 200;

constexpr bool TurnsHead(Action action) { return action >= Action::HeadYaw; }
constexpr Shape DefaultShape(Action action) { return TurnsHead(action) ? Shape{0} : Shape{}; }

// Foot is the standard and wall modes.
enum class When { Always, Flight, Foot };

struct Condition {
    When when = When::Always;
    bool shift = false;

    bool AppliesIn(bool flight) const { return when != (flight ? When::Foot : When::Flight); }
    bool Overlaps(const Condition& other) const {
        return shift == other.shift && (when == other.when || when == When::Always || other.when == When::Always);
    }
    bool operator==(const Condition& other) const { return when == other.when && shift == other.shift; }
};

struct AxisUse {
    Action action = Action::Pitch;
    int axis = 0;
    bool invert = false;
    Shape shape = DefaultShape(action);
};

struct AxisBinding {
    DevicePattern device;
    AxisUse use;
    Condition condition{};

    std::string Line() const;
};

// Something that is either down or up: a button, one direction of a hat, or a part of an axis's travel.
struct Control {
    enum class Kind { Button, Hat, Zone };

    Kind kind = Kind::Button;
    int index = 0;
    int hatDirection = 0;
    float low = 0;
    float high = 0;

    bool operator==(const Control& other) const {
        return kind == other.kind && index == other.index && hatDirection == other.hatDirection && low == other.low &&
               high == other.high;
    }
};

struct PressBinding {
    DevicePattern device;
    Control control;
    std::string command;
    Condition condition{};

    std::string Line() const;
};

// A key of the keyboard or the mouse. While this applies, the engine's own bind of the key does not run.
struct KeyBinding {
    int key = 0;
    std::string command;
    When when = When::Always;

    bool AppliesIn(bool flight) const { return Condition{when}.AppliesIn(flight); }
    std::string Line() const;
};

struct AxisCalibration {
    DevicePattern device;
    int axis = 0;
    Calibration ends;

    std::string Line() const;
};

// Each function that returns text returns what is wrong, if anything, having changed nothing. A device that is plugged
// in answers to every pattern that finds it.
struct Bindings {
    std::vector<AxisBinding> axes;
    std::vector<PressBinding> presses;
    std::vector<KeyBinding> keys;
    std::vector<AxisCalibration> calibrations;
    std::vector<DevicePattern> withoutLayout;
    std::vector<DevicePattern> raw;  // not gamepads, whatever SDL says

    // Runs hli_axis, hli_button, hli_hat, hli_zone, hli_key, hli_calibrate, hli_layout or hli_raw.
    std::string Bind(const Words& words, const DeviceSet* devices = nullptr);
    std::string Unbind(const Words& words, const DeviceSet& devices);
    std::string SwapTwins(const Words& words, const DeviceSet& devices);

    // The newest that applies, or null.
    const KeyBinding* FindKey(int key, bool flight) const;

    // The commands that make these bindings, one a line.
    std::string Lines() const;
};

bool SameDevice(const DevicePattern& a, const DevicePattern& b, const DeviceSet* devices);

template <typename Item, typename Predicate>
void EraseIf(std::vector<Item>& items, Predicate predicate) {
    items.erase(std::remove_if(items.begin(), items.end(), predicate), items.end());
}

}  // namespace hli
