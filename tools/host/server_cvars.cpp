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

constexpr float kLargestMovement = 1e5F;

float LeastOf(float abi::movevars_t::*field) { return field == &abi::movevars_t::gravity ? -kLargestMovement : 0; }

const MovementCvar* FindMovementCvar(std::string_view name) {
    for (const MovementCvar& cvar : kMovementCvars) {
        if (SameIgnoringCase(cvar.name, name))
            return &cvar;
    }
    return nullptr;
}

}  // namespace

ServerCvars::ServerCvars(CvarTable& cvars) {
    for (const MovementCvar& cvar : kMovementCvars)
        movement_.emplace_back(cvar.field, cvars.Register(cvar.name, cvar.defaultText, 0));
}

void ServerCvars::Fill(abi::movevars_t& variables) const {
    for (const auto& [field, cvar] : movement_)
        variables.*field = std::clamp(cvar->value, LeastOf(field), kLargestMovement);
    variables.entgravity = 1;
    variables.footsteps = 1;
}

bool IsMovementCvar(std::string_view name) { return FindMovementCvar(name) != nullptr; }

std::string ServerCvarWarning(std::string_view name, std::string_view text) {
    if (const RuleInfo* info = FindRule(name))
        return RuleRangeWarning(*info, text).CString();
    const MovementCvar* cvar = FindMovementCvar(name);
    const float value = ParseFloat(Trimmed(text)).value_or(0);
    if (!cvar || (value >= LeastOf(cvar->field) && value <= kLargestMovement))
        return {};
    return std::string(name) + " is held to its range, " + NumberText(LeastOf(cvar->field)).String() + " to " +
           NumberText(kLargestMovement).String();
}

std::string ServerCvarProblem(std::string_view name, std::string_view text) {
    if (const RuleInfo* info = FindRule(name); info && SameIgnoringCase(info->name, name))
        return ParseRule(*info, text) ? "" : RuleProblem(*info, text).CString();
    if (IsMovementCvar(name) && !ParseFloat(Trimmed(text)))
        return std::string(name) + " cannot be \"" + std::string(text) +
               "\": it takes a plain decimal number, such as 2.5";
    return {};
}

}  // namespace hli
