#include "client/link/teleport_guess.h"

#include "common/text/numbers.h"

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
    Look look = path.state.look;
    path.ApplyMode(look);
    const bool standsOnWall = look.mode == Mode::Wall && look.followsSurface && look.normal != kUp;
    if (look.mode != path.state.look.mode || look.followsSurface != path.state.look.followsSurface)
        framesToWait_ = 0;

    if (path.state.EngineHasSet(input.viewAngles)) {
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

bool TeleportGuess::Restore(const Words& words) {
    if (words.size() == 3 && SameIgnoringCase(words[1], "frames_of_doubt")) {
        framesToWait_ = std::clamp(LeadingInteger(words[2]), 0, kFramesToWait);
        return true;
    }
    if (words.size() == 4 && SameIgnoringCase(words[1], "doubted")) {
        levelAngles_ = {LeadingFloat(words[2]), LeadingFloat(words[3]), 0};
        return true;
    }
    return false;
}

}  // namespace hli
