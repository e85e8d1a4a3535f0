#include "common/input/input_path.h"

#include <utility>

#include "common/input/keyboard.h"
#include "common/input/level_view.h"
#include "common/input/mods_command.h"
#include "common/input/stick_move.h"
#include "common/movement/intent.h"
#include "common/movement/wish.h"

namespace hli {
namespace {

constexpr ButtonMask kOwnKeys = kHeadKeys | Bits(Button::ThrottleUp, Button::ThrottleDown, Button::Cling);

// An engine that only wraps our angles has changed nothing, though the wrap rounds them again.
bool AreSameAngles(const FloatAngles& a, const FloatAngles& b) {
    constexpr double kWrapRounding = 0.00005;
    const Angles gap = LoadAngles(a.data()) - LoadAngles(b.data());
    return std::max({std::abs(WrapSigned(gap.pitch)), std::abs(WrapSigned(gap.yaw)), std::abs(WrapSigned(gap.roll))}) <
           kWrapRounding;
}

// Players' scripts set limits past 90 to aim backward, which only the stock view can do.
PitchLimits LimitsOf(const Settings& settings) {
    const PitchLimits limits{settings[Setting::PitchUp], settings[Setting::PitchDown]};
    if (settings.Choice<Mode>(Setting::Mode) == Mode::Standard)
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
    Orders& orders;
    PathState& state;
    const FrameInput& input;

    Command Run() const;

    void RunFirstOrders(const Orders::Once& once) const;
    void TakeEngineAngles(const PitchLimits& limits) const;
    bool TakeModsView() const;
    void RunTurningOrders(const Orders::Once& once, const PitchLimits& limits) const;
    void AddToModsAngles(const Angles& turn, Command& command) const;
    void Gather(const FrameContext& frame, Demand& demand) const;
    void MouseStage(const FrameContext& frame, bool orbits, Demand& demand) const;
    void StickStage(const FrameContext& frame, bool orbits, Demand& demand) const;
    void BoundAxesStage(const FrameContext& frame, StickAccess access, Demand& demand) const;
    void Orbit(const Angles& turn) const;
    void FollowCling() const;
    void KeepFromRounding(double& yaw) const;
    void GyroStage(const FrameContext& frame, const GyroTurn& gyro, Demand& demand) const;
    void HeadStage(const FrameContext& frame, const Demand& demand) const;
    void RumbleStage(const FrameContext& frame) const;
    void Turn(const FrameContext& frame, const DeltaAngles& deltaAngles, const PitchLimits& limits) const;
    std::uint16_t TakeButtons(const Demand& demand) const;
    Moves MovesForServer(const Moves& moves, const Angles& view, Command& command) const;
};

Command Frame::Run() const {
    Look& look = state.look;
    PitchLimits limits = LimitsOf(settings);
    if (orders.HasWaiting())
        RunFirstOrders(orders.Waiting());
    const bool wasFlying = look.mode == Mode::Flight;
    SetMode(settings, limits, look);
    if (input.mod.aim_frozen || (wasFlying && look.mode != Mode::Flight))
        state.throttle.setting = 0;
    if (input.teleported || input.viewAngles != state.engineAngles)
        TakeEngineAngles(limits);
    const bool modHasView = input.modCommand && TakeModsView();
    const Angles modsAim{look.surface.pitch, look.surface.yaw, 0};
    // The mod's own limits are the ones that count.
    if (modHasView)
        limits = {std::max(limits.up, -modsAim.pitch), std::max(limits.down, modsAim.pitch)};
    if (input.surface)
        look.SetSurface(*input.surface);
    if (orders.HasWaiting())
        RunTurningOrders(orders.Waiting(), limits);

    const FrameContext frame{settings, orders.buttons, SaneSeconds(input.seconds), look.mode};
    Demand demand;
    if (input.running) {
        Gather(frame, demand);
        FollowCling();
        if (orders.HasWaiting())
            GyroStage(frame, orders.Waiting().gyro, demand);
        if (modHasView && demand.deltaAngles.direct.yaw != 0)
            KeepFromRounding(demand.deltaAngles.direct.yaw);
        Turn(frame, demand.deltaAngles, limits);
        HeadStage(frame, demand);
        orders.buttons.ForgetEdges(kOwnKeys);
    }
    if (settings.IsOn(Setting::Rumble) || state.motors.Stronger() != 0)
        RumbleStage(frame);
    if (orders.HasWaiting())
        orders.ForgetWaiting();

    Command command;
    const Angles view = look.ViewAngles();
    if (modHasView && look.IsUpright()) {
        AddToModsAngles(Angles{look.surface.pitch, look.surface.yaw, 0} - modsAim, command);
    } else {
        StoreAngles(view, command.viewAngles.data());
        if (input.running)
            state.engineAngles = command.viewAngles;
        // The server poses a corpse by the command's roll.
        if (input.mod.aim_frozen)
            command.viewAngles = {state.livingAngles[0], state.livingAngles[1], 0};
    }
    state.livingAngles = command.viewAngles;

    const bool isStock = look.mode == Mode::Standard && look.IsUpright();
    const Moves moves = isStock ? demand.moves : MovesForServer(demand.moves, view, command);
    command.forwardMove = static_cast<float>(moves.forward);
    command.sideMove = static_cast<float>(moves.side);
    command.upMove = static_cast<float>(moves.up);

    const int impulse = std::exchange(orders.impulse, 0);
    command.impulse = static_cast<std::uint8_t>(input.mod.impulse != 0 ? input.mod.impulse : impulse);
    command.buttons = TakeButtons(demand);
    command.holdsPitch = demand.holdsPitch || (input.modCommand ? !modHasView : look.mode != Mode::Standard);
    state.claimsGamepads = input.engineReadsGamepads && path.Wired().routesAGamepad;
    return command;
}

void Frame::RunFirstOrders(const Orders::Once& once) const {
    if (once.dropsMouse)
        state.mouse = {};
    if (once.throttle.commandsHold)
        state.throttle = once.throttle;
    constexpr double kNotch = 0.05;
    if (once.throttleNotches != 0 && state.look.mode == Mode::Flight)
        state.throttle.Set(state.throttle.Value() + once.throttleNotches * kNotch);
    if (!once.resumes || !IsFinite(LoadAngles(input.viewAngles.data())))
        return;
    Look& look = state.look;
    look.mode = once.resumedMode;
    look.normal = once.resumedSurface;
    look.surface = {};
    look.Adopt(LoadAngles(input.viewAngles.data()), {}, false);
    state.engineAngles = input.viewAngles;
}

void Frame::TakeEngineAngles(const PitchLimits& limits) const {
    if (state.EngineHasSet(input.viewAngles))
        state.engineAngles = input.viewAngles;
    else if (!input.teleported)
        return;
    state.look.Adopt(LoadAngles(state.engineAngles.data()), limits, input.teleported);
    state.mouse.stick = {0, 0};
}

bool Frame::TakeModsView() const {
    const ModCommand& mod = *input.modCommand;
    const Angles view = LoadAngles(mod.view.data());
    if (!mod.keepsView || !state.look.IsUpright() || !IsFinite(view) || !IsFinite(LoadAngles(mod.angles.data())))
        return false;
    state.look.surface = SurfaceLook::Upright(view);
    return true;
}

// With no turn of ours, both stay as the mod left them, to the bit.
void Frame::AddToModsAngles(const Angles& turn, Command& command) const {
    constexpr double kWrapRounding = 1e-9;
    state.engineAngles = input.modCommand->view;
    command.viewAngles = input.modCommand->angles;
    const auto add = [&](FloatAngles& angles) {
        if (turn.pitch != 0)
            angles[0] = static_cast<float>(angles[0] + turn.pitch);
        if (std::abs(WrapSigned(turn.yaw)) > kWrapRounding)
            angles[1] = static_cast<float>(WrapSigned(angles[1] + turn.yaw - 180) + 180);
    };
    add(state.engineAngles);
    if (!input.mod.aim_frozen)
        add(command.viewAngles);
}

void Frame::RunTurningOrders(const Orders::Once& once, const PitchLimits& limits) const {
    state.look.AddTurn({once.addedTurn.x, once.addedTurn.y, once.addedTurn.z}, limits);
    if (!once.centresPitch && once.aim == Vec3{0})
        return;
    if (once.centresPitch)
        state.look.CentrePitch();
    if (const auto direction = Normalized(once.aim))
        state.look.AimAlong(*direction, limits);
    state.mouse.stick = {0, 0};
}

void Frame::Gather(const FrameContext& frame, Demand& demand) const {
    const bool orbits = settings.Choice<CameraKind>(Setting::Camera) == CameraKind::Orbit;
    if (!orbits)
        state.orbit = {};

    if (input.modCommand) {
        TakeModsCommand(frame, *input.modCommand, demand);
    } else {
        CL_AdjustAngles(frame, demand);
        KeyMove(frame, input.maxSpeed, demand);
        demand.holdsPitch |= input.hasFocus && orders.buttons.IsHeld(Button::MouseLook);
    }
    orders.buttons.ForgetEdges(kTurnKeys | kMoveKeys);
    MouseStage(frame, orbits, demand);
    StickStage(frame, orbits, demand);
}

void Frame::MouseStage(const FrameContext& frame, bool orbits, Demand& demand) const {
    if (!input.hasFocus || input.mod.mouse_taken || input.mod.cursor_visible) {
        state.mouse = {};
        return;
    }

    // The mod has had the engine's events. Those that are left are of gamepads that we read in the engine's place.
    if (input.modCommand)
        demand.deltaAngles.direct = demand.deltaAngles.direct + Angles{input.events.pitch, input.events.yaw, 0};
    else
        IN_MouseMove(frame, input, state.mouse, demand);
    if (orders.buttons.IsHeld(Button::FreeLook))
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
    if (orders.stockAxes.isStale)
        orders.stockAxes.Update(settings);
    const bool flicks = path.Flicks();
    if (flicks && input.hasFocus && !orders.sticksRest && !input.mod.mouse_taken)
        demand.deltaAngles.direct.yaw +=
            state.flick.Turn(sticks.Devices(), frame.seconds, settings[Setting::FlickTime]);
    else if (state.flick.isOut || state.flick.owed != 0)
        state.flick = {};
    if (!input.hasFocus)
        return;
    if (input.events.forward != 0 || input.events.side != 0)
        EngineMove(frame, input.events, demand);
    const bool hasDevices = sticks.Devices().PresentCount() > 0;
    if ((!hasDevices && frame.mode != Mode::Flight) || orders.sticksRest)
        return;

    // The engine has read its gamepads before this frame starts, so a claim counts from the next one.
    const StickAccess access{!input.engineReadsGamepads || state.claimsGamepads, orbits || flicks};
    BoundAxesStage(frame, access, demand);
    if (!input.modCommand)
        IN_JoyMove(frame, sticks.Devices(), path.Wired(), orders.stockAxes, access, demand);
    if (orbits && access.withGamepads)
        Orbit(RightStickTurn(frame, sticks));
}

void Frame::BoundAxesStage(const FrameContext& frame, StickAccess access, Demand& demand) const {
    constexpr double kTravelPerSecond = 0.5;
    const bool flies = frame.mode == Mode::Flight;
    const bool isTrimmed = orders.trim.pitch != 0 || orders.trim.yaw != 0 || orders.trim.roll != 0;
    const int opens = int{orders.buttons.IsHeld(Button::ThrottleUp)} - int{orders.buttons.IsHeld(Button::ThrottleDown)};
    Throttle& throttle = state.throttle;
    if (path.Wired().axes.empty() && !(flies && (isTrimmed || opens != 0 || throttle.Value() != 0)))
        return;

    const Deflections of = path.Axes(access);
    if (flies)
        throttle.FollowLever(of[Action::Throttle]);
    if (flies && opens != 0)
        throttle.Set(throttle.Value() + opens * kTravelPerSecond * frame.seconds);
    const double maxSpeed = input.maxSpeed > 0 && (orders.serverSpeed == 0 || input.maxSpeed < orders.serverSpeed)
                                ? input.maxSpeed
                                : orders.serverSpeed;
    BoundAxesMove(frame, of, flies ? throttle.Value() : of[Action::Throttle], maxSpeed, demand);
    demand.headByAxes = HeadTurnOf(of);
    demand.turnsHead = true;
}

void Frame::GyroStage(const FrameContext& frame, const GyroTurn& gyro, Demand& demand) const {
    const bool acts =
        settings.IsOn(Setting::Gyro) && orders.buttons.IsHeld(Button::Gyro) == settings.IsOn(Setting::GyroHold);
    if (!acts || !input.hasFocus || orders.sticksRest || input.mod.mouse_taken || input.mod.cursor_visible)
        return;
    const bool turnsHead = orders.buttons.IsHeld(Button::FreeLook);
    Angles& turn = turnsHead ? demand.headByMouse : demand.deltaAngles.direct;
    turn = turn +
           (frame.mode == Mode::Flight && !turnsHead ? gyro.whole : gyro.onFoot) * settings[Setting::GyroSensitivity];
    demand.holdsPitch |= gyro.onFoot.pitch != 0;
}

// A mod rounds its yaw down in each frame, which would make a drift of a gyro's small turns. So it gets whole steps.
void Frame::KeepFromRounding(double& yaw) const {
    const double wanted = yaw + state.yawOwed;
    yaw = std::round(wanted / kStockYawStep) * kStockYawStep;
    state.yawOwed = wanted - yaw;
}

void Frame::HeadStage(const FrameContext& frame, const Demand& demand) const {
    const HeadPose& tracked = orders.trackedHead;
    if (!state.head.IsMoved() && !orders.buttons.AnyOf(kHeadKeys) && !demand.turnsHead && tracked.IsCentred())
        return;
    const HeadPose pose = settings.IsOn(Setting::HeadTracker) ? tracked : HeadPose{};
    state.head.Turn(orders.buttons, demand.headByMouse, demand.headByAxes + pose.turn, frame.seconds);
    state.head.Lean(pose.lean * settings[Setting::Lean]);
}

void Frame::RumbleStage(const FrameContext& frame) const {
    if (!input.running || !input.hasFocus || !settings.IsOn(Setting::Rumble)) {
        state.rumble = {};
        state.motors = {};
        return;
    }
    const ServerFacts& server = *input.server;
    const bool flies = frame.mode == Mode::Flight && server.hasRules && !input.mod.aim_frozen && !input.noclip;
    const bool boosts = orders.buttons.IsHeld(Button::Boost) && server.rules[Rule::Boost] > 1;
    state.rumble.Hit(orders.Waiting().damage, orders.Waiting().crash);
    state.motors = state.rumble.Run(flies && boosts, flies && server.plane == PlaneState::Stalled, frame.seconds,
                                    settings[Setting::Rumble]);
}

void Frame::Orbit(const Angles& turn) const {
    const double pitch = state.orbit.pitch + (settings.IsOn(Setting::CameraInvert) ? -turn.pitch : turn.pitch);
    state.orbit = {PitchLimits{}.Clamp(pitch), WrapSigned(state.orbit.yaw + turn.yaw), 0};
}

void Frame::FollowCling() const {
    const Cling how = state.look.mode == Mode::Wall ? settings.Choice<Cling>(Setting::WallCling) : Cling::Always;
    const bool isPressed = (orders.buttons.pressed & Bits(Button::Cling)) != 0;
    state.letsGo =
        how == Cling::Hold ? !orders.buttons.IsHeld(Button::Cling) : how == Cling::Toggle && state.letsGo != isPressed;
}

void Frame::Turn(const FrameContext& frame, const DeltaAngles& deltaAngles, const PitchLimits& limits) const {
    if (frame.mode == Mode::Flight)
        state.look.Apply(deltaAngles, frame.seconds,
                         {settings[Setting::Inertia], settings[Setting::AutoLevel], input.server->Flight()});
    else
        state.look.Apply(deltaAngles, orders.viewWaits && frame.mode == Mode::Wall ? 0 : frame.seconds, limits,
                         settings[Setting::WallEase]);
}

std::uint16_t Frame::TakeButtons(const Demand& demand) const {
    const ModCommand* mod = input.modCommand;
    ButtonMask bits = mod ? static_cast<ButtonMask>(mod->buttons) : orders.buttons.CommandBits();
    bits &= ~static_cast<ButtonMask>(input.mod.buttons_removed);
    bits |= static_cast<ButtonMask>(input.mod.buttons_added) | demand.buttons;
    if (!mod && settings.IsOn(Setting::Joystick) && demand.moves.forward != 0)
        bits |= Bits(demand.moves.forward > 0 ? Button::Forward : Button::Back);
    orders.buttons.pressed &= ~Buttons::kCommandBits;
    return static_cast<std::uint16_t>(bits);
}

Moves Frame::MovesForServer(const Moves& moves, const Angles& view, Command& command) const {
    const Look& look = state.look;
    if (!TakesIntent(input.server->hookedModes, look.mode) || input.noclip)
        return MovesForStockMovement(moves, view, input.noclip || input.inWater);
    const bool letsGo = state.letsGo && input.server->hasRules && look.mode == Mode::Wall;
    const bool keepsHeading = orders.followsFeet && input.server->hasRules && look.mode == Mode::Wall && !letsGo &&
                              look.followsSurface && look.IsEasing();
    PackIntent({look.mode, look.followsSurface, look.normal, look.Up(),
                input.server->hasRules && orders.buttons.IsHeld(Button::Boost), keepsHeading, letsGo},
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

bool InputPath::LeavesViewToMod() const {
    const Mode mode = settings.Choice<Mode>(Setting::Mode);
    const bool staysOnFloor = state_.look.normal == kUp || !settings.IsOn(Setting::WallFollow);
    const bool mouseTurnsPicture =
        orders.buttons.IsHeld(Button::FreeLook) || settings.Choice<CameraKind>(Setting::Camera) == CameraKind::Orbit;
    return (mode == Mode::Standard || (mode == Mode::Wall && staysOnFloor)) && state_.look.IsUpright() &&
           !mouseTurnsPicture && !orders.Waiting().resumes;
}

bool InputPath::AddsNothing() const {
    const Look& look = state_.look;
    return look.mode == Mode::Standard && LeavesViewToMod() && look.upLag == Vec3{0} && Wired().axes.empty() &&
           !state_.head.IsMoved() && !orders.buttons.AnyOf(kHeadKeys) && !orders.HasWaiting() && !Flicks() &&
           state_.motors.Stronger() == 0;
}

void InputPath::ApplyMode(Look& look) const { SetMode(settings, LimitsOf(settings), look); }

Deflections InputPath::Axes(StickAccess access) const {
    access.isRound = settings.IsOn(Setting::RoundDeadZone);
    Deflections of = ReadAxes(sticks.Devices(), Wired(), access);
    if (state_.look.mode == Mode::Flight) {
        of.Add(Action::Pitch, orders.trim.pitch);
        of.Add(Action::Yaw, orders.trim.yaw);
        of.Add(Action::Roll, orders.trim.roll);
    }
    return of;
}

Command InputPath::Step(const FrameInput& input) { return Frame{*this, settings, sticks, orders, state_, input}.Run(); }

}  // namespace hli
