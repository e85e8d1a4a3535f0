#include "client/view/demo_look.h"

#include "common/movement/eye.h"
#include "common/movement/intent.h"
#include "common/pose/pose.h"

namespace hli {

DemoLook LookInDemo(const Engine& engine, const abi::RefParams& params) {
    // The engine turns from one command's angles to the next by quaternions, which leaves a trace of roll.
    constexpr double kNoRoll = 0.01;
    const abi::UserCmd command = params.command ? *params.command : abi::UserCmd{};
    const int wire = Wire::Parse(engine->physInfoValue(kWireKey)).version;
    // On a server without the hook, a mod may have its own use for these fields.
    const bool isHooked = wire != 0 && (command.impactIndex != 0 || command.impactPosition != abi::Float3{});
    MoveIntent intent = isHooked ? UnpackIntent(command.impactIndex, command.impactPosition.data()) : MoveIntent{};
    Angles aim = LoadAngles(params.aimAngles.data());
    if (!isHooked && std::abs(WrapSigned(command.viewAngles[2])) > kNoRoll)
        intent.mode = Mode::Flight;
    if (intent.mode != Mode::Flight && intent.viewUp == kUp)
        aim.roll = 0;

    Look look;
    // In standard mode too, the eye may still be on its way back upright.
    look.mode = intent.mode == Mode::Standard && intent.viewUp != kUp ? Mode::Wall : intent.mode;
    look.normal = intent.viewUp;
    look.Adopt(aim, {}, false);
    look.normal = intent.surface;

    const Vec3 sent = LoadVector(params.viewHeight.data());
    if (!isHooked)
        return {look, false, sent};
    // Up to release 1.2, a server sent the height of an eye that it had tilted already.
    constexpr int kLastWireWithTiltedEye = 2;
    if (wire <= kLastWireWithTiltedEye)
        return {look, true, {glm::dvec2(TiltedEye(kUp * StockEyeHeight(false), look.Up())), sent.z}};
    return {look, true, TiltedEye(sent, EyesUp(look.mode, look.Up()))};
}

}  // namespace hli
