#include "common/input/mouse.h"

#include "common/sticks/shape.h"

namespace hli {

double AcceleratedSensitivity(const Settings& settings, const glm::dvec2& counts, double sensitivity) {
    const double boost = std::min<double>(std::pow(glm::length(counts), settings[Setting::AccelExponent]), 1e30);
    const double accelerated = std::clamp<double>(boost * settings[Setting::AccelScale] + sensitivity, -kAny, kAny);
    constexpr double kNoLimit = 0.0001F;
    return settings[Setting::AccelMax] > kNoLimit ? std::min(accelerated, settings[Setting::AccelMax]) : accelerated;
}

void FlyWithMouse(const FrameContext& frame, MouseState& state, DeltaAngles& deltaAngles) {
    const Settings& settings = frame.settings;
    const bool rolls = settings.Choice<MouseX>(Setting::MouseX) == MouseX::Roll;
    Angles& direct = deltaAngles.direct;

    if (settings.Choice<MouseRole>(Setting::MouseRole) == MouseRole::Look) {
        state.stick = {0, 0};
        if (rolls)
            direct = {direct.pitch, 0, -direct.yaw};
        return;
    }

    // The motion that would turn the view this far takes the stick from its centre to full deflection.
    constexpr double kTravelDegrees = 30;
    state.stick = glm::clamp(state.stick + glm::dvec2{-direct.yaw, direct.pitch} / kTravelDegrees, -1.0, 1.0);
    direct = {};

    const double right = Shape{}.Apply(state.stick.x);
    const Angles rate{Shape{}.Apply(state.stick.y) * frame.PitchSpeed(), rolls ? 0 : -right * frame.YawSpeed(),
                      rolls ? right * settings[Setting::RollSpeed] : 0};
    deltaAngles.steered = deltaAngles.steered + rate * frame.TurnSeconds();
}

void EngineMove(const FrameContext& frame, const EngineEvents& events, Demand& demand) {
    // Ladders and the spectator's controls go by buttons. These are hlsdk-portable's thresholds for them.
    constexpr float kForwardPress = 0.7F;
    constexpr float kSidePress = 0.9F;
    if (events.forward != 0)
        demand.moves.forward = events.forward * frame.settings[Setting::ForwardSpeed] * frame.MoveFactor();
    if (events.side != 0)
        demand.moves.side = events.side * frame.settings[Setting::SideSpeed] * frame.MoveFactor();
    if (std::abs(events.forward) > kForwardPress)
        demand.buttons |= Bits(events.forward > 0 ? Button::Forward : Button::Back);
    if (std::abs(events.side) > kSidePress)
        demand.buttons |= Bits(events.side > 0 ? Button::MoveRight : Button::MoveLeft);
}

}  // namespace hli
