// The attitudes of the players whom the server poses, eased between its updates.
#pragma once

#include <array>

#include "common/hook/hook_step.h"
#include "common/pose/attitude_wire.h"

namespace hli {

class Bodies {
public:
    struct Tracked {
        Attitude sent;
        Attitude shown;
        double shownAt = 0;

        // A flat world for the mod's gait code to walk in: how it is tilted, and where the player is in it.
        Quat tilt = kNoRotation;
        std::optional<Vec3> lastOrigin;
        Vec3 flatOrigin{0};

        // Follows the body's up by the shortest way, and its travel along the surface.
        void WalkTo(const Vec3& origin, const Vec3& up);
    };

    void Note(const abi::EntityState& state);

    // Entities count from 1. Null for anything but a posed player.
    Tracked* At(int entity, double time);

private:
    std::array<std::optional<Tracked>, kMaxPlayers + 1> players_;
};

}  // namespace hli
