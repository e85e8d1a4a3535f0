#include "tools/host/server_cvars.h"

#include <algorithm>

#include "common/rules/rules.h"
#include "common/text/numbers.h"
#include "common/text/words.h"

namespace hli {

namespace {

struct MovementCvar {
    const char* name;
    const char* defaultText;
    float abi::movevars_t::*field;
};

constexpr MovementCvar kMovementCvars[] = {
    {"sv_gravity", "800", &abi::movevars_t::gravity},
    {"sv_stopspeed", "100", &abi::movevars_t::stopspeed},
    {"sv_maxspeed", "320", &abi::movevars_t::maxspeed},
    {"sv_spectatormaxspeed", "500", &abi::movevars_t::spectatormaxspeed},
    {"sv_accelerate", "10", &abi::movevars_t::accelerate},
    {"sv_airaccelerate", "10", &abi::movevars_t::airaccelerate},
    {"sv_wateraccelerate", "10", &abi::movevars_t::wateraccelerate},
    {"sv_friction", "4", &abi::movevars_t::friction},
    {"edgefriction", "2", &abi::movevars_t::edgefriction},
    {"sv_waterfriction", "1", &abi::movevars_t::waterfriction},
    {"sv_bounce", "1", &abi::movevars_t::bounce},
    {"sv_stepsize", "18", &abi::movevars_t::stepsize},
    {"sv_maxvelocity", "2000", &abi::movevars_t::maxvelocity},
};

}  // namespace

ServerCvars::ServerCvars(CvarTable& cvars) {
    for (const MovementCvar& cvar : kMovementCvars)
        movement_.emplace_back(cvar.field, cvars.Register(cvar.name, cvar.defaultText, 0));
}

void ServerCvars::Fill(abi::movevars_t& variables) const {
    constexpr float kLargest = 1e5F;
    for (const auto& [field, cvar] : movement_)
        variables.*field = std::clamp(cvar->value, field == &abi::movevars_t::gravity ? -kLargest : 0, kLargest);
    variables.entgravity = 1;
    variables.footsteps = 1;
}

std::string ServerCvarProblem(std::string_view name, std::string_view text) {
    if (const RuleInfo* info = FindRule(name); info && SameIgnoringCase(info->name, name))
        return ParseRule(*info, text) ? "" : RuleProblem(*info, text).CString();
    const auto isNamed = [&](const MovementCvar& cvar) { return SameIgnoringCase(cvar.name, name); };
    if (std::any_of(std::begin(kMovementCvars), std::end(kMovementCvars), isNamed) && !ParseFloat(Trimmed(text)))
        return std::string(name) + " cannot be \"" + std::string(text) +
               "\": it takes a plain decimal number, such as 2.5";
    return {};
}

}  // namespace hli
