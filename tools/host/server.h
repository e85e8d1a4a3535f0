// A server with the movement hook, and one player on a map.
#pragma once

#include "client/abi/types.h"
#include "common/movement/mover.h"
#include "tools/bsp/map_world.h"

namespace hli {

class Server {
public:
    static constexpr int kAllowedModes = ModeBit(Mode::Flight) | ModeBit(Mode::Wall);

    // Throws a Failure that names the map and the cause. The player is at the map's start.
    Server(std::string_view mapBytes, const std::string& name);

    const bsp::MapWorld& World() const { return world_; }
    const Vec3& StartOrigin() const { return startOrigin_; }
    const Angles& StartAngles() const { return startAngles_; }
    const MoveResult& Player() const { return player_; }

    void Teleport(const Vec3& origin);

    // The command goes through the wire's rounding, and the time in whole milliseconds.
    void Run(const abi::UserCmd& command, float seconds, const Physics& physics, bool isAlive);

private:
    bsp::MapWorld world_;
    Vec3 startOrigin_{0};
    Angles startAngles_;
    MoveResult player_;
    double spareMilliseconds_ = 0;
};

}  // namespace hli
