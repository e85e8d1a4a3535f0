#include "common/input/stock_stick.h"

namespace hli {
namespace {

enum AxisCode { kForwardAxis = 1, kLookAxis = 2, kSideAxis = 3, kTurnAxis = 4, kUseMask = 15, kRelative = 16 };

double WingManCurve(double raw) {
    return std::copysign(std::min(300 * std::pow(std::abs(raw) / 800, 1.3), 14000.0), raw);
}

class StockAxis {
public:
    StockAxis(const FrameContext& frame, double position, bool isRelative, Demand& demand)
        : frame_(frame), settings_(frame.settings), position_(position), isRelative_(isRelative), demand_(demand) {}

    void Forward() {
        demand_.moves.forward +=
            Deflection(Setting::JoyForwardThreshold, Setting::JoyForwardSensitivity) * settings_[Setting::ForwardSpeed];
    }

    void Side(double sign) {
        demand_.moves.side +=
            sign * Deflection(Setting::JoySideThreshold, Setting::JoySideSensitivity) * settings_[Setting::SideSpeed];
    }

    void Yaw() {
        Turn(&Angles::yaw, Deflection(Setting::JoyYawThreshold, Setting::JoyYawSensitivity), Setting::YawSpeed);
    }

    void Pitch(double sign) {
        Turn(&Angles::pitch, sign * Deflection(Setting::JoyPitchThreshold, Setting::JoyPitchSensitivity),
             Setting::PitchSpeed);
        demand_.holdsPitch |= IsPast(Setting::JoyPitchThreshold) || !settings_.IsOn(Setting::LookSpring);
    }

private:
    bool IsPast(Setting threshold) const { return std::abs(position_) > settings_[threshold]; }

    double Deflection(Setting threshold, Setting sensitivity) const {
        return IsPast(threshold) ? position_ * settings_[sensitivity] * frame_.MoveFactor() : 0;
    }

    // A relative axis, such as a spinner, gives an angle rather than a rate.
    void Turn(double Angles::*angle, double deflection, Setting speed) {
        if (isRelative_)
            demand_.deltaAngles.direct.*angle += deflection * 180;
        else
            demand_.deltaAngles.steered.*angle += deflection * settings_[speed] * frame_.seconds;
    }

    const FrameContext& frame_;
    const Settings& settings_;
    double position_;
    bool isRelative_;
    Demand& demand_;
};

}  // namespace

void StockAxisMap::Update(const Settings& settings) {
    codes = {kTurnAxis, kForwardAxis};
    isStale = false;
    if (!settings.IsOn(Setting::JoyAdvanced))
        return;
    for (std::size_t axis = 0; axis < kStockAxes; ++axis)
        codes[axis] = static_cast<int>(settings[static_cast<Setting>(IndexOf(Setting::JoyAxisX) + axis)]);
}

void StockStickMove(const FrameContext& frame, const StockAxisMap& map, const std::array<int, kStockAxes>& axes,
                    Demand& demand) {
    const Settings& settings = frame.settings;
    const bool looking = frame.buttons.IsHeld(Button::JoyLook);
    const bool strafing = frame.buttons.IsHeld(Button::Strafe) || (looking && settings.IsOn(Setting::LookStrafe));

    for (std::size_t i = 0; i < kStockAxes; ++i) {
        const int use = map.codes[i] & kUseMask;
        const bool curved = use == kTurnAxis && settings.IsOn(Setting::JoyWingManCurve);
        StockAxis axis(frame, (curved ? WingManCurve(axes[i]) : axes[i]) / 32768, (map.codes[i] & kRelative) != 0,
                       demand);

        if (use == kForwardAxis && looking && !settings.IsOn(Setting::JoyAdvanced))
            axis.Pitch(settings[Setting::MousePitch] < 0 ? -1 : 1);
        else if (use == kForwardAxis)
            axis.Forward();
        else if (use == kSideAxis)
            axis.Side(1);
        else if (use == kTurnAxis && strafing)
            axis.Side(-1);
        else if (use == kTurnAxis)
            axis.Yaw();
        else if (use == kLookAxis && looking)
            axis.Pitch(1);
    }
}

}  // namespace hli
