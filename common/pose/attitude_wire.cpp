#include "common/pose/attitude_wire.h"

namespace hli {

namespace {

// The first three controllers are the up. The last is a mark and these bits.
constexpr unsigned kMark = 0xA8;
constexpr unsigned kFlies = 1;
constexpr unsigned kCrouches = 2;
constexpr unsigned kEyeIsUpright = 4;
constexpr unsigned kBits = 7;
constexpr int kZero = 128;
constexpr int kUnit = 127;

}  // namespace

void PackAttitude(const Attitude& attitude, abi::EntityState& state) {
    for (int axis = 0; axis < 3; ++axis)
        state.controller[static_cast<std::size_t>(axis)] =
            static_cast<std::uint8_t>(std::lround(kZero + attitude.up[axis] * kUnit));
    state.controller[3] =
        static_cast<std::uint8_t>(kMark | (attitude.flies ? kFlies : 0) | (attitude.crouches ? kCrouches : 0) |
                                  (attitude.eyeIsUpright ? kEyeIsUpright : 0));
    const Angles view = ToAngles(attitude.view);
    StoreAngles({view.pitch / kViewPitchPerModelPitch, view.yaw, view.roll}, state.angles);
}

std::optional<Attitude> UnpackAttitude(const abi::EntityState& state) {
    const unsigned bits = state.controller[3];
    const auto up = Normalized(Vec3{state.controller[0], state.controller[1], state.controller[2]} - Vec3{kZero});
    const Angles angles = LoadAngles(state.angles);
    if ((bits & ~kBits) != kMark || !up || !IsFinite(angles))
        return std::nullopt;
    const Quat view = FromAngles({WrapSigned(angles.pitch) * kViewPitchPerModelPitch, angles.yaw, angles.roll});
    return Attitude{
        view, *up, (bits & kFlies) != 0, state.useHull == 1, (bits & kCrouches) != 0, (bits & kEyeIsUpright) != 0};
}

}  // namespace hli
