#include "common/movement/moves.h"

#include <algorithm>

namespace hli {

Moves MovesForStockMovement(const Moves& seen, const Angles& view, bool movesFreely) {
    if (view.roll == 0 || (seen.side == 0 && seen.up == 0))
        return seen;

    // Stock's up is world z, and a rolled player's is the view's. Fading between them avoids a jump at zero roll.
    constexpr double kFadeDegrees = 5;
    const double viewUpShare = std::min(std::abs(view.roll) / kFadeDegrees, 1.0);
    const double viewUp = seen.up * viewUpShare;

    // The wish along the right and up vectors of the same view without its roll.
    const SinCos roll = SinCosOf(view.roll);
    const double right = seen.side * roll.cos + viewUp * roll.sin;
    const double up = viewUp * roll.cos - seen.side * roll.sin;

    const SinCos pitch = SinCosOf(view.pitch);
    Moves moves{seen.forward, right, seen.up - viewUp};
    if (movesFreely) {
        // Stock's axes are forward and world z, which coincide at the poles.
        constexpr double kLeastCosine = 0.001;
        const double cosine = std::max(pitch.cos, kLeastCosine);
        moves.forward += up * pitch.sin / cosine;
        moves.up += up / cosine;
    } else {
        moves.forward += up * pitch.sin;
        moves.up += up * pitch.cos;
    }

    // A move travels as a 12-bit integer. Scaling all three keeps the direction.
    constexpr double kLargestMove = 2047;
    const double largest = std::max({std::abs(moves.forward), std::abs(moves.side), std::abs(moves.up)});
    const double scale = largest > kLargestMove ? kLargestMove / largest : 1;
    return {moves.forward * scale, moves.side * scale, moves.up * scale};
}

}  // namespace hli
