#include "tools/replay/virtual_gyro.h"

#include <SDL.h>

#include <algorithm>
#include <utility>

namespace hli {

void VirtualGyro::PassTime(double seconds) {
    constexpr int kMicrosecondsApart = 4000;
    constexpr double kSecondsApart = kMicrosecondsApart / 1e6;
    constexpr double kLongestFrame = 1;
    for (seconds = std::min(seconds, kLongestFrame); seconds > 0;) {
        const double part = std::min(seconds, kSecondsApart - sinceSample_);
        turn_ += rate * part;
        attitude_ = glm::normalize(attitude_ * FromRotationVector(rate * part));
        if (part == seconds) {
            sinceSample_ += part;
            return;
        }
        seconds -= part;
        sinceSample_ = 0;
        microseconds_ += kMicrosecondsApart;
        Send(SDL_SENSOR_ACCEL, glm::conjugate(attitude_) * Vec3{0, SDL_STANDARD_GRAVITY, 0});
        Send(SDL_SENSOR_GYRO, glm::radians(std::exchange(turn_, Vec3{0}) / kSecondsApart + drift));
        SDL_FlushEvent(SDL_CONTROLLERSENSORUPDATE);
    }
}

void VirtualGyro::Send(int sensor, const Vec3& values) const {
    SDL_Event event{};
    event.csensor.type = SDL_CONTROLLERSENSORUPDATE;
    event.csensor.which = device_;
    event.csensor.sensor = sensor;
    StoreVector(values, event.csensor.data);
    event.csensor.timestamp_us = microseconds_;
    SDL_PushEvent(&event);
}

}  // namespace hli
