// Holds the mode and the camera to the server's rules, and tells the player. It never writes their cvars.
#pragma once

#include "client/adapter.h"
#include "client/core/cvars.h"
#include "common/link/server_facts.h"

namespace hli {

class RuleKeeper {
public:
    RuleKeeper(const Engine& engine, const hli_mod_hooks& hooks, Cvars& cvars)
        : engine_(engine), hooks_(hooks), cvars_(cvars) {}

    // The player has chosen the stock view, and has had it.
    bool IsIdle() const {
        return isIdle_ && cvars_.Chosen<Setting::Mode>() == 0 && cvars_.Chosen<Setting::Camera>() == 0;
    }
    void Keep(const ServerFacts& server, float seconds, bool isRunning) {
        if (!IsIdle() || server.rules.Forced())
            KeepNow(server, isRunning ? seconds : 0);
    }

private:
    void KeepNow(const ServerFacts& server, float seconds);
    Mode KeepMode(const ServerFacts& server);
    void KeepCamera(const ServerFacts& server, float seconds);
    void WarnOfStockServer(const ServerFacts& server, Mode mode, float seconds);

    const Engine& engine_;
    const hli_mod_hooks& hooks_;
    Cvars& cvars_;
    bool isIdle_ = true;
    std::pair<Mode, Mode> told_{};  // the mode that was chosen, and that which was given
    float cameraRefusedFor_ = 0;
    bool hasAskedMod_ = false;
    float unfollowedFor_ = 0;
    int warnedModes_ = 0;
};

}  // namespace hli
