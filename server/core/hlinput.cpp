#include "server/hlinput.h"

#include <utility>

#include "common/math/geometry.h"
#include "server/core/level.h"
#include "server/core/moving.h"
#include "server/core/player_command.h"
#include "server/core/rule_change.h"
#include "server/core/rule_cvars.h"

using namespace hli;
using namespace hli::server;

namespace {

static_assert(HLI_RULE_FORCE == IndexOf(Rule::Force) && HLI_RULE_CRAFT == IndexOf(Rule::Craft) &&
              HLI_RULE_CRAFT_SWIMS == IndexOf(Rule::Swims) && HLI_RULE_STOCK_CLIENTS + 1 == kRuleCount);
static_assert(HLI_SIZE_PLAYER == static_cast<int>(CraftSize::Player) &&
              HLI_STOCK_REFUSE == static_cast<int>(StockClients::Refuse));
static_assert(HLI_ALLOW_FLIGHT == ModeBit(Mode::Flight) && HLI_ALLOW_WALL == ModeBit(Mode::Wall));
static_assert(HLI_CRAFT_DRIFT == static_cast<int>(Craft::Drift) && HLI_CRAFT_PLANE == static_cast<int>(Craft::Plane));

static_assert(HLI_GRAVITY_ALONG == static_cast<int>(Gravity::Along) &&
              HLI_GRAVITY_SURFACE == static_cast<int>(Gravity::Surface));

const RuleInfo* InfoOf(hli_rule rule) {
    const auto index = static_cast<std::size_t>(rule);
    return index < kRuleCount ? &kRules[index] : nullptr;
}

bool Takes(const RuleInfo& info, float value) {
    if (info.id == Rule::Gravity)
        return value == HLI_GRAVITY_DOWN || value == HLI_GRAVITY_SURFACE;
    return info.IsChoice() ? value >= info.min && value <= info.max && value == std::floor(value) : !std::isnan(value);
}

}  // namespace

void hli_server_init(const void* engine_functions, void* globals) {
    UseEngine(static_cast<const abi::enginefuncs_t*>(engine_functions), static_cast<abi::globalvars_t*>(globals));
    if (!HasEngine())
        return;
    ForgetPlayers();
    ForgetLevel();
    TheLevel().groups.Clear();
    RegisterRuleCvars();
    Engine().pfnAddServerCommand(kPlayerCommand, RunPlayerCommand);
}

void hli_server_after_command(const void* edict) {
    static bool hasSaidSo = false;
    if (!IsInPostThink() && FindPlayer(edict) && !std::exchange(hasSaidSo, true))
        PrintError(ShortText() << "nobody can fly or climb until GetEntityAPI and GetEntityAPI2 call hli_server_wrap");
}

int hli_set_rule(const void* edict, hli_rule rule, float value) {
    const RuleInfo* info = InfoOf(rule);
    Player* player = FindPlayer(edict);
    if (!player || !info || !Takes(*info, value))
        return 0;
    player->ownRules.Set(info->id, double{value});
    ApplyRules(*player);
    return 1;
}

int hli_set_gravity(const void* edict, int kind, const float vector[3]) {
    if (kind == HLI_GRAVITY_DOWN || kind == HLI_GRAVITY_SURFACE)
        return hli_set_rule(edict, HLI_RULE_GRAVITY, static_cast<float>(kind));
    Player* player = FindPlayer(edict);
    if (!player || kind < HLI_GRAVITY_ALONG || kind > HLI_GRAVITY_FROM || !vector || !IsFinite(LoadVector(vector)) ||
        (kind == HLI_GRAVITY_ALONG && DirectionOf(LoadVector(vector)) == Vec3{0}))
        return 0;
    player->ownRules.Set(Rule::Gravity, RuleValue{static_cast<float>(kind), {vector[0], vector[1], vector[2]}});
    ApplyRules(*player);
    return 1;
}

float hli_get_rule(const void* edict, hli_rule rule) {
    const RuleInfo* info = InfoOf(rule);
    Player* player = FindPlayer(edict);
    if (!player || !info)
        return 0;
    RulesForAll();
    if (player->watch.changes != ChangesOfRules())
        ApplyRules(*player);
    return player->rules[info->id];
}

void hli_clear_rule(const void* edict, hli_rule rule) {
    const RuleInfo* info = InfoOf(rule);
    Player* player = FindPlayer(edict);
    if (!player || !info)
        return;
    player->ownRules.Clear(info->id);
    ApplyRules(*player);
}

void hli_clear_rules(const void* edict) {
    if (Player* player = FindPlayer(edict)) {
        player->ownRules = {};
        ApplyRules(*player);
    }
}

int hli_get_player_state(const void* edict, hli_player_state* state) {
    const Player* player = FindPlayer(edict);
    if (!player || !state || state->size < sizeof *state)
        return 0;
    const abi::entvars_t& vars = player->edict->v;
    const HookStep step = player->hasRunACommand ? player->step : HookStep();
    state->mode = static_cast<int>(step.mode);
    state->on_surface = (vars.flags & abi::FL_ONGROUND) != 0 ? 1 : 0;
    state->stalled = step.plane == PlaneState::Stalled ? 1 : 0;
    StoreVector(step.surface, state->surface);
    StoreVector(LoadVector(vars.origin) + LoadVector(vars.view_ofs), state->eye);

    const Quat view = FromAngles(step.angles);
    StoreVector({view.x, view.y, view.z}, state->orientation);
    state->orientation[3] = static_cast<float>(view.w);
    const Quat aim = FromAngles(LoadAngles(vars.v_angle) + LoadAngles(vars.punchangle));
    StoreVector(aim * kForward, state->forward);
    StoreVector(aim * -kLeft, state->right);
    StoreVector(aim * kUp, state->up);
    return 1;
}
