#include "server/core/marks.h"

#include <algorithm>

#include "common/movement/doors.h"
#include "common/movement/marks.h"
#include "common/text/words.h"
#include "server/core/player.h"

namespace hli::server {
namespace {

abi::DLL_FUNCTIONS unmarked{};

constexpr std::string_view kVehicleClasses[] = {"func_tracktrain",     "func_train",   "func_vehicle",
                                                "func_plat",           "func_platrot", "func_trackchange",
                                                "func_trackautochange"};

// One with a studio model has its own use for the sequence.
bool IsSolidBrush(const abi::entvars_t& vars) {
    return vars.movetype == abi::MOVETYPE_PUSH && vars.solid == abi::SOLID_BSP && HasEngine() &&
           StartsWith(TextOf(vars.model), "*");
}

// Most lifts are made as doors.
bool IsLift(const abi::entvars_t& vars, std::string_view name) {
    constexpr float kPlayersWidth = 32;
    return (name == kSlidingDoorClass || name == "momentary_door") && std::abs(vars.movedir[2]) > 0.5F &&
           std::min(vars.size[0], vars.size[1]) > kPlayersWidth;
}

// A door is looked at when it is made, and when it thinks or is touched. Only a player's touch that has not moved
// it shows that it is locked, or has slid as far as it goes.
void MarkIfDoor(abi::entvars_t& vars, bool wasTried = false) {
    const std::string_view name = IsSolidBrush(vars) ? Engine().pfnSzFromIndex(vars.classname) : "";
    if (name != kSlidingDoorClass && name != kSwingingDoorClass)
        return;
    const bool isMoving = LoadVector(vars.velocity) != Vec3{0} || LoadVector(vars.avelocity) != Vec3{0};
    const bool isSwungOpen = name == kSwingingDoorClass && LoadVector(vars.angles) != Vec3{0};
    vars.sequence = WithMark(vars.sequence, Mark::Door,
                             GivesWay({vars.spawnflags, vars.targetname != 0, isMoving, isSwungOpen || wasTried}));
}

void MarkByClass(abi::entvars_t& vars) {
    if (!IsSolidBrush(vars))
        return;
    const std::string_view name = Engine().pfnSzFromIndex(vars.classname);
    const bool isVehicle = std::count(std::begin(kVehicleClasses), std::end(kVehicleClasses), name) != 0;
    vars.sequence = WithMark(vars.sequence, Mark::Control, IsControl(name));
    vars.sequence = WithMark(vars.sequence, Mark::Vehicle, isVehicle || IsLift(vars, name));
    MarkIfDoor(vars);
}

}  // namespace

void WrapMarks(abi::DLL_FUNCTIONS& table) {
    unmarked = table;
    table.pfnSpawn = [](abi::edict_t* edict) {
        const int result = unmarked.pfnSpawn(edict);
        MarkByClass(edict->v);
        return result;
    };
    table.pfnRestore = [](abi::edict_t* edict, void* saveData, int isGlobal) {
        const int result = unmarked.pfnRestore(edict, saveData, isGlobal);
        MarkByClass(edict->v);
        return result;
    };
    table.pfnThink = [](abi::edict_t* edict) {
        unmarked.pfnThink(edict);
        MarkIfDoor(edict->v);
    };
    table.pfnTouch = [](abi::edict_t* edict, abi::edict_t* other) {
        unmarked.pfnTouch(edict, other);
        MarkIfDoor(edict->v, FindPlayer(other) != nullptr);
    };
}

}  // namespace hli::server
