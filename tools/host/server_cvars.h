// The cvars of the host's server: those of Half-Life's movement, and hlinput's rules.
#pragma once

#include <array>
#include <string>

#include "common/abi/player_move.h"
#include "common/rules/rules.h"
#include "tools/host/cvar_table.h"

namespace hli {

class ServerCvars {
public:
    explicit ServerCvars(CvarTable& cvars);

    void Fill(abi::movevars_t& variables) const;
    Rules RulesInForce() const;

private:
    std::vector<std::pair<float abi::movevars_t::*, const abi::Cvar*>> movement_;
    std::array<const abi::Cvar*, kRuleCount> rules_{};
};

// Why a server would refuse this text for the cvar, or nothing.
std::string ServerCvarProblem(std::string_view name, std::string_view text);

}  // namespace hli
