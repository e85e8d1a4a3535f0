#include "client/link/server_link.h"

#include <utility>

#include "common/abi/player_move.h"
#include "common/movement/intent.h"

namespace hli {

void ServerLink::ReadFactsNow() {
    sinceRead_ = 0;
    const char* allowedModes = engine_->physInfoValue(kAllowedModesKey);
    const char* rules = allowedModes && *allowedModes != '\0' ? engine_->physInfoValue(kRulesKey) : nullptr;
    if (allowedModes_.View() == (allowedModes ? allowedModes : "") && rules_.View() == (rules ? rules : ""))
        return;
    allowedModes_ = ShortText() << (allowedModes ? allowedModes : "");
    rules_ = ShortText() << (rules ? rules : "");
    facts_ = {ParseAllowedModes(allowedModes), WireVersionOf(allowedModes) > 1, {}};
    if (facts_.hasRules)
        facts_.rules = FromPhysInfo(allowedModes, rules);
}

void ServerLink::Gather(const InputPath& path, FrameInput& input) {
    input.server = &facts_;
    const bool isStock = path.settings.Choice<Mode>(Setting::Mode) == Mode::Standard && path.state.look.IsUpright();
    if (!isStock || path.state.buttons.IsHeld(Button::Strafe))
        input.noclip = engine_->isNoClipping() != 0;
    if (!isStock) {
        input.inWater = IsInWater();

        GatherSurface(input);
    }
    if (!isStock || input.viewAngles != path.state.engineAngles)
        GatherTeleport(path, input);
}

// With prediction off the hook does not run on this side, and the server's word is all that there is.
void ServerLink::GatherSurface(FrameInput& input) {
    constexpr float kLongestGap = 0.5F;
    const HookStep& step = PredictedStep();
    const bool isNews = std::exchange(predictedCommands_, step.count) != step.count;
    sincePrediction_ = isNews ? 0 : sincePrediction_ + SaneSeconds(input.seconds);

    // While the mod moves the player, the surface is the mod's to report.
    std::optional<Vec3> surface;
    if (isNews && (std::exchange(hookMovedLast_, step.moved) || step.moved))
        surface = step.surface;
    const bool isPredicted = sincePrediction_ < kLongestGap && !(noPrediction_ && noPrediction_->value != 0);
    if (!isPredicted && !surface && TakesIntent(facts_.hookedModes, Mode::Wall) &&
        (facts_.hasRules || (noPrediction_ && noPrediction_->value != 0)))
        surface = ParseSurface(engine_->physInfoValue(kSurfaceKey));
    const bool fliesPlane = facts_.rules.Flies() == Craft::Plane;
    facts_.plane = !fliesPlane   ? PlaneState::None
                   : isPredicted ? step.plane
                                 : ParsePlaneState(engine_->physInfoValue(kSurfaceKey));
    if (surface && !input.surface) {
        surface_ = *surface;
        input.surface = &surface_;
    }
}

void ServerLink::GatherTeleport(const InputPath& path, FrameInput& input) {
    if (const char* stated = engine_->physInfoValue(kTeleportsKey); stated && *stated != '\0') {
        const int teleports = LeadingInteger(stated);
        input.teleported = std::exchange(teleports_, teleports) != teleports;
    } else if (guess.IsWaiting() || input.viewAngles != path.state.engineAngles) {
        guess.Judge(path, input);
    }
}

// Stock movement swims once the water is over the hull's centre.
bool ServerLink::IsInWater() const {
    const abi::Entity* player = engine_->getLocalPlayer();
    if (!player)
        return false;
    abi::Float3 centre = player->origin;
    const int contents = engine_->pointContents(centre.data(), nullptr);
    return contents <= abi::CONTENTS_WATER && contents >= abi::CONTENTS_LAVA;
}

}  // namespace hli
