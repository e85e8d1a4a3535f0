// hli_server_wrap: what hlinput does round the mod's own functions.
#include "server/core/level_change.h"
#include "server/core/map_keys.h"
#include "server/core/marks.h"
#include "server/core/moving.h"
#include "server/core/posing.h"
#include "server/core/rule_cvars.h"
#include "server/core/ruling.h"
#include "server/core/saved_player.h"
#include "server/core/story.h"
#include "server/core/weapons.h"
#include "server/hlinput.h"

using namespace hli;
using namespace hli::server;

namespace {

abi::DLL_FUNCTIONS inner{};

struct Start {
    void (*modsGameInit)();
    const abi::enginefuncs_t* engine;
    void* globals;
} start{};

// hlinput must act once. If it has started beneath us, by a line in the mod or in another library, we stand aside.
void GameInit() {
    // Xash3D warns of a missing cvar only if it is asked for the pointer.
    const auto hasRules = [] { return *start.engine->pfnCVarGetString(InfoOf(Rule::Allow).name) != '\0'; };
    const bool hadRules = hasRules();
    start.modsGameInit();
    if (hasRules() == hadRules)
        hli_server_init(start.engine, start.globals);
}

// A wrong cvar is reported even while the server is empty.
void StartFrame() {
    if (HasEngine())
        RulesForAll();
    inner.pfnStartFrame();
}

void ClientPutInServer(abi::edict_t* edict) {
    inner.pfnClientPutInServer(edict);
    if (Player* player = FindPlayer(edict))
        ApplyRules(*player);
}

void WrapSavedGames(abi::DLL_FUNCTIONS& table) {
    table.pfnSave = [](abi::edict_t* edict, void* saveData) {
        if (Player* player = FindPlayer(edict))
            return SaveWithStance(*player, inner.pfnSave, saveData);
        if (!HasEngine())
            return inner.pfnSave(edict, saveData);
        MoveKeysForSave(*edict);
        inner.pfnSave(edict, saveData);
        MoveKeysBack(*edict);
    };
    table.pfnRestore = [](abi::edict_t* edict, void* saveData, int isGlobal) {
        const int result = inner.pfnRestore(edict, saveData, isGlobal);
        if (HasEngine()) {
            RestoreAngles(*edict);
            MoveKeysBack(*edict);
        }
        return result;
    };
    table.pfnCmdStart = [](const abi::edict_t* edict, const abi::usercmd_t* command, unsigned seed) {
        if (Player* player = FindPlayer(edict)) {
            ResumeStance(*player, *command);
            FollowRules(*player, *command);
        }
        inner.pfnCmdStart(edict, command, seed);
    };
}

}  // namespace

void hli_server_wrap(void* dll_functions) {
    auto& table = *static_cast<abi::DLL_FUNCTIONS*>(dll_functions);
    static void (*ourStartFrame)() = nullptr;
    if (ourStartFrame && table.pfnStartFrame == ourStartFrame)
        return;
    inner = table;
    table.pfnStartFrame = StartFrame;
    table.pfnClientPutInServer = ClientPutInServer;
    WrapMarks(table);
    WrapSavedGames(table);
    WrapRuling(table);
    WrapLevelChanges(table);
    WrapPosing(table);
    WrapWeapons(table);
    WrapMoving(table);
    WrapStory(table);
    ourStartFrame = table.pfnStartFrame;
}

void hli_server_add(void* dll_functions, const void* engine_functions, void* globals) {
    auto& table = *static_cast<abi::DLL_FUNCTIONS*>(dll_functions);
    hli_server_wrap(&table);
    if (table.pfnGameInit != GameInit)
        start = {table.pfnGameInit, static_cast<const abi::enginefuncs_t*>(engine_functions), globals};
    table.pfnGameInit = GameInit;
}
