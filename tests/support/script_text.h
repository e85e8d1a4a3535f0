// Lines of replay scripts, for tests that work their values out.
#pragma once

#include <cmath>
#include <string>

#include "common/text/numbers.h"

namespace hli::test {

template <typename... Numbers>
std::string Line(std::string start, Numbers... numbers) {
    ((start += ' ' + NumberText(numbers).String()), ...);
    return start + '\n';
}

inline std::string Frames(double seconds, int fps) {
    return Line("@frames", static_cast<int>(std::lround(seconds * fps)), 1.0 / fps);
}

inline constexpr const char* kExtreme3D = "joystick \"Logitech Extreme 3D Pro\" 4 12 1 046d:c215\n";
inline constexpr const char* kT16000 = "joystick \"Thrustmaster T.16000M\" 4 16 1 044f:b10a\n";
inline constexpr const char* kThrottle = "joystick \"TWCS Throttle\" 8 14 1 044f:b687\n";
inline constexpr const char* kPedals = "joystick \"T-Rudder\" 3 0 0 044f:b679\n";
inline constexpr const char* kGamepad = "gamepad \"Some Pad\"\n";

inline std::string Attach(int number, const char* device) { return "@attach " + std::to_string(number) + ' ' + device; }

}  // namespace hli::test
