#include "common/input/flick.h"

#include "common/math/trigonometry.h"

namespace hli {

double Flick::Turn(const DeviceSet& devices, double seconds, double secondsOfFlick) {
    constexpr double kRim = 0.9;
    constexpr double kRimOnceOut = 0.75;
    double reach = 0;
    double now = 0;
    for (const int slot : devices) {
        const double left = -devices[slot].Position(kRightStickX);
        const double ahead = -devices[slot].Position(kRightStickY);
        if (const double length = std::sqrt(left * left + ahead * ahead);
            devices[slot].info.IsGamepad() && length > reach) {
            reach = length;
            now = Atan2Degrees(left, ahead);
        }
    }

    const bool wasOut = isOut;
    isOut = reach > (wasOut ? kRimOnceOut : kRim);
    const double round = isOut && wasOut ? WrapSigned(now - angle) : 0;
    angle = isOut ? now : 0;
    if (isOut && !wasOut) {
        owed += now;
        secondsLeft = secondsOfFlick;
    }

    // It starts fast and eases out, along one curve at any frame rate.
    const double kept = secondsLeft > seconds ? 1 - seconds / secondsLeft : 0;
    const double paid = owed * (1 - kept * kept);
    owed -= paid;
    secondsLeft *= kept;
    return round + paid;
}

}  // namespace hli
