// What a frame learns from the server and from prediction: the hook's modes, the surface, water and teleports.
#pragma once

#include "client/core/engine.h"
#include "client/link/teleport_guess.h"

namespace hli {

class ServerLink {
public:
    explicit ServerLink(const Engine& engine) : engine_(engine), noPrediction_(engine->findCvar("cl_nopred")) {}

    // Adds to an input that has the engine's angles, and any surface that the mod reported.
    void Gather(const InputPath& path, FrameInput& input);

    TeleportGuess guess;

private:
    void GatherSurface(FrameInput& input);
    void GatherTeleport(const InputPath& path, FrameInput& input);
    bool IsInWater() const;

    const Engine& engine_;
    const abi::Cvar* noPrediction_;
    Vec3 surface_ = kUp;
    int teleports_ = 0;
};

}  // namespace hli
