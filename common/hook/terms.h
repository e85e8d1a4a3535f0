// What a player's physinfo tells the hook, and what that makes of a command.
#pragma once

#include <array>

#include "common/hook/hook_step.h"
#include "common/rules/near_zones.h"

namespace hli {

struct HookTerms {
    Rules rules = Rules::OfStockServer();  // where the command starts
    std::optional<Vec3> heldOn{};          // the surface of a body that the server is holding still
    bool longJump = false;
    bool falls = false;
};

HookTerms TermsIn(const char* physInfo, const Vec3& origin, bool isDucked);

// The string seldom changes, and comparing it costs far less than reading it.
class KeptTerms {
public:
    const HookTerms& In(const char* physInfo, const Vec3& origin, bool isDucked);

private:
    std::array<char, 256> physInfo_{};
    HookTerms terms_;
    Rules outside_;
    NearZones zones_;
};

// All of a step that does not depend on the world. A player who is dead or spectating is not active.
HookStep StartStep(const MoveCommand& command, const HookTerms& terms, bool isActive);

// Whether the hook has nothing at all to do with the command.
inline bool IsStock(const MoveCommand& command, const HookStep& step) {
    return step.mode == Mode::Standard && command.intent.mode == Mode::Standard && command.intent.viewUp == kUp;
}

// The command in the mode that the rules give it.
MoveCommand AsRuled(MoveCommand command, const HookStep& step);

// For a player whom a scene or a camera holds. Any craft then stops as a ship does.
void Freeze(MoveCommand& command, Physics& physics);

// For a command that is left to the mod: the moves that take it where the player sees, if those are other ones.
std::optional<Moves> MovesForMod(const MoveCommand& command, bool movesFreely);

}  // namespace hli
