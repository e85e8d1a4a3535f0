#include "common/input/mods_command.h"

#include "common/input/keyboard.h"
#include "common/input/level_view.h"

namespace hli {
namespace {

double Sane(double number) { return std::abs(number) <= kAny ? number : 0; }

// Stock rounds the keys' yaw, and counts half of a key's first frame. So where the mod has turned as stock does, our
// exact turn stands for its own. Otherwise ours is scaled as the mod's was.
double AsModTurns(double ours, double stocks, double mods, double rounding) {
    if (std::abs(WrapSigned(mods - stocks)) <= rounding)
        return ours;
    return stocks == 0 ? mods : Sane(ours * mods / stocks);
}

void KeyTurn(const FrameContext& frame, const Angles& mods, Demand& demand) {
    constexpr double kFloatRounding = 0.0001;
    Demand stock;
    CL_AdjustAngles({frame.settings, frame.buttons, frame.seconds, Mode::Standard}, stock);
    CL_AdjustAngles(frame, demand);
    const Angles& stocks = stock.deltaAngles.steered;
    Angles& turn = demand.deltaAngles.steered;
    turn.pitch = AsModTurns(turn.pitch, stocks.pitch, Sane(mods.pitch), kFloatRounding);
    turn.yaw = AsModTurns(turn.yaw, stocks.yaw, Sane(mods.yaw), kStockYawStep + kFloatRounding);
    demand.deltaAngles.keyPitch = turn.pitch;
}

}  // namespace

void TakeModsCommand(const FrameContext& frame, const ModCommand& mod, Demand& demand) {
    demand.moves = {Sane(mod.moves.forward), Sane(mod.moves.side), Sane(mod.moves.up)};
    if (mod.keepsView)
        return;
    if (mod.heardTurnKeys)
        KeyTurn(frame, mod.keyTurn, demand);
    else
        CL_AdjustAngles(frame, demand);
    demand.deltaAngles.direct = {Sane(mod.otherTurn.pitch), Sane(mod.otherTurn.yaw), 0};
}

}  // namespace hli
