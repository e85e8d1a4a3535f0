#include "server/core/zone_switches.h"

#include "common/rules/map_keys.h"

namespace hli::server {
namespace {

abi::DLL_FUNCTIONS switchesMod{};

// A func_wall with the zone's name. Firing it on, off or over sets its frame. It is never spawned, so it has no body.
constexpr auto kToggle = &abi::entvars_t::enemy;
// A trigger with the zone's master and nothing to fire. A touch starts its wait only if the master allows.
constexpr auto kGate = &abi::entvars_t::dmg_inflictor;

abi::edict_t* Create(const char* className) {
    return Engine().pfnCreateNamedEntity(Engine().pfnAllocString(className));
}

bool LetsThrough(abi::edict_t& gate, abi::edict_t& player) {
    gate.v.nextthink = 0;
    switchesMod.pfnTouch(&gate, &player);
    const bool hasFired = gate.v.nextthink != 0;
    gate.v.nextthink = 0;
    return hasFired;
}

}  // namespace

void UseModForSwitches(const abi::DLL_FUNCTIONS& table) { switchesMod = table; }

void AddSwitches(abi::edict_t& zone, bool startsOff, const ShortText& master) {
    if (abi::edict_t* toggle = zone.v.targetname != 0 ? Create("func_wall") : nullptr) {
        toggle->v.targetname = zone.v.targetname;
        toggle->v.frame = startsOff ? 0 : 1;
        zone.v.*kToggle = toggle;
    }
    if (abi::edict_t* gate = master.View().empty() ? nullptr : Create(kZoneClass)) {
        abi::KeyValueData pair{kZoneClass, "master", master.CString(), 0};
        switchesMod.pfnKeyValue(gate, &pair);
        gate->v.model = zone.v.model;
        gate->v.netname = Engine().pfnAllocString(master.CString());
        switchesMod.pfnSpawn(gate);
        gate->v.solid = abi::SOLID_NOT;
        zone.v.*kGate = gate;
    }
}

bool HasSwitches(const abi::edict_t& zone) { return zone.v.*kToggle || zone.v.*kGate; }

bool IsSwitchedOn(const abi::edict_t& zone, abi::edict_t& player) {
    const abi::edict_t* toggle = zone.v.*kToggle;
    abi::edict_t* gate = zone.v.*kGate;
    return (!toggle || toggle->v.frame != 0) && (!gate || LetsThrough(*gate, player));
}

ShortText DropMissingMaster(abi::edict_t& zone) {
    const abi::edict_t* gate = zone.v.*kGate;
    const ShortText name = ShortText() << (gate ? TextOf(gate->v.netname) : "");
    if (!gate || FindNamed(name.CString()))
        return {};
    zone.v.*kGate = nullptr;
    return name;
}

}  // namespace hli::server
