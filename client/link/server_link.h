// What a frame learns from the server and from prediction: the rules, the surface, water and teleports.
#pragma once

#include "client/core/engine.h"
#include "client/link/prediction.h"
#include "client/link/teleport_guess.h"
#include "common/look/view_steadier.h"

namespace hli {

class ServerLink {
public:
    explicit ServerLink(const Engine& engine);

    // All of this costs calls into the engine, and an upright player in standard mode seldom needs it. For them the
    // rules are read only now and then.
    const ServerFacts& ReadFacts(float seconds, bool isStock) {
        constexpr float kLongestUnread = 0.008F;
        sinceRead_ += SaneSeconds(seconds);
        if (!isStock || sinceRead_ >= kLongestUnread || !IsQuiet() || !zones_.IsEmpty())
            ReadFactsNow();
        return facts_;
    }
    const ServerFacts& Facts() const { return facts_; }

    // Adds to an input that has the engine's angles, and any surface that the mod reported.
    void Gather(InputPath& path, FrameInput& input);

    // Frames can go by without Gather once it has settled, and for as long as prediction stays quiet.
    bool HasSettled() const { return !holdsBody_ && !guess_.IsWaiting() && !facts_.rules.Forced() && zones_.IsEmpty(); }
    bool IsQuiet() const { return prediction.Step().mode == Mode::Standard; }
    void PassTime(float seconds) {
        sinceRead_ += seconds;
        sinceSetAngles_ += seconds;
    }

    Prediction prediction;
    bool hasResumed = false;  // it has set the mode's cvar

private:
    void ReadFactsNow();
    void ReadRules();
    void FollowZones(float seconds);
    void GatherSurface(InputPath& path, FrameInput& input);
    std::optional<Vec3> ReadFooting(float seconds);
    void TakeRidesTurnOnce(const PathState& state, FrameInput& input) const;
    void GatherTeleport(InputPath& path, FrameInput& input);
    void Resume(InputPath& path, FrameInput& input, Mode mode);
    bool IsInWater() const;

    const Engine& engine_;
    const abi::Cvar* noPrediction_;
    ServerFacts facts_;
    ShortText wire_;  // the text that the facts came from
    ShortText rules_;
    ShortText zonesText_;
    Rules outside_;
    NearZones zones_;
    unsigned placedCommands_ = 0;
    float sincePlace_ = 0;
    float sinceRead_ = 1;
    float sincePrediction_ = 1;
    unsigned predictedCommands_ = 0;
    bool hookMovedLast_ = false;

    TeleportGuess guess_;
    int teleports_ = 0;
    bool holdsBody_ = false;
    Vec3 footing_ = kUp;
    ViewSteadier steadier_;
    bool hadFooting_ = false;
    // A teleport's angles can come before the server's word of it.
    FloatAngles setAngles_{};
    float sinceSetAngles_ = 1;
    bool wasRunning_ = true;
};

}  // namespace hli
