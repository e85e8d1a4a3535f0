#include "common/hook/own_flight.h"

namespace hli {

Vec3 CallbackFlight::Velocity(const Thrust& thrust, const Vec3& before, const Vec3& crafts) const {
    hli_flight flight{};
    flight.size = sizeof flight;
    flight.seconds = static_cast<float>(thrust.seconds);
    flight.buttons = command_.buttons;
    flight.boosts = command_.intent.boosts ? 1 : 0;
    flight.top_speed = static_cast<float>(thrust.topSpeed);
    StoreVector(thrust.throttle * Vec3{1, -1, 1}, flight.throttle);
    StoreVector(thrust.attitude * kForward, flight.forward);
    StoreVector(thrust.attitude * -kLeft, flight.right);
    StoreVector(thrust.attitude * kUp, flight.up);
    StoreVector(before, flight.velocity_before);
    float velocity[3];
    StoreVector(crafts, velocity);
    fly_(context_, &flight, velocity);
    return LoadVector(velocity);
}

}  // namespace hli
