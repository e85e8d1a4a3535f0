// What a player's physinfo tells the hook.
#pragma once

#include <array>

#include "common/movement/intent.h"

namespace hli {

struct HookTerms {
    Rules rules = Rules::OfStockServer();
    bool hasRules = false;       // those of a server with the hook, other than the defaults
    std::optional<Vec3> heldOn;  // the surface of a body that the server is holding still
    bool longJump = false;
};

HookTerms TermsIn(const char* physInfo);

// The string seldom changes, and comparing it costs far less than reading it.
class KeptTerms {
public:
    const HookTerms& In(const char* physInfo);

private:
    std::array<char, 256> physInfo_{};
    HookTerms terms_;
};

}  // namespace hli
