// What a command tells the movement hook besides its angles and moves. It travels in impact_index and
// impact_position, which the stock delta.lst sends and the stock game never uses.
#pragma once

#include <array>
#include <optional>

#include "common/math/rotation.h"
#include "common/rules/plane_state.h"
#include "common/rules/rules.h"

namespace hli {

// The default is all zeros on the wire, which is what a stock client sends. A server trusts none of it.
struct MoveIntent {
    Mode mode = Mode::Standard;
    bool viewFollows = true;    // hli_wall_follow
    Vec3 surface = kUp;         // the normal that the mover last reported to this client; +z after a teleport
    Vec3 viewUp = kUp;          // the eased up that the view is using now; in flight the view's own up
    bool boosts = false;        // in flight
    bool keepsHeading = false;  // on walls: the moves are meant for `surface`, however far the view lags it
    bool letsGo = false;        // in wall mode: the walker does not cling. No surface or heading travels with it.
};

// The directions arrive within 0.07 degrees, and the six axes exactly. A zero or non-finite one arrives as +z.
void PackIntent(const MoveIntent& intent, int& impactIndex, float impactPosition[3]);

// Any input gives a valid mode and unit vectors.
MoveIntent UnpackIntent(int impactIndex, const float impactPosition[3]);

// A direction as it arrives.
Vec3 AsSent(const Vec3& direction);

// Whether to send an intent in this mode. Any server with the hook takes one in standard mode, where it lets the eye
// ease back upright with the view.
constexpr bool TakesIntent(int allowedModes, Mode mode) {
    return mode == Mode::Standard ? allowedModes != 0 : (allowedModes & ModeBit(mode)) != 0;
}

// The physinfo key under which a server tells a player their surface. Prediction knows it sooner, where it is on.
inline constexpr char kSurfaceKey[] = "hls";

// The key whose value changes with each spawn or teleport. After a game has been loaded, the number is followed by a
// colon and the mode that it was saved in.
inline constexpr char kTeleportsKey[] = "hlt";
std::optional<Mode> ResumedMode(std::string_view teleports);

// While this key is 1, a script has dropped the player: a craft falls as the mod's walker would, and a climber lets go.
inline constexpr char kFallsKey[] = "hlf";

using SurfaceText = std::array<char, 9>;
SurfaceText FormatSurface(const Vec3& normal, PlaneState plane = PlaneState::None);
std::optional<Vec3> ParseSurface(const char* value);
PlaneState ParsePlaneState(const char* value);

}  // namespace hli
