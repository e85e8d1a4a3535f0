#include "common/look/view_steadier.h"

#include <algorithm>

#include "common/math/geometry.h"

namespace hli {

bool ViewSteadier::Waits(const SurfaceLook& look, double speed, double seconds) {
    constexpr double kBroadFace = 40;
    // So that a walker who stops on a face gets the view of it too.
    constexpr double kLeastSpeed = 100;
    constexpr double kSecondsBetweenTurnsBack = 0.5;
    constexpr double kSameFace = 0.9;
    constexpr double kOnward = 0.5;

    const Vec3 normal = look.frame * kUp;
    distanceOnIt_ = (glm::dot(normal, face_) < kSameFace ? 0 : distanceOnIt_) + std::max(speed, kLeastSpeed) * seconds;
    face_ = normal;
    const bool wasTurning = sinceTurn_ == 0;
    sinceTurn_ += seconds;
    sinceTurningBack_ += seconds;
    const Vec3 turn = look.IsEasing() ? DirectionOf(look.frameLag) : Vec3{0};
    if (turn == Vec3{0})
        return false;

    const bool goesOn = glm::dot(turn, lastTurn_) >= kOnward;
    const bool turnsBack = !goesOn && sinceTurn_ < 1;
    if ((distanceOnIt_ < kBroadFace && !(wasTurning && goesOn)) ||
        (turnsBack && sinceTurningBack_ < kSecondsBetweenTurnsBack))
        return true;
    sinceTurningBack_ = turnsBack ? 0 : sinceTurningBack_;
    sinceTurn_ = 0;
    lastTurn_ = turn;
    return false;
}

}  // namespace hli
