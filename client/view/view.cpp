#include "client/view/view.h"

#include <utility>

#include "common/abi/player_move.h"
#include "common/movement/eye.h"

namespace hli {
namespace {

// Point traces through the engine, against the world and brush entities that the player collides with.
class EngineTracer final : public LineTracer {
public:
    explicit EngineTracer(const Engine& engine) : engine_(engine) {}

    Trace Move(const Vec3& start, const Vec3& end, Hull hull) const override {
        constexpr int kSolidEntitiesOnly = 0;
        abi::Float3 from{};
        abi::Float3 to{};
        StoreVector(start, from.data());
        StoreVector(end, to.data());
        const abi::TraceResult* hit =
            engine_->traceLine(from.data(), to.data(), kSolidEntitiesOnly, static_cast<int>(hull), kNoEntity);
        return hit ? Trace{hit->fraction, LoadVector(hit->end.data()), LoadVector(hit->normal.data()),
                           hit->startSolid != 0}
                   : Trace{};
    }

private:
    const Engine& engine_;
};

// A line passes into the sky, which stops a player as a wall does.
Vec3 LeanShortOfSky(const Engine& engine, const Vec3& eye, const Vec3& lean) {
    constexpr double kClearance = 4;
    constexpr int kSteps = 32;
    const auto isInSky = [&](const Vec3& tried) {
        abi::Float3 point{};
        StoreVector(eye + tried + glm::sign(lean) * kClearance, point.data());
        return engine->pointContents(point.data(), nullptr) == abi::CONTENTS_SKY;
    };
    int step = kSteps;
    while (step > 0 && isInSky(lean * (step / double{kSteps})))
        --step;
    return lean * (step / double{kSteps});
}

// Otherwise the picture is not from the living player's eye.
bool IsPlayersView(const abi::RefParams& params) {
    return !params.intermission && !params.spectator && params.health > 0 && params.viewEntity <= params.maxClients;
}

// The camera and the smoothing remember each frame, so one wild number would stay in the picture for good.
bool IsInRange(const abi::RefParams& params) {
    for (const abi::Float3* numbers :
         {&params.playerOrigin, &params.playerVelocity, &params.viewHeight, &params.aimAngles}) {
        for (const float number : *numbers) {
            if (!(std::abs(number) <= kAny))
                return false;
        }
    }
    return true;
}

// Stair smoothing fades out by this share as soon as the player starts to tilt.
double TiltShare(const Vec3& ownUp) {
    constexpr double kFadeDegrees = 5;
    return std::min(DegreesBetween(ownUp, kUp) / kFadeDegrees, 1.0);
}

void SetView(abi::RefParams& params, const Pose& pose) {
    StoreVector(pose.origin, params.viewOrigin.data());
    StoreAngles(ToAngles(pose.orientation), params.viewAngles.data());
}

// A model's pitch has the opposite sign to a view's.
void PutModelOnOwnAxes(const Angles& aim, abi::Float3& angles) {
    StoreAngles(ToAngles(OnOwnAxes(aim, {-angles[0], angles[1], angles[2]})), angles.data());
    angles[0] = -angles[0];
}

void FixGun(abi::Entity& gun, const Angles& aim, const Vec3& oldView, const Vec3& newView, const Vec3& ownUp) {
    // The SDKs bob the gun along the aim, which is right already, by 0.4 units for each degree that they roll it.
    constexpr double kUnitsPerDegree = 0.4;
    constexpr double kLargestBob = 7;
    const double bob = std::clamp(WrapSigned(aim.roll - gun.angles[2]), -kLargestBob, kLargestBob);
    const Vec3 alongAim = FromAngles(aim) * kForward * (bob * kUnitsPerDegree);

    const abi::Float3 oldOrigin = gun.origin;
    const Vec3 origin = newView + alongAim + OnOwnUp(LoadVector(oldOrigin.data()) - oldView - alongAim, ownUp);
    for (abi::Float3* place : {&gun.origin, &gun.stateOrigin, &gun.latchedOrigin}) {
        if (*place == oldOrigin)
            StoreVector(origin, place->data());
    }
    const abi::Float3 oldAngles = gun.angles;
    PutModelOnOwnAxes(aim, gun.angles);
    for (abi::Float3* angles : {&gun.stateAngles, &gun.latchedAngles}) {
        if (*angles == oldAngles)
            *angles = gun.angles;
        else
            PutModelOnOwnAxes(aim, *angles);
    }
}

}  // namespace

void View::Fix(abi::RefParams& params, const InputPath& path, bool isModThirdPerson, const Vec3& slip) {
    // A paused mod leaves the last view, which is fixed already.
    if (params.paused || !IsInRange(params))
        return;
    demo_.reset();
    if (params.demoPlayback)
        demo_ = LookInDemo(engine_, params);
    const Look& look = ShownLook(path);
    isPlayers_ = IsPlayersView(params);
    speed_ = glm::length(LoadVector(params.playerVelocity.data()));
    const Vec3 modsEye = LoadVector(params.playerOrigin.data()) + LoadVector(params.viewHeight.data());
    const Vec3 jump = PlaceEye(params, look) + (look.mode == Mode::Flight ? slip : Vec3{0});
    ownAim_.reset();
    if (isPlayers_ && !look.IsUpright())
        ownAim_ = {LoadAngles(params.aimAngles.data()), *eye_ - modsEye};
    const double sag =
        stairSag_.Update(params.playerOrigin[2], params.onGround && !params.smoothing, SaneSeconds(params.frameTime));

    const bool isHooked = (demo_ ? demo_->isHooked : isHooked_) && isPlayers_;
    const bool climbs = isHooked && look.mode == Mode::Wall;
    const double seconds = SaneSeconds(params.frameTime);
    smoothsSteps_ = climbs || (isHooked && look.mode == Mode::Flight);
    if (climbs)
        *eye_ += steps_.Lag(*eye_, look.normal, params.onGround != 0, seconds, EngineTracer(engine_));
    else
        steps_ = {};
    *eye_ += jumps_.Lag(*eye_, isHooked ? jump : Vec3{0}, seconds, EngineTracer(engine_));
    const bool hasCamera = path.settings.Choice<CameraKind>(Setting::Camera) != CameraKind::First;
    if (hasCamera && IsPlayersView(params)) {
        PlaceCamera(params, path, sag);
        return;
    }
    camera_.Reset();
    if (!isPlayers_)
        return;
    if (!look.IsUpright() && isModThirdPerson)
        FixThirdPerson(params, modsEye);
    else if (!isModThirdPerson && (!look.IsUpright() || smoothsSteps_))
        FixFirstPerson(params, modsEye, look.Up(), sag);
    if (const Head& head = path.State().head; head.IsMoved()) {
        const Vec3 eye = LoadVector(params.viewOrigin.data());
        const Quat view = FromAngles(LoadAngles(params.viewAngles.data()));
        Vec3 lean = head.Offset(view, look.Up());
        if (lean != Vec3{0})
            lean = LeanShortOfSky(engine_, eye, ClearLean(eye, lean, EngineTracer(engine_)));
        SetView(params, {eye + lean, head.Picture(view, look.Up())});
        // The gun has no back or sides to be seen from.
        if (abi::Entity* gun = lean == Vec3{0} ? nullptr : engine_->getViewModel()) {
            for (abi::Float3* place : {&gun->origin, &gun->stateOrigin, &gun->latchedOrigin})
                StoreVector(LoadVector(place->data()) + lean, place->data());
        }
    }
}

// Returns how far the eye has jumped about the origin. After a flight it stays a craft's until the view has settled.
Vec3 View::PlaceEye(const abi::RefParams& params, const Look& look) {
    const bool hadCraftsEye =
        std::exchange(hasCraftsEye_, look.mode == Mode::Flight || (hasCraftsEye_ && look.IsEasing()));
    const Vec3 modsOffset = LoadVector(params.viewHeight.data());
    const Vec3 offset = demo_                         ? demo_->eyeOffset
                        : isHooked_ && !hasCraftsEye_ ? TiltedEye(modsOffset, look.Up())
                                                      : modsOffset;
    eye_ = LoadVector(params.playerOrigin.data()) + offset;
    const Vec3 before = std::exchange(eyeOffset_, offset).value_or(offset);
    return hasCraftsEye_ || hadCraftsEye ? offset - before : Vec3{0};
}

void View::Spectate(abi::RefParams& params, Bodies& bodies) {
    isPlayers_ = false;
    ownAim_.reset();
    const Vec3 oldView = LoadVector(params.viewOrigin.data());
    for (int index = 1; index <= params.maxClients; ++index) {
        const Bodies::Tracked* body = bodies.At(index, params.time);
        const abi::Entity* entity = body ? engine_->getEntity(index) : nullptr;
        if (!entity ||
            glm::distance(oldView, LoadVector(entity->origin.data()) + kUp * StockEyeHeight(body->shown.ducked)) > 1)
            continue;
        SetView(params, {LoadVector(entity->origin.data()) + EyeOf(body->shown), body->shown.view});
        if (abi::Entity* gun = engine_->getViewModel()) {
            gun->origin = gun->stateOrigin = gun->latchedOrigin = params.viewOrigin;
            gun->angles = gun->stateAngles =
                gun->latchedAngles = {-params.viewAngles[0], params.viewAngles[1], params.viewAngles[2]};
        }
    }
}

// The SDKs add a strafing lean to the aim's roll, but some mods put it in that roll's place. Near level the two look
// alike, so the answer is kept from a frame in which it was plain.
Angles View::ViewWithAimsRoll(const abi::RefParams& params) {
    constexpr double kBeyondAnyLean = 60;
    constexpr double kSlightRoll = 5;
    constexpr double kNoLean = 0.5;
    Angles view = LoadAngles(params.viewAngles.data());
    const double aimRoll = WrapSigned(params.aimAngles[2]);
    const double leanIfOverwritten = std::abs(WrapSigned(view.roll));
    const double leanIfAdded = std::abs(WrapSigned(view.roll - aimRoll));
    const bool isFirstSign = !modOverwritesRoll_.has_value() && std::abs(aimRoll) > kSlightRoll &&
                             std::min(leanIfOverwritten, leanIfAdded) < kNoLean;
    if (isFirstSign || std::abs(aimRoll) > kBeyondAnyLean)
        modOverwritesRoll_ = leanIfOverwritten < leanIfAdded;
    if (modOverwritesRoll_.value_or(false))
        view.roll += aimRoll;
    return view;
}

void View::FixFirstPerson(abi::RefParams& params, const Vec3& modsEye, const Vec3& ownUp, double sag) {
    // Further off than bob and stairs can take it, the view is some camera of the mod's own.
    constexpr double kLargestOffset = 48;
    const Vec3 oldView = LoadVector(params.viewOrigin.data());
    Vec3 offset = oldView - modsEye;
    if (!(glm::length(offset) < kLargestOffset))
        return;

    // The mod takes a climb for stairs, and lets the view sag.
    offset.z += std::clamp(-offset.z, 0.0, sag) * (smoothsSteps_ ? 1 : TiltShare(ownUp));

    const Angles aim = LoadAngles(params.aimAngles.data());
    const Vec3 newView = *eye_ + OnOwnUp(offset, ownUp);
    SetView(params, {newView, OnOwnAxes(aim, ViewWithAimsRoll(params))});
    if (abi::Entity* gun = engine_->getViewModel())
        FixGun(*gun, aim, oldView, newView, ownUp);
}

// The stock camera adds its own pitch and yaw to the aim's, and drops the roll.
void View::FixThirdPerson(abi::RefParams& params, const Vec3& modsEye) const {
    const Angles aim = LoadAngles(params.aimAngles.data());
    const Quat orientation = OnOwnAxes(aim, {params.viewAngles[0], params.viewAngles[1], aim.roll});
    const double distance = glm::distance(LoadVector(params.viewOrigin.data()), modsEye);
    SetView(params, {*eye_ - orientation * kForward * distance, orientation});
}

void View::PlaceCamera(abi::RefParams& params, const InputPath& path, double sag) {
    const Settings& settings = path.settings;
    const Quat view = FromAngles(LoadAngles(params.aimAngles.data()));
    const Vec3 ownUp = ShownLook(path).Up();
    const Pose target{*eye_, OrbitOrientation(view, ownUp, path.State().orbit)};
    const CameraSetup setup{settings[Setting::CameraDistance],
                            settings[Setting::CameraShoulder],
                            settings[Setting::CameraLag],
                            settings[Setting::CameraTilt],
                            smoothsSteps_ ? 0 : sag * (1 - TiltShare(ownUp)),
                            path.State().head.Picture(target.orientation, ownUp) * glm::conjugate(target.orientation)};
    SetView(params, camera_.Follow(target, SaneSeconds(params.frameTime), setup, EngineTracer(engine_)));
}

}  // namespace hli
