// An engine's playermove_t, in our own terms.
#pragma once

#include "common/abi/player_move.h"
#include "common/movement/body.h"

namespace hli {

// Whether the structure is laid out as we declare it. One with room for more entities, as Sven Co-op's has, is not.
bool HasKnownLayout(const abi::playermove_t& pm);
inline constexpr char kOtherLayoutMessage[] =
    "this engine's playermove_t is not Half-Life's, so the mod alone moves the body, and nobody flies or climbs";

// The engine's hulls that a player uses, standing and ducked. A mod may choose them by class.
using HullNumbers = std::array<int, 2>;
inline constexpr HullNumbers kStockHulls{0, 1};

class EngineWorld final : public Tracer {
public:
    // The last trace, as the engine gave it.
    struct Asked {
        float start[3];
        float end[3];
        int hull = -1;
        abi::pmtrace_t trace;
    };

    EngineWorld(abi::playermove_t& pm, const HullNumbers& hulls) : pm_(pm), hulls_(hulls) {}

    Trace Move(const Vec3& start, const Vec3& end, Hull hull) const override;
    bool HitsSky(const Vec3& start, const Vec3& end) const override;
    bool HasControlIn(const Vec3& mins, const Vec3& maxs) const override;
    Vec3 HalfSizeOf(Hull hull) const override;

    Trace TraceOf(const abi::pmtrace_t& trace) const;
    const Asked& LastAsked() const { return last_; }
    // The entity that the first such trace has started in.
    const std::optional<int>& SolidStartedIn() const { return solidStartedIn_; }
    bool TouchesLadder() const;
    // The train or lift that the player is inside, or kNoEntity. It traces only if there is one about.
    int FindVehicle() const;

private:
    int NumberOf(Hull hull) const;

    abi::playermove_t& pm_;
    const HullNumbers& hulls_;
    mutable Asked last_;
    mutable std::optional<int> solidStartedIn_;
};

// Without its ducking and jumping, which are the business of the game's own movement.
Body BodyOf(const abi::playermove_t& pm);
MoveCommand CommandOf(const abi::playermove_t& pm);
Physics PhysicsOf(const abi::playermove_t& pm);

// The place, the velocity and the ground, and any touches that are not listed yet.
void StoreMove(const MoveResult& result, abi::playermove_t& pm);
void StoreMoves(const Moves& moves, abi::playermove_t& pm);
// The aim that stock movement leaves for the rest of the game, but with the command's roll.
void StoreAim(abi::playermove_t& pm);

}  // namespace hli
