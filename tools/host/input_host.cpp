#include "tools/host/input_host.h"

#include <limits>
#include <utility>

#include "common/text/numbers.h"
#include "tools/host/sdl_mouse.h"

namespace hli {
namespace {

int SaturatedSum(int a, int b) {
    constexpr std::int64_t kLimit = std::numeric_limits<int>::max();
    return static_cast<int>(std::clamp(std::int64_t{a} + b, -kLimit, kLimit));
}

}  // namespace

InputHost::InputHost(HostOptions options) : ClientHost(std::move(options)) {
    ConnectHostMouse();
    game.hasFocus = false;
    AddEngineCvars();
}

void InputHost::StartInput() {
    SetAlive(true);
    SetFocus(true);
    if (options_.playsRecording)
        PlayRecording();
}

void InputHost::PlayRecording() { console.RunNow({"unbindall"}); }

// Those by which a client tells the engines apart, and those that Xash3D owns.
void InputHost::AddEngineCvars() {
    CvarTable& cvars = console.cvars;
    cvars.Register("m_rawinput", "1", 0);
    if (!IsXash()) {
        cvars.Register("sv_version", "1.1.2.2,48,10210", 0);
        return;
    }
    if (options_.hasXashKeys)
        console.UseXashKeys();
    mouseYaw_ = cvars.Register("m_yaw", InfoOf(Setting::MouseYaw).defaultText, 0);
    mousePitch_ = cvars.Register("m_pitch", InfoOf(Setting::MousePitch).defaultText, 0);
    for (const char* name :
         {"host_ver", "cl_filterstuffcmd", "joy_enable", "joy_gyro_enable", "joy_forward", "joy_side"})
        cvars.Register(name, "1", 0);
    for (const char* name : {"joy_pitch", "joy_yaw"})
        cvars.Register(name, "100", 0);
}

void InputHost::SetFocus(bool hasFocus) {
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

void InputHost::SetAlive(bool isAlive) {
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

void InputHost::ReportSurface(const Vec3& normal) {
    console.RunNow(
        {"hli_surface", NumberText(normal.x).String(), NumberText(normal.y).String(), NumberText(normal.z).String()});
}

// The engines give a game's mouse buttons to the client, which hands them back as keys.
void InputHost::KeyEvent(int key, bool isDown) {
    const int button = key - kKeyMouse1;
    if (button >= 0 && button < kMouseKeys) {
        mouseButtons_ = (mouseButtons_ & ~(1 << button)) | (isDown ? 1 << button : 0);
        client_.IN_MouseEvent(mouseButtons_);
    } else {
        PressKey(key, isDown);
    }
    CheckClient();
}

void InputHost::PressKey(int key, bool isDown) {
    if (key < 0 || key >= kKeyCount || keysDown_[static_cast<std::size_t>(key)] == isDown)
        return;
    keysDown_[static_cast<std::size_t>(key)] = isDown;
    if (client_.HUD_Key_Event(isDown ? 1 : 0, key, console.Binding(key).c_str()) != 0)
        console.OnKey(key, isDown);
}

void InputHost::MoveMouse(int right, int down) {
    if (IsXash() && client_.IN_ClientLookEvent) {
        AddEngineEvents({-static_cast<float>(right) * mouseYaw_->value, static_cast<float>(down) * mousePitch_->value});
    } else {
        hostMouse.x = SaturatedSum(hostMouse.x, right);
        hostMouse.y = SaturatedSum(hostMouse.y, down);
    }
}

void InputHost::AddEngineEvents(const EngineEvents& events) {
    game.events = {game.events.yaw + events.yaw, game.events.pitch + events.pitch, game.events.forward + events.forward,
                   game.events.side + events.side};
}

void InputHost::SendEngineEvents() {
    if (!client_.IN_ClientLookEvent)
        return;
    const EngineEvents events = std::exchange(game.events, {});
    if (!game.hasFocus || !client_.IN_ClientMoveEvent)
        return;
    client_.IN_ClientLookEvent(events.yaw, events.pitch);
    client_.IN_ClientMoveEvent(events.forward, events.side);
}

// As Xash3D does for a client that takes no look events.
void InputHost::AppendEngineTurn() {
    constexpr float kPole = 90;
    const EngineEvents events = std::exchange(game.events, {});
    if (!game.hasFocus || !game.running || (events.yaw == 0 && events.pitch == 0))
        return;
    abi::Float3& angles = command_.viewAngles;
    game.viewAngles = angles = {std::clamp(angles[0] + events.pitch, -kPole, kPole), angles[1] + events.yaw, angles[2]};
    client_.HUD_Frame(0);
}

void InputHost::PollClient() {
    constexpr float kUsualFieldOfView = 90;
    abi::HudData data{view_.playerOrigin, game.viewAngles, 0, kUsualFieldOfView};
    if (client_.HUD_UpdateClientData(&data, static_cast<float>(game.time)) != 0)
        game.viewAngles = data.viewAngles;
    CheckClient();
    if (console.HasCommands())
        console.Run();
}

void InputHost::GatherInput() {
    if (IsXash())
        SendEngineEvents();
    PollClient();
}

void InputHost::CreateCommand(float seconds) {
    command_ = {};
    client_.CL_CreateMove(seconds, &command_, game.running ? 1 : 0);
    if (IsXash() && !client_.IN_ClientLookEvent)
        AppendEngineTurn();
    CheckClient();
    game.time += SaneSeconds(seconds);
}

}  // namespace hli
