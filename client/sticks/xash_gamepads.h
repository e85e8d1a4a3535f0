// Xash3D reads gamepads itself. While ours have the say, this keeps the engine's reading from counting as well.
#pragma once

#include "client/core/engine.h"
#include "common/sticks/sticks.h"

namespace hli {

class XashGamepads {
public:
    explicit XashGamepads(const Engine& engine);
    XashGamepads(const XashGamepads&) = delete;
    XashGamepads& operator=(const XashGamepads&) = delete;
    ~XashGamepads() { Mute(false); }

    bool EngineReadsThem() const { return enabled_ && enabled_->value != 0; }
    void Mute(bool muted);

    // Whether the engine's key stands for a gamepad button or trigger that has a binding of ours.
    static bool IsBoundKey(int key, const Sticks& sticks, Mode mode);

private:
    const abi::Cvar* enabled_ = nullptr;
    std::array<abi::Cvar*, 4> gains_{};
    bool isMuted_ = false;
};

}  // namespace hli
