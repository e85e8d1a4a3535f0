#include "tools/host/host.h"

#include <limits>
#include <utility>

#include "client/abi/load_client.h"
#include "client/core/launch.h"
#include "common/text/numbers.h"
#include "tools/errors.h"
#include "tools/host/engine_calls.h"
#include "tools/host/sdl_mouse.h"
#include "tools/host/vgui.h"
#include "tools/program_folders.h"

namespace hli {
namespace {

constexpr int kFullHealth = 100;

int SaturatedSum(int a, int b) {
    constexpr std::int64_t kLimit = std::numeric_limits<int>::max();
    return static_cast<int>(std::clamp(std::int64_t{a} + b, -kLimit, kLimit));
}

}  // namespace

Host::Host(HostOptions options) : console(options.print), options_(std::move(options)) {
    ConnectHostMouse();
    game.hasFocus = false;
    options_.commandLine.insert(options_.commandLine.end(), {kHostParm, std::to_string(options_.scriptVersion)});
    StateTeleports();
    AddEngineCvars();
    LoadClient();
    SetAlive(true);
    SetFocus(true);
    if (options_.playsRecording)
        PlayRecording();
}

Host::~Host() { ShutDownClient(); }

void Host::Finish() {
    ShutDownClient();
    CheckClient();
}

void Host::ShutDownClient() {
    if (std::exchange(isClientRunning_, false))
        client_.HUD_Shutdown();
    if (controls_)
        controls_->remove_listener(Hear, this);
}

void Host::PlayRecording() {
    console.RunNow({"unbindall"});
    if (controls_)
        console.RunNow({"hli_restore", "recording", std::to_string(options_.scriptVersion)});
}

// Those by which a client tells the engines apart, and those that Xash3D owns.
void Host::AddEngineCvars() {
    CvarTable& cvars = console.cvars;
    cvars.Register("m_rawinput", "1", 0);
    if (!IsXash()) {
        cvars.Register("sv_version", "1.1.2.2,48,10210", 0);
        return;
    }
    if (options_.scriptVersion > 1)
        console.UseXashKeys();
    mouseYaw_ = cvars.Register("m_yaw", InfoOf(Setting::MouseYaw).defaultText, 0);
    mousePitch_ = cvars.Register("m_pitch", InfoOf(Setting::MousePitch).defaultText, 0);
    for (const char* name : {"host_ver", "cl_filterstuffcmd", "joy_enable", "joy_forward", "joy_side"})
        cvars.Register(name, "1", 0);
    for (const char* name : {"joy_pitch", "joy_yaw"})
        cvars.Register(name, "100", 0);
}

void Host::LoadClient() {
    const std::string path = (options_.client.empty() ? ShippedClientPath() : absolute(options_.client)).u8string();
    library_ = SharedLibrary(path);
    if (!library_.IsOpen())
        throw Failure("the client library cannot be loaded: " + library_.Error());
    client_ = abi::LoadClientFunctions(library_);
    if (const std::string missing = abi::FillMissingFunctions(client_); !missing.empty())
        throw Failure(path + ": is not a client library; it lacks " + missing);

    StartVgui(library_);
    if (client_.Initialize(EngineCalls::Connect(*this), abi::kInterfaceVersion) == 0)
        throw Failure(path + ": refuses to start");
    if (decltype(&hli_get_controls) get = nullptr; library_.Find(kControlsExport, get))
        controls_ = get(HLI_CONTROLS_VERSION);
    if (controls_)
        controls_->add_listener(Hear, this);
    client_.HUD_Init();
    isClientRunning_ = true;
    // The destructor will not run if the constructor throws.
    if (!clientFailure_.empty())
        Finish();
}

int Host::Hear(void* self, const hli_event* event) noexcept {
    return static_cast<Host*>(self)->OnClientEvent(*event) ? 1 : 0;
}

bool Host::OnClientEvent(const hli_event& event) {
    if (event.type == HLI_EVENT_DEVICE_FOUND || event.type == HLI_EVENT_DEVICE_LOST)
        return !options_.announcesDevices;
    if (event.type != HLI_EVENT_ERROR && event.type != HLI_EVENT_RECORDING_FAILED)
        return false;
    if (!clientFailure_.empty())
        clientFailure_ += '\n';
    clientFailure_ += event.type == HLI_EVENT_ERROR ? console.CurrentPlace().Prefix() : "hlinput: recording stopped: ";
    for (const char letter : std::string_view(event.text))
        clientFailure_ += letter == '\n' ? "\n  " : std::string(1, letter);
    return true;
}

void Host::OnClientText(std::string_view text) {
    unfinishedLine_ += text;
    for (std::size_t end = 0; (end = unfinishedLine_.find('\n')) != std::string::npos;
         unfinishedLine_.erase(0, end + 1)) {
        if (end > 0)
            console.Print(unfinishedLine_.substr(0, end));
    }
}

void Host::CheckClient() {
    if (!clientFailure_.empty())
        throw Failure(std::exchange(clientFailure_, {}));
}

void Host::SetFocus(bool hasFocus) {
    if (hasFocus == game.hasFocus)
        return;
    // As the engines do, so that no key sticks when its release goes to another window.
    for (int key = 0; key < kKeyCount && !hasFocus; ++key) {
        if (keysDown_[static_cast<std::size_t>(key)])
            KeyEvent(key, false);
    }
    game.hasFocus = hasFocus;
    (hasFocus ? client_.IN_ActivateMouse : client_.IN_DeactivateMouse)();
}

void Host::SetAlive(bool isAlive) {
    isAlive_ = isAlive;

    // Room for an entity_state_t, and for 64 weapon_data_t.
    static std::array<std::uint32_t, 2048> unread;
    constexpr int kDead = 2;
    abi::ClientData from{};
    abi::ClientData to{};
    from.health = isAlive ? kFullHealth : 0;
    from.deadFlag = isAlive ? 0 : kDead;
    client_.HUD_TxferPredictionData(unread.data(), unread.data(), &to, &from, unread.data(), unread.data());

    // Some SDKs send the health as one byte, and some as two.
    std::array<std::uint8_t, 2> health{static_cast<std::uint8_t>(from.health), 0};
    if (const auto hook = messageHooks_.find("Health"); hook != messageHooks_.end())
        hook->second("Health", static_cast<int>(health.size()), health.data());
}

void Host::ReportSurface(const Vec3& normal) {
    console.RunNow(
        {"hli_surface", NumberText(normal.x).String(), NumberText(normal.y).String(), NumberText(normal.z).String()});
}

void Host::LoadMap(std::string_view bytes, const std::string& name) {
    bsp::Map map = ReadMapOrThrow(bytes, name);
    if (!move_)
        client_.HUD_PlayerMoveInit(&*move_.emplace());
    server_ = std::make_unique<Server>(std::move(map), name, *move_);
    ++mapsLoaded_;
    rules_ = serverCvars_.RulesInForce();
    isHooked_ = ClientHasHook();
    PublishRules();
    Respawn();
}

// A mod's server moves as its client does, so it has the hook if a command reaches the client's.
bool Host::ClientHasHook() {
    PrepareMovement();
    for (int command = 0; command < 2; ++command)
        server_->Run(client_, {}, 0.001F);
    std::array<float, 3> normal{};
    return !controls_ || controls_->get_surface(normal.data()) != 0;
}

void Host::ApplyServerCvars() {
    if (std::exchange(cvarChanges_, console.cvars.Changes()) == console.cvars.Changes())
        return;
    if (const Rules rules = serverCvars_.RulesInForce(); std::exchange(rules_, rules) != rules)
        PublishRules();
}

void Host::PublishRules() {
    const RulesInPhysInfo values = isHooked_ ? ToPhysInfo(rules_) : RulesInPhysInfo{};
    physInfo.Set(kAllowedModesKey, values.allowedModes.View());
    physInfo.Set(kRulesKey, values.rules.View());
}

// Version 1 scripts come from before servers stated their teleports.
void Host::StateTeleports() {
    if (options_.scriptVersion > 1)
        physInfo.Set(kTeleportsKey, std::to_string(teleports_));
}

void Host::PlaceView(const FloatAngles& angles) {
    constexpr int kCounted = 1'000'000;
    game.viewAngles = angles;
    teleports_ = (teleports_ + 1) % kCounted;
    StateTeleports();
}

void Host::Respawn() {
    const Angles& start = server_->StartAngles();
    FloatAngles angles{};
    StoreAngles({WrapSigned(start.pitch), WrapSigned(start.yaw), WrapSigned(start.roll)}, angles.data());
    PlaceView(angles);
    server_->CloseDoors();
    Teleport(server_->StartOrigin());
}

void Host::Teleport(const Vec3& origin) {
    server_->Teleport(origin);
    CalculateView(0);
}

// The engines give a game's mouse buttons to the client, which hands them back as keys.
void Host::KeyEvent(int key, bool isDown) {
    const int button = key - kKeyMouse1;
    if (button >= 0 && button < kMouseKeys) {
        mouseButtons_ = (mouseButtons_ & ~(1 << button)) | (isDown ? 1 << button : 0);
        client_.IN_MouseEvent(mouseButtons_);
    } else {
        PressKey(key, isDown);
    }
    CheckClient();
}

void Host::PressKey(int key, bool isDown) {
    if (key < 0 || key >= kKeyCount || keysDown_[static_cast<std::size_t>(key)] == isDown)
        return;
    keysDown_[static_cast<std::size_t>(key)] = isDown;
    if (client_.HUD_Key_Event(isDown ? 1 : 0, key, console.Binding(key).c_str()) != 0)
        console.OnKey(key, isDown);
}

void Host::MoveMouse(int right, int down) {
    if (IsXash() && client_.IN_ClientLookEvent) {
        AddEngineEvents({-static_cast<float>(right) * mouseYaw_->value, static_cast<float>(down) * mousePitch_->value});
    } else {
        hostMouse.x = SaturatedSum(hostMouse.x, right);
        hostMouse.y = SaturatedSum(hostMouse.y, down);
    }
}

void Host::AddEngineEvents(const EngineEvents& events) {
    game.events = {game.events.yaw + events.yaw, game.events.pitch + events.pitch, game.events.forward + events.forward,
                   game.events.side + events.side};
}

void Host::SendEngineEvents() {
    const EngineEvents events = std::exchange(game.events, {});
    if (!game.hasFocus || !client_.IN_ClientLookEvent || !client_.IN_ClientMoveEvent)
        return;
    client_.IN_ClientLookEvent(events.yaw, events.pitch);
    client_.IN_ClientMoveEvent(events.forward, events.side);
}

void Host::PollClient() {
    constexpr float kUsualFieldOfView = 90;
    abi::HudData data{view_.playerOrigin, game.viewAngles, 0, kUsualFieldOfView};
    if (client_.HUD_UpdateClientData(&data, static_cast<float>(game.time)) != 0)
        game.viewAngles = data.viewAngles;
    CheckClient();
    if (console.HasCommands())
        console.Run();
}

const abi::UserCmd& Host::Frame(float seconds) {
    if (IsXash())
        SendEngineEvents();
    PollClient();
    if (server_)
        ApplyServerCvars();

    command_ = {};
    client_.CL_CreateMove(seconds, &command_, game.running ? 1 : 0);
    CheckClient();
    game.time += SaneSeconds(seconds);

    if (server_ && game.running) {
        MovePlayer(seconds);
        CalculateView(seconds);
    }
    console.EndFrame();
    return command_;
}

const Screen& Host::DrawHud(int width, int height) {
    screen_.width = width;
    screen_.height = height;
    screen_.drawn.clear();
    client_.HUD_Redraw(static_cast<float>(game.time), 0);
    return screen_;
}

void Host::PrepareMovement() {
    constexpr int kDead = 2;
    abi::playermove_t& move = **move_;
    serverCvars_.Fill(*move.movevars);
    if (game.maxSpeed > 0)
        move.movevars->maxspeed = game.maxSpeed;
    move.maxspeed = move.movevars->maxspeed;
    move.dead = isAlive_ ? 0 : 1;
    move.deadflag = isAlive_ ? 0 : kDead;
    if (game.noclip != (move.movetype == abi::MOVETYPE_NOCLIP))
        move.movetype = game.noclip ? abi::MOVETYPE_NOCLIP : abi::MOVETYPE_WALK;
    move.physinfo[physInfo.Text().copy(move.physinfo, sizeof move.physinfo - 1)] = '\0';
    move_->isFlooded = game.inWater;
}

void Host::MovePlayer(float seconds) {
    PrepareMovement();
    server_->Run(client_, command_, seconds);

    // Without the table, the surface shows only in the client's next command.
    std::array<float, 3> normal{};
    if (controls_)
        controls_->get_surface(normal.data());
    server_->SetSurface(controls_ ? LoadVector(normal.data())
                                  : UnpackIntent(command_.impactIndex, command_.impactPosition.data()).surface);
}

void Host::CalculateView(float seconds) {
    const PlayerState& player = server_->Player();
    view_ = {};
    view_.frameTime = seconds;
    view_.time = static_cast<float>(game.time);
    view_.onGround = player.body.onGround;
    view_.aimAngles = game.viewAngles;
    view_.health = isAlive_ ? kFullHealth : 0;
    view_.maxClients = view_.viewEntity = 1;
    view_.command = &command_;
    view_.moveVars = (*move_)->movevars;
    view_.waterLevel = player.waterLevel;
    StoreVector(player.punch, view_.punchAngle.data());
    StoreVector(player.body.origin, view_.playerOrigin.data());
    StoreVector(player.body.velocity, view_.playerVelocity.data());
    StoreVector(player.eyeOffset, view_.viewHeight.data());

    StoreVector(player.body.origin, EngineCalls::Player().origin.data());
    client_.CAM_Think();
    client_.V_CalcRefdef(&view_);
    game.viewAngles = view_.aimAngles;
}

}  // namespace hli
