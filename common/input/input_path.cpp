#include "common/input/input_path.h"

#include <utility>

#include "common/input/keyboard.h"
#include "common/input/stick_move.h"
#include "common/movement/intent.h"
#include "common/movement/wish.h"

namespace hli {
namespace {

// An engine that only wraps our angles has changed nothing, though the wrap rounds them again.
bool AreSameAngles(const FloatAngles& a, const FloatAngles& b) {
    constexpr double kWrapRounding = 0.00005;
    const Angles gap = LoadAngles(a.data()) - LoadAngles(b.data());
    return std::max({std::abs(WrapSigned(gap.pitch)), std::abs(WrapSigned(gap.yaw)), std::abs(WrapSigned(gap.roll))}) <
           kWrapRounding;
}

// Players' scripts set limits past 90 to aim backward, which only the stock view can do.
PitchLimits LimitsOf(const Settings& settings, const Sticks& sticks) {
    const PitchLimits limits{settings[Setting::PitchUp], settings[Setting::PitchDown]};
    if (settings.Choice<Mode>(Setting::Mode) == Mode::Standard && sticks.EditionInForce() != Edition::RecordingOne)
        return limits;
    return {std::clamp(limits.up, -90.0, 90.0), std::clamp(limits.down, -90.0, 90.0)};
}

void SetMode(const Settings& settings, const PitchLimits& limits, Look& look) {
    look.SetMode(settings.Choice<Mode>(Setting::Mode), settings.IsOn(Setting::WallFollow), limits);
}

// The stages of one step. They are private to this file so that the compiler folds them into one function.
struct Frame {
    const InputPath& path;
    const Settings& settings;
    const Sticks& sticks;
    PathState& state;
    const FrameInput& input;

    Command Run() const;

