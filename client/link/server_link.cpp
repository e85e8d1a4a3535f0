#include "client/link/server_link.h"

#include <utility>

#include "common/abi/player_move.h"
#include "common/movement/intent.h"
#include "common/movement/predicted_surface.h"

namespace hli {

void ServerLink::Gather(const InputPath& path, FrameInput& input) {
    // All of this costs calls into the engine, and an upright player in standard mode seldom needs it.
    const bool isStock = path.settings.Choice<Mode>(Setting::Mode) == Mode::Standard && path.state.look.IsUpright();
    if (!isStock || path.state.buttons.IsHeld(Button::Strafe))
        input.noclip = engine_->isNoClipping() != 0;
    if (!isStock) {
        input.inWater = IsInWater();
        input.server.hookedModes = ParseAllowedModes(engine_->physInfoValue(kAllowedModesKey));
        GatherSurface(input);
    }
    if (!isStock || input.viewAngles != path.state.engineAngles)
        GatherTeleport(path, input);
}

// With prediction off the hook does not run on this side, and the server's word is all that there is.
void ServerLink::GatherSurface(FrameInput& input) {
    auto surface = TakePredictedSurface();
    if (!surface && TakesIntent(input.server.hookedModes, Mode::Wall) && noPrediction_ && noPrediction_->value != 0)
        surface = ParseSurface(engine_->physInfoValue(kSurfaceKey));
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
