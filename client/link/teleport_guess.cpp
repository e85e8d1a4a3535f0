#include "client/link/teleport_guess.h"

namespace hli {
namespace {

constexpr int kFramesToWait = 2;

// A spawn or teleport always has a roll of 0, and a nudge keeps the view's.
bool IsSurelyTeleport(const Look& look, const Angles& level) {
    constexpr double kWireRounding = 0.01;
    return look.IsEasing() || std::abs(look.ViewAngles().roll) > kWireRounding || !look.IsSmallTurn(FromAngles(level));
}

}  // namespace

void TeleportGuess::Judge(const InputPath& path, FrameInput& input) {
    Look look = path.State().look;
    path.ApplyMode(look);
    const bool standsOnWall = look.mode == Mode::Wall && look.followsSurface && look.normal != kUp;
    if (look.mode != path.State().look.mode || look.followsSurface != path.State().look.followsSurface)
        framesToWait_ = 0;

    if (path.State().EngineHasSet(input.viewAngles)) {
        const Angles angles = LoadAngles(input.viewAngles.data());
        const bool isLevel = WrapSigned(angles.roll) == 0;
        input.teleported = isLevel && IsSurelyTeleport(look, angles);
        framesToWait_ = isLevel && standsOnWall && !input.teleported ? kFramesToWait : 0;
        levelAngles_ = input.viewAngles;
    }
    if (IsWaiting() && standsOnWall && input.surface && Normalized(*input.surface) == kUp) {
        input.teleported = true;
        input.viewAngles = levelAngles_;
        framesToWait_ = 0;
    }
    if (IsWaiting() && input.running)
        --framesToWait_;
}

}  // namespace hli
