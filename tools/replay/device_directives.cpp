// The @ lines for sticks, and what Xash3D itself makes of a gamepad.
#include "tools/replay/replay.h"

namespace hli {
namespace {

int AxisValue(DirectiveArguments& arguments) {
    return arguments.Integer(std::numeric_limits<std::int16_t>::min(), std::numeric_limits<std::int16_t>::max());
}

int ControlIndex(DirectiveArguments& arguments, int count, const std::string& controls) {
    const int index = arguments.Integer(0);
    if (index >= count)
        arguments.Fail("the device has " + std::to_string(count) + ' ' + controls + ", counted from 0");
    return index;
}

}  // namespace

void Replay::Attach(DirectiveArguments& arguments) {
    const int number = arguments.Integer(0);
    if (sticks_.All().count(number) != 0)
        arguments.Fail("device " + std::to_string(number) + " is attached already");
    if (sticks_.All().size() == kMaxDevices)
        arguments.Fail(std::to_string(kMaxDevices) + " devices are attached already, which is the limit");

    DeviceInfo info;
    info.kind = static_cast<DeviceKind>(arguments.Choice(kDeviceKindNames));
    info.name = arguments.Word();
    info.axisCount = info.IsGamepad() ? kGamepadAxes : arguments.Integer(0, kMaxAxes);
    info.buttonCount = info.IsGamepad() ? kGamepadButtons : arguments.Integer(0, kMaxButtons);
    info.hatCount = info.IsGamepad() ? 0 : arguments.Integer(0, kMaxHats);
    if (arguments.AreLeft() && !arguments.Skip("at")) {
        if (!UsbId::Parse(arguments.Word(), info.id))
            arguments.Refuse("a VID:PID, such as 046d:c215");
        if (!arguments.Skip("at"))
            arguments.End();
    }

    TheHost();
    sticks_.Attach(number, info);
    for (int axis = 0; axis < info.axisCount && arguments.AreLeft(); ++axis)
        sticks_.SetAxis(number, axis, AxisValue(arguments));
    Settle();
}

std::pair<int, const DeviceInfo&> Replay::AttachedDevice(DirectiveArguments& arguments) const {
    const auto stick = sticks_.All().find(arguments.Integer(0));
    if (stick == sticks_.All().end())
        arguments.Refuse("an attached device");
    return {stick->first, stick->second.info};
}

void Replay::Detach(DirectiveArguments& arguments) {
    const auto [number, info] = AttachedDevice(arguments);
    if (info.IsGamepad() && host_->IsXash()) {
        for (const int aux : kXashGamepadAux)
            host_->KeyEvent(kKeyAux1 + aux - 1, false);
        for (int axis = kFirstTrigger; axis < kGamepadAxes; ++axis)
            SendTriggerKeyAsXash(axis, 0);
    }
    sticks_.Detach(number);
    Settle();
}

void Replay::Axis(DirectiveArguments& arguments) {
    const auto [number, info] = AttachedDevice(arguments);
    const int axis = ControlIndex(arguments, info.axisCount, "axes");
    const int value = AxisValue(arguments);
    sticks_.SetAxis(number, axis, value);
    if (info.IsTrigger(axis))
        SendTriggerKeyAsXash(axis, value);
}

void Replay::SendTriggerKeyAsXash(int axis, int value) {
    constexpr int kThreshold = 16384;
    if (!host_->IsXash() || !host_->HasFocus() || !options_.hasXashKeys)
        return;
    sticks_.Pump();
    host_->KeyEvent(kKeyJoy1 + axis - kFirstTrigger, value > kThreshold);
}

void Replay::PressButton(DirectiveArguments& arguments) {
    const auto [number, info] = AttachedDevice(arguments);
    const int button = ControlIndex(arguments, info.buttonCount, "buttons");
    const bool isDown = arguments.Flag();
    // A recording holds what the button did, which must not happen twice. So it is with a hat.
    if (isRecording_)
        return;
    sticks_.SetButton(number, button, isDown);
    sticks_.Pump();
    if (info.IsGamepad() && host_->IsXash() && host_->HasFocus())
        host_->KeyEvent(kKeyAux1 + kXashGamepadAux.at(static_cast<std::size_t>(button)) - 1, isDown);
    hasUnseenPresses_ = true;
}

void Replay::Hat(DirectiveArguments& arguments) {
    constexpr int kAllDirections = 15;
    const auto [number, info] = AttachedDevice(arguments);
    const int hat = ControlIndex(arguments, info.hatCount, "hats");
    const int directions = arguments.Integer(0, kAllDirections);
    if (isRecording_)
        return;
    sticks_.SetHat(number, hat, directions);
    sticks_.Pump();
    hasUnseenPresses_ = true;
}

void Replay::TurnGamepad(DirectiveArguments& arguments) {
    const auto rate = [&] {
        constexpr double kFastest = 10000;
        const Vec3 vector = arguments.Vector();
        if (glm::length(vector) > kFastest)
            arguments.Fail("that is over 10,000 degrees a second");
        return vector;
    };
    const auto [number, info] = AttachedDevice(arguments);
    if (!info.IsGamepad())
        arguments.Refuse("a gamepad");
    const Vec3 turn = rate();
    sticks_.SetGyro(number, turn, arguments.Skip("drift") ? rate() : Vec3{0});
}

void Replay::MoveHead(DirectiveArguments& arguments) {
    constexpr double kFurthest = 360;
    Words words{"hli_restore", "tracked_head"};
    for (int place = 0; place < 6; ++place) {
        const double number = place < 3 || arguments.AreLeft() ? arguments.Number() : 0;
        if (std::abs(number) > kFurthest)
            arguments.Refuse("from -360 to 360");
        words.push_back(NumberText(number).String());
    }
    TheHost().console.RunNow(words);
}

void Replay::ExpectRumble(DirectiveArguments& arguments) {
    const double expected = arguments.Number();
    const double tolerance = arguments.NotNegative(arguments.Number());
    arguments.End();
    if (std::abs(sticks_.Rumble() - expected) > tolerance)
        throw Mismatch(arguments.Where().Prefix() + "frame " + std::to_string(frames_) + ": rumble is " +
                       NumberText(static_cast<float>(sticks_.Rumble())).String() + ", expected " +
                       NumberText(expected).String() + " within " + NumberText(tolerance).String());
}

// The left stick moves, and the right one and the gyro look, by the joy_ cvars.
void Replay::ReadGamepadsAsXash(float seconds) {
    for (const auto& [number, stick] : sticks_.All()) {
        CvarTable& cvars = host_->console.cvars;
        if (!stick.info.IsGamepad() || cvars.Find("joy_enable")->value == 0)
            continue;
        const auto read = [&, &controls = stick.controls](int axis, const char* gain) {
            constexpr int kDeadZone = 4096;
            const int value = controls.Axis(axis);
            return std::abs(value) < kDeadZone ? 0 : static_cast<float>(value) / 32767 * cvars.Find(gain)->value;
        };
        host_->AddEngineEvents({-read(kRightStickX, "joy_yaw") * seconds, read(kRightStickY, "joy_pitch") * seconds,
                                -read(1, "joy_forward"), read(0, "joy_side")});
        if (stick.gyro && cvars.Find("joy_gyro_enable")->value != 0)
            host_->AddEngineEvents(
                {static_cast<float>(stick.gyro->rate.y) * seconds, static_cast<float>(-stick.gyro->rate.x) * seconds});
    }
}

}  // namespace hli
