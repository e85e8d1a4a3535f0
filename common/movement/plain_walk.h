// Walking for a game that has none of its own. It is like Half-Life's, and like that it knows only of floors.
#pragma once

#include "common/movement/walker.h"

namespace hli {

// 18 to free the hull, 2 to find the floor, 4 for each of 5 bumps, 2 to settle, 18 to free the hull again, 3 to stand
// up, and 4 for a first try that began in solid.
inline constexpr int kMaxTracesToWalk = 67;

// Walks, jumps, falls and ducks. Before it traces the way, it writes the velocity that it sets out with to `steered`.
MoveResult WalkPlainly(const Body& body, const MoveCommand& command, const Physics& physics, const Tracer& world,
                       float steered[3]);

// Along the view without its roll, and along z, as in noclip and under water.
Vec3 FreeWish(const MoveCommand& command, double topSpeed);

class PlainLegs final : public Legs {
public:
    PlainLegs(const Physics& physics, const Tracer& world) : physics_(physics), world_(world) {}

    Walked Walk(const Body& body, const MoveCommand& command, const UpFrame& frame,
                const std::optional<Trace>& footing) override;

    Touches touches;
    bool isStuck = false;

private:
    const Physics& physics_;
    const Tracer& world_;
};

}  // namespace hli
