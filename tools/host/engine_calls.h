#pragma once

#include "tools/host/client_host.h"

namespace hli {

// The table that the host hands to its client. What only a renderer or a sound system could answer gives 0.
struct EngineCalls {
    static const abi::EngineFunctions* Connect(ClientHost& host);
    // For HUD_MobilityInterface and HUD_GetStudioModelInterface.
    static void* Mobility();
    static void* Studio();
    static const abi::Entity& Gun();
    static abi::Entity& Player();

private:
    static void AddConsole(abi::EngineFunctions& table);
    static void AddCvars(abi::EngineFunctions& table);
    static void AddGame(abi::EngineFunctions& table);
    static void AddWorld(abi::EngineFunctions& table);

    template <typename Work>
    static int Guarded(const Work& work);
};

}  // namespace hli
