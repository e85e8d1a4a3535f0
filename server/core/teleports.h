// Tells a spawn or a teleport from a player's own movement, with no line in the mod's code for either.
#pragma once

#include "common/abi/server_types.h"
#include "common/math/rotation.h"

namespace hli::server {

class Teleports {
public:
    // After each command: whether the player has been put somewhere else since the last one.
    bool Notice(const abi::entvars_t& player, double seconds);

    void Count() { count_ = (count_ + 1) % kCounts; }
    int Counted() const { return count_; }

private:
    static constexpr int kCounts = 100;

    Vec3 origin_{0};
    double speed_ = 0;
    bool wasDead_ = false;
    int count_ = 0;
};

}  // namespace hli::server
