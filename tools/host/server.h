// A map with one player on it. The client's own HUD_PlayerMove moves them, as in an engine's prediction.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "client/abi/client_functions.h"
#include "common/input/frame.h"
#include "common/movement/body.h"
#include "tools/host/player_move.h"

namespace hli {

// Throws a Failure that names the map and the cause.
bsp::Map ReadMapOrThrow(std::string_view bytes, const std::string& name, std::string_view entities = {});

struct PlayerState {
    Body body;
    Vec3 surface = kUp;
    Vec3 uprightEye{0};  // as the mod has it, and a client is sent it
    Vec3 eyeOffset{0};   // as a server with the hook tilts it
    Vec3 punch{0};
    int waterLevel = 0;
};

class Server {
public:
    Server(bsp::Map map, std::string name, PlayerMove& move);

    const std::string& Name() const { return name_; }
    const bsp::MapWorld& World() const { return world_; }
    bsp::MapWorld& World() { return world_; }
    const Vec3& StartOrigin() const { return startOrigin_; }
    const Angles& StartAngles() const { return startAngles_; }
    const PlayerState& Player() const { return player_; }

    void CloseDoors() { world_.Reset(); }
    void Teleport(const Vec3& origin);
    void Launch(const Vec3& velocity);
    void SetSurface(const Vec3& normal) { player_.surface = normal; }
    // It is called with each command's milliseconds, before that command.
    std::function<void(int)> beforeCommand;
    // The time goes in whole milliseconds.
    void Run(const abi::ClientFunctions& client, const abi::UserCmd& command, float seconds);

private:
    void RunCommand(const abi::ClientFunctions& client, const abi::UserCmd& command, int milliseconds);
    void ReadPlayer();

    std::string name_;
    bsp::MapWorld world_;
    PlayerMove& move_;
    Vec3 startOrigin_{0};
    Angles startAngles_;
    PlayerState player_;
    double spareMilliseconds_ = 0;
};

}  // namespace hli