    void TakeEngineAngles(const PitchLimits& limits) const;
    void RunWaitingCommands(const PitchLimits& limits) const;
    void Gather(const FrameContext& frame, Demand& demand) const;
    void MouseStage(const FrameContext& frame, bool orbits, Demand& demand) const;
    void StickStage(const FrameContext& frame, bool orbits, Demand& demand) const;
    void BoundAxesStage(const FrameContext& frame, StickAccess access, Demand& demand) const;
    void Orbit(const Angles& turn) const;
    void Turn(const FrameContext& frame, const DeltaAngles& deltaAngles, const PitchLimits& limits) const;
    std::uint16_t TakeButtons(const Demand& demand, const hli_mod_state& mod) const;
    Moves MovesForServer(const Moves& moves, const Angles& view, Command& command) const;
};

Command Frame::Run() const {
    Look& look = state.look;
    const PitchLimits limits = LimitsOf(settings, sticks);
    const bool wasFlying = look.mode == Mode::Flight;
    SetMode(settings, limits, look);
    if (input.mod.aim_frozen || (wasFlying && look.mode != Mode::Flight))
        state.throttle.setting = 0;
    if (input.teleported || input.viewAngles != state.engineAngles)
        TakeEngineAngles(limits);
    if (input.surface)
        look.SetSurface(*input.surface);
    if (state.centresPitch || state.aim != Vec3{0} || state.addedTurn != Vec3{0})
        RunWaitingCommands(limits);

    const FrameContext frame{settings, state.buttons, SaneSeconds(input.seconds), look.mode};
    Demand demand;
    if (input.running) {
        Gather(frame, demand);
        Turn(frame, demand.deltaAngles, limits);
        if (state.head.IsTurned() || state.buttons.AnyOf(kHeadKeys) || demand.turnsHead)
            state.head.Turn(state.buttons, demand.headByMouse, demand.headByAxes, frame.seconds);
    }

    Command command;
    const Angles view = look.ViewAngles();
    StoreAngles(view, command.viewAngles.data());
    if (input.running)
        state.engineAngles = command.viewAngles;
    // The server poses a corpse by the command's roll.
    if (input.mod.aim_frozen)
        command.viewAngles = {state.livingAngles[0], state.livingAngles[1],
                              sticks.EditionInForce() == Edition::RecordingOne ? state.livingAngles[2] : 0};
    state.livingAngles = command.viewAngles;

    const bool isStock = look.mode == Mode::Standard && look.IsUpright();
    const Moves moves = isStock ? demand.moves : MovesForServer(demand.moves, view, command);
    command.forwardMove = static_cast<float>(moves.forward);
    command.sideMove = static_cast<float>(moves.side);
    command.upMove = static_cast<float>(moves.up);

    const int impulse = std::exchange(state.impulse, 0);
    command.impulse = static_cast<std::uint8_t>(input.mod.impulse != 0 ? input.mod.impulse : impulse);
    command.buttons = TakeButtons(demand, input.mod);
    command.holdsPitch = demand.holdsPitch || look.mode != Mode::Standard;
    state.claimsGamepads = input.engineReadsGamepads && path.Wired().routesAGamepad;
    return command;
}

void Frame::TakeEngineAngles(const PitchLimits& limits) const {
    if (state.EngineHasSet(input.viewAngles))
        state.engineAngles = input.viewAngles;
    else if (!input.teleported)
        return;
    state.look.Adopt(LoadAngles(state.engineAngles.data()), limits, input.teleported);
    state.mouse.stick = {0, 0};
}

void Frame::RunWaitingCommands(const PitchLimits& limits) const {
    const Vec3 turn = std::exchange(state.addedTurn, Vec3{0});
    state.look.AddTurn({turn.x, turn.y, turn.z}, limits);
    if (!state.centresPitch && state.aim == Vec3{0})
        return;
    if (std::exchange(state.centresPitch, false))
        state.look.CentrePitch();
    if (const auto direction = Normalized(std::exchange(state.aim, Vec3{0})))
        state.look.AimAlong(*direction, limits);
    state.mouse.stick = {0, 0};
}

void Frame::Gather(const FrameContext& frame, Demand& demand) const {
    const bool orbits = settings.Choice<CameraKind>(Setting::Camera) == CameraKind::Orbit;
    if (!orbits)
        state.orbit = {};

    CL_AdjustAngles(frame, demand);
    KeyMove(frame, input.maxSpeed, demand);
    state.buttons.ForgetEdges(kTurnKeys | kMoveKeys);
    MouseStage(frame, orbits, demand);
    StickStage(frame, orbits, demand);
}

void Frame::MouseStage(const FrameContext& frame, bool orbits, Demand& demand) const {
    demand.holdsPitch |= input.hasFocus && state.buttons.IsHeld(Button::MouseLook);
    if (!input.hasFocus || input.mod.mouse_taken || input.mod.cursor_visible) {
        state.mouse = {};
        return;
    }

    IN_MouseMove(frame, input, state.mouse, demand);
    if (state.buttons.IsHeld(Button::FreeLook))
        demand.headByMouse = std::exchange(demand.deltaAngles.direct, {});
    else if (orbits)
        Orbit(std::exchange(demand.deltaAngles.direct, {}));
    const bool flies = frame.mode == Mode::Flight && !orbits;
    if (flies)
        FlyWithMouse(frame, state.mouse, demand.deltaAngles);
    // Until we have claimed a gamepad, the engine adds its turn to the mouse's, and the virtual stick would keep that.
    if (!flies || (input.engineReadsGamepads && !state.claimsGamepads && path.Wired().routesAGamepad))
        state.mouse.stick = {0, 0};
}

void Frame::StickStage(const FrameContext& frame, bool orbits, Demand& demand) const {
    if (state.stockAxes.isStale)
        state.stockAxes.Update(settings);
    if (!input.hasFocus)
        return;
    if (input.events.forward != 0 || input.events.side != 0)
        EngineMove(frame, input.events, demand);
    const bool hasDevices = sticks.Devices().PresentCount() > 0;
    if ((!hasDevices && frame.mode != Mode::Flight) || state.sticksRest)
        return;

    // The engine has read its gamepads before this frame starts, so a claim counts from the next one.
    const StickAccess access{!input.engineReadsGamepads || state.claimsGamepads, orbits};
    BoundAxesStage(frame, access, demand);
    IN_JoyMove(frame, sticks.Devices(), path.Wired(), state.stockAxes, access, demand);
    if (orbits && access.withGamepads)
        Orbit(RightStickTurn(frame, sticks));
}

void Frame::BoundAxesStage(const FrameContext& frame, StickAccess access, Demand& demand) const {
    constexpr double kTravelPerSecond = 0.5;
    const bool flies = frame.mode == Mode::Flight;
    const bool isTrimmed = state.trim.pitch != 0 || state.trim.yaw != 0 || state.trim.roll != 0;
    const int opens = int{state.buttons.IsHeld(Button::ThrottleUp)} - int{state.buttons.IsHeld(Button::ThrottleDown)};
    Throttle& throttle = state.throttle;
    if (path.Wired().axes.empty() && !(flies && (isTrimmed || opens != 0 || throttle.Value() != 0)))
        return;

    const Deflections of = path.Axes(access);
    if (flies)
        throttle.FollowLever(of[Action::Throttle]);
    if (flies && opens != 0)
        throttle.Set(throttle.Value() + opens * kTravelPerSecond * frame.seconds);
    const double maxSpeed = input.maxSpeed > 0 && (state.serverSpeed == 0 || input.maxSpeed < state.serverSpeed)
                                ? input.maxSpeed
                                : state.serverSpeed;
    BoundAxesMove(frame, of, flies ? throttle.Value() : of[Action::Throttle], maxSpeed, sticks.EditionInForce(),
                  demand);
    demand.headByAxes = HeadTurnOf(of);
    demand.turnsHead = true;
}

void Frame::Orbit(const Angles& turn) const {
    const double pitch = state.orbit.pitch + (settings.IsOn(Setting::CameraInvert) ? -turn.pitch : turn.pitch);
    state.orbit = {PitchLimits{}.Clamp(pitch), WrapSigned(state.orbit.yaw + turn.yaw), 0};
}

void Frame::Turn(const FrameContext& frame, const DeltaAngles& deltaAngles, const PitchLimits& limits) const {
    if (frame.mode == Mode::Flight)
        state.look.Apply(deltaAngles, frame.seconds,
                         {settings[Setting::Inertia], settings[Setting::AutoLevel], input.server->Flight()});
    else
        state.look.Apply(deltaAngles, state.viewWaits && frame.mode == Mode::Wall ? 0 : frame.seconds, limits,
                         settings[Setting::WallEase]);
}

std::uint16_t Frame::TakeButtons(const Demand& demand, const hli_mod_state& mod) const {
    ButtonMask bits = state.buttons.CommandBits() & ~static_cast<ButtonMask>(mod.buttons_removed);
    bits |= static_cast<ButtonMask>(mod.buttons_added) | demand.buttons;
    if (settings.IsOn(Setting::Joystick) && demand.moves.forward != 0)
        bits |= Bits(demand.moves.forward > 0 ? Button::Forward : Button::Back);
    state.buttons.pressed &= ~Buttons::kCommandBits;
    return static_cast<std::uint16_t>(bits);
}

Moves Frame::MovesForServer(const Moves& moves, const Angles& view, Command& command) const {
    const Look& look = state.look;
    if (!TakesIntent(input.server->hookedModes, look.mode) || input.noclip)
        return MovesForStockMovement(moves, view, input.noclip || input.inWater);
    const bool keepsHeading = state.followsFeet && input.server->hasRules && look.mode == Mode::Wall &&
                              look.followsSurface && look.IsEasing();
    PackIntent({look.mode, look.followsSurface, look.normal, look.Up(),
                input.server->hasRules && state.buttons.IsHeld(Button::Boost), keepsHeading},
               command.impactIndex, command.impactPosition.data());
    if (!keepsHeading)
        return moves;
    const MoveCommand sent{LoadAngles(command.viewAngles.data()), moves, 0, 0,
                           UnpackIntent(command.impactIndex, command.impactPosition.data())};
    return MovesAlong(look.surface.frame * FromAngles({0, look.surface.yaw, 0}) * kForward, sent);
}

}  // namespace

bool PathState::EngineHasSet(const FloatAngles& angles) const {
    // The last step of a mod's pitch drift can be smaller than a wrap's rounding.
    const bool endsDrift = angles[0] == 0 && engineAngles[0] != 0 && look.IsUpright();
    return IsFinite(LoadAngles(angles.data())) && (endsDrift || !AreSameAngles(angles, engineAngles));
}

void InputPath::ApplyMode(Look& look) const { SetMode(settings, LimitsOf(settings, sticks), look); }

Deflections InputPath::Axes(StickAccess access) const {
    Deflections of = ReadAxes(sticks.Devices(), Wired(), access);
    if (state.look.mode == Mode::Flight) {
        of.Add(Action::Pitch, state.trim.pitch);
        of.Add(Action::Yaw, state.trim.yaw);
        of.Add(Action::Roll, state.trim.roll);
    }
    return of;
}

Command InputPath::Step(const FrameInput& input) { return Frame{*this, settings, sticks, state, input}.Run(); }

}  // namespace hli
