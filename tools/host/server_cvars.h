// The cvars of the host's server: those of Half-Life's movement.
#pragma once

#include <string>

#include "common/abi/player_move.h"
#include "tools/host/cvar_table.h"

namespace hli {

class ServerCvars {
public:
    explicit ServerCvars(CvarTable& cvars);

    void Fill(abi::movevars_t& variables) const;

private:
    std::vector<std::pair<float abi::movevars_t::*, const abi::Cvar*>> movement_;
};

bool IsMovementCvar(std::string_view name);
// Empty unless the text is a number that a rule or a movement cvar has to hold to its range.
std::string ServerCvarWarning(std::string_view name, std::string_view text);

// Why a server would refuse this text for the cvar, or nothing.
std::string ServerCvarProblem(std::string_view name, std::string_view text);

}  // namespace hli
