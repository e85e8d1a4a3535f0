// The part of the host that sends keys, the mouse and the engine's events to the client, and takes its command.
#pragma once

#include <bitset>

#include "tools/host/client_host.h"

namespace hli {

class InputHost : public ClientHost {
public:
    void SetFocus(bool hasFocus);
    void SetAlive(bool isAlive);
    void SetHealth(int health) { health_ = health; }
    void ReportSurface(const Vec3& normal);
    // The script is a recording, which holds what buttons did: no key or button may do it again.
    void PlayRecording();

    void KeyEvent(int key, bool isDown);
    void MoveMouse(int right, int down);
    // What Xash3D has read from gamepads, touch and gyro for the next frame.
    void AddEngineEvents(const EngineEvents& events);

    // Lets the client look at its devices, as it does before each frame, and runs what that asks for.
    void PollClient();

    bool HasFocus() const { return game.hasFocus; }
    const abi::UserCmd& LastCommand() const { return command_; }

protected:
    static constexpr int kFullHealth = 100;

    explicit InputHost(HostOptions options);

    // Once the client is loaded.
    void StartInput();
    // The two halves of a frame's input.
    void GatherInput();
    void CreateCommand(float seconds);

    bool isAlive_ = true;
    int health_ = kFullHealth;
    abi::UserCmd command_{};
    abi::RefParams view_{};

private:
    void AddEngineCvars();
    void PressKey(int key, bool isDown) override;
    void SendEngineEvents();
    void AppendEngineTurn();

    std::bitset<kKeyCount> keysDown_;
    int mouseButtons_ = 0;
    const abi::Cvar* mouseYaw_ = nullptr;
    const abi::Cvar* mousePitch_ = nullptr;
};

}  // namespace hli
