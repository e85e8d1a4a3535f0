#include "tools/host/host.h"

#include <limits>
#include <utility>

#include "client/abi/load_client.h"
#include "client/recording/recording.h"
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
    hostMouse = {};
    game.hasFocus = false;
    options_.commandLine.insert(options_.commandLine.end(),
                                {"-hli_host", "-hli_script", std::to_string(options_.scriptVersion)});
    StateTeleports();
    AddEngineCvars();
    LoadClient();
    SetAlive(true);
    SetFocus(true);
}

Host::~Host() {
    if (isClientRunning_)
        client_.HUD_Shutdown();
}

void Host::Finish() {
    if (std::exchange(isClientRunning_, false))
        client_.HUD_Shutdown();
    CheckClient();
}

// Those by which a client tells the engines apart, and those that Xash3D owns.
void Host::AddEngineCvars() {
    CvarTable& cvars = console.cvars;
    cvars.Register("m_rawinput", "1", 0);
    if (!IsXash()) {
        cvars.Register("sv_version", "1.1.2.2,48,10210", 0);
        return;
    }
    mouseYaw_ = cvars.Register("m_yaw", InfoOf(Setting::MouseYaw).defaultText, 0);
    mousePitch_ = cvars.Register("m_pitch", InfoOf(Setting::MousePitch).defaultText, 0);
    for (const char* name : {"host_ver", "cl_filterstuffcmd", "joy_enable", "joy_forward", "joy_side"})
        cvars.Register(name, "1", 0);
    for (const char* name : {"joy_pitch", "joy_yaw"})
        cvars.Register(name, "100", 0);
}

void Host::LoadClient() {
    const std::string path = (options_.client.empty() ? ShippedClientPath() : absolute(options_.client)).string();
    library_ = SharedLibrary(path);
    if (!library_.IsOpen())
        throw Failure("the client library cannot be loaded: " + library_.Error());
    client_ = abi::LoadClientFunctions(library_);
    if (const std::string missing = abi::FillMissingFunctions(client_); !missing.empty())
        throw Failure(path + ": is not a client library; it lacks " + missing);

    StartVgui(library_);
    if (client_.Initialize(EngineCalls::Connect(*this), abi::kInterfaceVersion) == 0)
        throw Failure(path + ": refuses to start");
    client_.HUD_Init();
    // The destructor will not run if the constructor throws.
    if (!clientFailure_.empty())
        client_.HUD_Shutdown();
    CheckClient();
    isClientRunning_ = true;
}

void Host::OnClientText(std::string_view text) {
    unfinishedLine_ += text;
    for (std::size_t end = 0; (end = unfinishedLine_.find('\n')) != std::string::npos;) {
        const std::string line = unfinishedLine_.substr(0, end);
        unfinishedLine_.erase(0, end + 1);
        if (!clientFailure_.empty())
            clientFailure_ += '\n' + line;
        else if (StartsWithIgnoringCase(line, kErrorPrefix))
            clientFailure_ = console.CurrentPlace().Prefix() + line.substr(kErrorPrefix.size());
        else if (StartsWithIgnoringCase(line, kRecordingFailedPrefix))
            clientFailure_ = line;
        else if (!line.empty())
            console.Print(line);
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
    reportedSurface_ = normal;
    console.RunNow(
        {"hli_surface", NumberText(normal.x).String(), NumberText(normal.y).String(), NumberText(normal.z).String()});
}

void Host::LoadMap(std::string_view bytes, const std::string& name) {
    server_ = std::make_unique<Server>(bytes, name);
    ++mapsLoaded_;
    physInfo.Set(kAllowedModesKey, std::to_string(Server::kAllowedModes));
    Respawn();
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

void Host::MovePlayer(float seconds) {
    Physics physics;
    physics.noclip = game.noclip;
    if (game.maxSpeed > 0)
        physics.maxSpeed = game.maxSpeed;
    server_->Run(command_, seconds, physics, isAlive_);

    // In a game the hook tells the client from prediction. Here it is told when it holds another surface.
    constexpr double kWireRounding = 0.1;
    const Vec3& surface = server_->Player().surface;
    const MoveIntent intent = UnpackIntent(command_.impactIndex, command_.impactPosition.data());
    if (surface != reportedSurface_ || DegreesBetween(surface, intent.surface) > kWireRounding)
        ReportSurface(surface);
}

void Host::CalculateView(float seconds) {
    // Room for a movevars_t.
    static std::array<std::uint32_t, 128> moveVars;
    const MoveResult& player = server_->Player();
    view_ = {};
    view_.frameTime = seconds;
    view_.time = static_cast<float>(game.time);
    view_.onGround = player.body.onGround;
    view_.aimAngles = game.viewAngles;
    view_.health = isAlive_ ? kFullHealth : 0;
    view_.maxClients = view_.viewEntity = 1;
    view_.command = &command_;
    view_.moveVars = moveVars.data();
    StoreVector(player.body.origin, view_.playerOrigin.data());
    StoreVector(player.body.velocity, view_.playerVelocity.data());
    StoreVector(player.eyeOffset, view_.viewHeight.data());

    client_.CAM_Think();
    client_.V_CalcRefdef(&view_);
    game.viewAngles = view_.aimAngles;
}

}  // namespace hli
