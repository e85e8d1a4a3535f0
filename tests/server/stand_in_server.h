// The stand-in mod's server under a small engine, with hlinput by each route.
#pragma once

#include <gmock/gmock.h>

#include "tests/server/server_engine.h"
#include "tests/support/background_process.h"
#include "tests/support/scratch_folder.h"
#include "tools/files.h"

namespace hli::test {

using Slot = ServerEngine::Slot;

inline constexpr Vec3 kAloft{-3000, 0, 1500};

inline MoveCommand Ahead(Mode mode, unsigned buttons = 0) { return {{}, {400, 0, 0}, buttons, 0, {mode}}; }
inline double SpeedOf(const Slot& slot) { return glm::length(LoadVector(slot.edict.v.velocity)); }

inline Rules RulesSentTo(const Slot& slot) {
    return FromPhysInfo(Wire::Parse(InfoValue(slot.physInfo.Text(), kWireKey)),
                        InfoValue(slot.physInfo.Text(), kRulesKey));
}

// A route is the name of one of the stand-in's builds. The stock one is wrapped by hlinput install.
class StandInServer : public testing::Test {
protected:
    // Returns the library that the engine has loaded.
    std::string Start(const std::string& route, ServerEngine::Kind kind = ServerEngine::Kind::Dedicated) {
        server.reset();
        const std::filesystem::path library = folder_ / (route + "/dlls/game.so");
        if (create_directories(library.parent_path())) {
            const bool isWrapped = route == "wrapped";
            std::filesystem::copy_file(
                HLINPUT_STAND_IN_SERVERS "/libstand_in_server_" + (isWrapped ? "stock" : route) + ".so", library);
            WriteFile(folder_ / (route + "/liblist.gam"), "gamedll_linux \"dlls/game.so\"\n");
            if (isWrapped)
                BackgroundProcess({HLINPUT_PROGRAM, "install", folder_ / route}, folder_ / "log").WaitForSuccess();
        }
        server = std::make_unique<ServerEngine>(library, kind);
        return library;
    }

    double SpeedAloft(Slot& slot, const MoveCommand& command, double seconds = 4) {
        server->Place(slot, kAloft);
        server->Hold(slot, command, seconds);
        return SpeedOf(slot);
    }

    // Whether the command keeps the player in the air.
    bool Flies(Slot& slot, const MoveCommand& command) {
        SpeedAloft(slot, command, 0.5);
        return slot.edict.v.origin[2] == kAloft.z;
    }

    std::unique_ptr<ServerEngine> server;

private:
    ScratchFolder folder_;
};

class EitherServer : public StandInServer, public testing::WithParamInterface<std::string> {
protected:
    EitherServer() { Start(GetParam()); }
};

}  // namespace hli::test
