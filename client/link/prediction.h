// The client's side of the movement hook. Prediction runs commands oldest first, so the last step is the newest.
#pragma once

#include <utility>

#include "client/core/engine.h"
#include "common/hook/player_hook.h"

namespace hli {

// There is one at a time, which a line in the mod's PM_Move reaches too.
class Prediction {
public:
    explicit Prediction(const Engine& engine);
    Prediction(const Prediction&) = delete;
    Prediction& operator=(const Prediction&) = delete;
    ~Prediction();

    // Returns false to leave the command to the mod.
    bool Move(abi::playermove_t& pm, const ModMove& mod);

    // Where the next command will start.
    struct Place {
        Vec3 origin{0};
        bool isDucked = false;
    };
    void NotePlace(const abi::playermove_t& pm) { place_ = {LoadVector(pm.origin), (pm.flags & abi::FL_DUCKING) != 0}; }
    const Place& LatestPlace() const { return place_; }

    const HookStep& Step() const { return step_; }
    unsigned Count() const { return count_; }  // of the commands so far

    // What has happened since the last call, with each command counted only the first time that it is predicted.
    double TakeCrash() { return std::exchange(crash_, 0); }  // the strongest
    Vec3 TakeSlip() { return std::exchange(slip_, Vec3{0}); }

private:
    const Engine& engine_;
    std::optional<bool> knowsLayout_;
    PlayerHook hook_;
    HookStep step_;
    Place place_;
    unsigned count_ = 0;
    double crash_ = 0;
    Vec3 slip_{0};
};

// A mod's HUD_PlayerMove, with the hook round it.
void PredictRound(void (*modsMove)(void* pm, int isServer), void* pm, int isServer) noexcept;

}  // namespace hli
