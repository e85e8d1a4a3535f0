// Xash3D reads gamepads itself. While ours have the say, this keeps the engine's reading from counting as well.
#pragma once

#include "client/core/engine.h"
#include "common/input/frame.h"
#include "common/sticks/sticks.h"

namespace hli {

class XashGamepads {
public:
    explicit XashGamepads(const Engine& engine);
    XashGamepads(const XashGamepads&) = delete;
    XashGamepads& operator=(const XashGamepads&) = delete;
    ~XashGamepads() { Mute(0); }

    bool EngineReadsThem() const { return enabled_ && enabled_->value != 0; }
    // The engine's cvars for pitch, yaw, forward, side and the gyro, as bits.
    enum Part : unsigned { kLook = 3, kAxes = 15, kGyro = 16 };
    void Mute(unsigned parts) {
        if ((parts | muted_) != 0)
            MuteNow(parts);
    }
    bool IsMuted(Part part) const { return (muted_ & part) == part; }

    // Muting stops them all, so this reads those with no axis of ours as the engine would.
    void ReadOthers(const DeviceSet& devices, const Wiring& wiring, bool withLook, FrameInput& input) const;

    // Whether the engine's key stands for a control that has a job of ours, or for one of a device that is no gamepad.
    static bool IsOurs(int key, const DeviceSet& devices, const Wiring& wiring, bool hasMistakenGamepad);

private:
    void MuteNow(unsigned parts);

    const abi::Cvar* enabled_ = nullptr;
    std::array<abi::Cvar*, 5> gains_{};
    std::array<const abi::Cvar*, 4> deadZones_{};
    unsigned muted_ = 0;
};

}  // namespace hli
