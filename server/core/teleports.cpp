#include "server/core/teleports.h"

#include <algorithm>

namespace hli::server {
namespace {

// A lift or a train moves its rider between commands, however far apart those come.
bool IsCarried(const abi::entvars_t& player) {
    const abi::edict_t* ground = player.groundentity;
    return (player.flags & abi::FL_ONGROUND) != 0 && ground &&
           (LoadVector(ground->v.velocity) != Vec3{0} || LoadVector(ground->v.avelocity) != Vec3{0});
}

}  // namespace

bool Teleports::Notice(const abi::entvars_t& player, double seconds) {
    constexpr double kStepAndDuck = 40;
    // The engine clears fixangle when it sends the angles, so a teleport between commands shows only in the origin.
    constexpr double kUnmistakable = 96;
    const Vec3 origin = LoadVector(player.origin);
    const double speed = glm::length(LoadVector(player.velocity)) + glm::length(LoadVector(player.basevelocity));
    const double unexplained = glm::distance(origin, origin_) - std::max(speed, speed_) * seconds;
    const bool isDead = player.deadflag != 0;
    const bool respawned = wasDead_ && !isDead;
    origin_ = origin;
    speed_ = speed;
    wasDead_ = isDead;
    return respawned || (player.fixangle == 1 && unexplained > kStepAndDuck) ||
           (unexplained > kUnmistakable && !IsCarried(player));
}

}  // namespace hli::server
