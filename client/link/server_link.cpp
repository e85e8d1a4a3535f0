#include "client/link/server_link.h"

#include <utility>

#include "client/core/launch.h"
#include "common/abi/player_move.h"
#include "common/movement/intent.h"
#include "common/text/numbers.h"

namespace hli {

namespace {

// After this long without a predicted command, prediction is taken to be off.
constexpr float kLongestGap = 0.5F;

}  // namespace

ServerLink::ServerLink(const Engine& engine)
    : prediction(engine), engine_(engine), noPrediction_(engine->findCvar("cl_nopred")) {
    // GoldSrc puts a cvar in the userinfo only when it changes.
    engine->registerCvar(kClientKey, "0", abi::kCvarUserInfo);
    engine->setCvarValue(kClientKey, kWireVersion);
}

void ServerLink::ReadFactsNow() {
    ReadRules();
    if (!zones_.IsEmpty())
        FollowZones(sinceRead_);
    sinceRead_ = 0;
}

// The view has the rules that the hook will find for the next command.
void ServerLink::FollowZones(float seconds) {
    sincePlace_ = std::exchange(placedCommands_, prediction.Count()) != prediction.Count() ? 0 : sincePlace_ + seconds;
    Prediction::Place place = prediction.LatestPlace();
    const bool isOff = sincePlace_ >= kLongestGap || (noPrediction_ && noPrediction_->value != 0);
    if (const abi::Entity* player = isOff ? engine_->getLocalPlayer() : nullptr)
        place = {LoadVector(player->origin.data()), false};
    facts_.rules = zones_.At(outside_, place.origin, place.isDucked);
    facts_.hookedModes = facts_.rules.HookedModes();
}

void ServerLink::ReadRules() {
    const char* text = engine_->physInfoValue(kWireKey);
    // The engines take turns with a few buffers, so all three values can be held.
    const char* rules = text && *text != '\0' ? engine_->physInfoValue(kRulesKey) : nullptr;
    const char* zones = text && *text != '\0' ? engine_->physInfoValue(kZonesKey) : nullptr;
    if (wire_.View() == (text ? text : "") && rules_.View() == (rules ? rules : "") &&
        zonesText_.View() == (zones ? zones : ""))
        return;
    const Wire wire = Wire::Parse(text);
    if (wire.version != 0 && !wire.IsOurs() && wire.version != Wire::Parse(wire_.CString()).version)
        engine_.Tell(wire.version < kWireVersion ? "this server has an older hlinput, so your body stays on the floor"
                                                 : "this server has a newer hlinput, so your body stays on the floor");
    wire_ = ShortText() << (text ? text : "");
    rules_ = ShortText() << (rules ? rules : "");
    facts_ = {wire.allowedModes, wire.IsOurs(), wire.IsOurs() ? FromPhysInfo(wire, rules) : Rules()};
    zonesText_ = ShortText() << (zones ? zones : "");
    outside_ = facts_.rules;
    zones_ = wire.IsOurs() ? NearZones(zonesText_.View()) : NearZones();
    holdsBody_ = wire.holdsBody;
}

void ServerLink::Gather(InputPath& path, FrameInput& input) {
    input.server = &facts_;
    const bool isStock = path.settings.Choice<Mode>(Setting::Mode) == Mode::Standard && path.State().look.IsUpright();
    if (!isStock || path.orders.buttons.IsHeld(Button::Strafe))
        input.noclip = engine_->isNoClipping() != 0;
    if (!isStock) {
        // Only moves that are meant for stock movement depend on it.
        input.inWater = facts_.hookedModes != kHookedModes && IsInWater();
        GatherSurface(path, input);
        TakeRidesTurnOnce(path.State(), input);
    }
    if (!isStock || holdsBody_ || input.viewAngles != path.State().engineAngles)
        GatherTeleport(path, input);
    sinceSetAngles_ += input.running ? SaneSeconds(input.seconds) : 0;
    wasRunning_ = input.running;
}

// With prediction off the hook does not run on this side, and the server's word is all that there is.
std::optional<Vec3> ServerLink::ReadFooting(float seconds) {
    const HookStep& step = prediction.Step();
    const bool isNews = std::exchange(predictedCommands_, prediction.Count()) != prediction.Count();
    sincePrediction_ = isNews ? 0 : sincePrediction_ + seconds;
    const bool isOff = noPrediction_ && noPrediction_->value != 0;
    const bool isPredicted = sincePrediction_ < kLongestGap && !isOff;

    const bool fliesPlane = facts_.rules.Flies() == Craft::Plane;
    facts_.plane = !fliesPlane   ? PlaneState::None
                   : isPredicted ? step.plane
                                 : ParsePlaneState(engine_->physInfoValue(kSurfaceKey));

    // While the mod moves the player, the surface is the mod's to report.
    if (isNews && (std::exchange(hookMovedLast_, step.moved) || step.moved))
        return step.surface;
    if (!isPredicted && facts_.hookedModes != 0)
        return ParseSurface(engine_->physInfoValue(kSurfaceKey));
    return isPredicted && hookMovedLast_ ? std::optional(footing_) : std::nullopt;
}

void ServerLink::GatherSurface(InputPath& path, FrameInput& input) {
    const auto footing = ReadFooting(SaneSeconds(input.seconds));
    footing_ = footing.value_or(footing_);
    const Look& look = path.State().look;
    // The steadier sees every frame, or a recording that is replayed on its map would be a frame out.
    const bool followsFeet =
        footing && look.mode == Mode::Wall && look.followsSurface && (hookMovedLast_ || sincePrediction_ > 0);
    bool viewWaits = false;
    if (followsFeet) {
        Look next = look;
        next.SetSurface(footing_);
        const double speed = sincePrediction_ == 0 ? glm::length(prediction.Step().velocity) : Physics{}.maxSpeed;
        viewWaits = steadier_.Waits(next.surface, speed, input.running ? SaneSeconds(input.seconds) : 0);
    }
    // A surface that the mod or a recording reports overrules the hook's.
    if (input.surface)
        return;
    if (std::exchange(hadFooting_, footing.has_value()) || footing) {
        path.orders.followsFeet = followsFeet;
        path.orders.viewWaits = viewWaits;
    }
    if (footing)
        input.surface = &footing_;
}

// An engine adds the turn of a train to its rider's yaw. A climber's view already follows the face as that turns, and
// lacks only the part of the turn that is about the face's normal.
void ServerLink::TakeRidesTurnOnce(const PathState& state, FrameInput& input) const {
    const Look& look = state.look;
    const FloatAngles& before = state.engineAngles;
    FloatAngles& now = input.viewAngles;
    if (now[1] == before[1] || now[0] != before[0] || now[2] != before[2] || look.mode != Mode::Wall ||
        !look.followsSurface || !prediction.Step().isOnEntity || std::abs(look.normal.z) == 1)
        return;
    const double turn = WrapSigned(double{now[1]} - before[1]) * look.normal.z;
    if (turn == 0)
        now = before;
    else
        StoreAngles(ToAngles(FromRotationVector(look.normal * turn) * FromAngles(LoadAngles(before.data()))),
                    now.data());
}

void ServerLink::GatherTeleport(InputPath& path, FrameInput& input) {
    constexpr float kLongestDelay = 1;
    const bool areSet = input.viewAngles != path.State().engineAngles && path.State().EngineHasSet(input.viewAngles);
    if (areSet) {
        setAngles_ = input.viewAngles;
        sinceSetAngles_ = 0;
    }

    const char* stated = engine_->physInfoValue(kTeleportsKey);
    if (!stated || *stated == '\0') {
        teleports_ = -1;
        if (guess_.IsWaiting() || input.viewAngles != path.State().engineAngles)
            guess_.Judge(path, input);
        return;
    }

    // Until a new level has been joined, the physinfo is the last one's.
    const bool isJoining = areSet && !(input.running && wasRunning_) && !engine_.HasParm(kHostParm);
    const int teleports = LeadingInteger(stated);
    const bool isStated = std::exchange(teleports_, teleports) != teleports;
    input.teleported = isStated || isJoining;
    if (isStated && sinceSetAngles_ < kLongestDelay)
        input.viewAngles = setAngles_;
    if (input.teleported) {
        // What prediction has found is from before.
        if (input.surface == &footing_)
            input.surface = nullptr;
        footing_ = kUp;
        steadier_ = {};
    }
    if (const auto mode = ResumedMode(stated); isStated && mode && holdsBody_)
        Resume(path, input, *mode);
}

// The server holds the body of a loaded game still, until a command shows that the view is as it was saved.
void ServerLink::Resume(InputPath& path, FrameInput& input, Mode mode) {
    if (!facts_.rules.Forced())
        engine_->setCvarValue(InfoOf(Setting::Mode).name, static_cast<float>(mode));
    Orders::Once& once = path.orders.Add();
    once.resumes = true;
    once.resumedMode = facts_.rules.ModeFor(mode);
    once.resumedSurface = footing_ = ParseSurface(engine_->physInfoValue(kSurfaceKey)).value_or(kUp);
    input.teleported = false;
    hasResumed = true;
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
