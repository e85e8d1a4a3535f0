// The tables that an engine and a server library hand to each other. Entries keep the SDKs' names.
#pragma once

#include "common/abi/player_move.h"
#include "common/abi/server_types.h"
#include "common/abi/tables.h"

#ifdef _WIN32
#define HLI_STDCALL __stdcall
#else
#define HLI_STDCALL
#endif

namespace hli::abi {

inline constexpr int kServerInterfaceVersion = 140;

// As a server registers it. The engine keeps the address.
struct cvar_t {
    const char* name;
    const char* string;
    int flags;
    float value;
    cvar_t* next;
};

// One key of a map's entity. The class is null for the first, which is `classname`.
struct KeyValueData {
    const char* szClassName;
    const char* szKeyName;
    const char* szValue;
    int fHandled;
};

struct enginefuncs_t {
    int (*pfnPrecacheModel)(const char* name);
    int (*pfnPrecacheSound)(const char* name);
    Others<3> from2;
    void (*pfnSetSize)(edict_t* entity, const float* mins, const float* maxs);
    Others<8> from6;
    edict_t* (*pfnFindEntityByString)(edict_t* after, const char* field, const char* value);
    Others<4> from15;
    void (*pfnMakeVectors)(const float* angles);
    void (*pfnAngleVectors)(const float* angles, float* forward, float* right, float* up);
    edict_t* (*pfnCreateEntity)();
    void (*pfnRemoveEntity)(edict_t* entity);
    edict_t* (*pfnCreateNamedEntity)(string_t className);
    Others<4> from24;
    void (*pfnSetOrigin)(edict_t* entity, const float* origin);
    void (*pfnEmitSound)(edict_t* entity, int channel, const char* sample, float volume, float attenuation, int flags,
                         int pitch);
    Others<1> from30;
    void (*pfnTraceLine)(const float* start, const float* end, int ignores, edict_t* skipped, ServerTrace* result);
    Others<2> from32;
    void (*pfnTraceHull)(const float* start, const float* end, int ignores, int hull, edict_t* skipped,
                         ServerTrace* result);
    void (*pfnTraceModel)(const float* start, const float* end, int hull, edict_t* entity, ServerTrace* result);
    Others<2> from36;
    void (*pfnGetAimVector)(edict_t* entity, float speed, float* aim);
    void (*pfnServerCommand)(const char* text);
    void (*pfnServerExecute)();
    void (*pfnClientCommand)(edict_t* player, const char* format, ...);
    Others<3> from42;
    int (*pfnPointContents)(const float* point);
    void (*pfnMessageBegin)(int destination, int type, const float* origin, edict_t* player);
    void (*pfnMessageEnd)();
    void (*pfnWriteByte)(int value);
    Others<7> from49;
    void (*pfnCVarRegister)(cvar_t* cvar);
    float (*pfnCVarGetFloat)(const char* name);
    const char* (*pfnCVarGetString)(const char* name);
    void (*pfnCVarSetFloat)(const char* name, float value);
    void (*pfnCVarSetString)(const char* name, const char* value);
    void (*pfnAlertMessage)(int level, const char* format, ...);
    Others<4> from62;
    const char* (*pfnSzFromIndex)(string_t text);
    string_t (*pfnAllocString)(const char* text);
    Others<3> from68;
    int (*pfnIndexOfEdict)(const edict_t* entity);
    edict_t* (*pfnPEntityOfEntIndex)(int index);
    Others<1> from73;
    void* (*pfnGetModelPtr)(edict_t* entity);
    int (*pfnRegUserMsg)(const char* name, int size);
    Others<1> from76;
    void (*pfnGetBonePosition)(const edict_t* entity, int bone, float* origin, float* angles);
    void* (*pfnFunctionFromName)(const char* name);
    const char* (*pfnNameForFunction)(void* function);
    void (*pfnClientPrintf)(edict_t* player, int where, const char* text);
    void (*pfnServerPrint)(const char* text);
    const char* (*pfnCmd_Args)();
    const char* (*pfnCmd_Argv)(int index);
    int (*pfnCmd_Argc)();
    Others<10> from85;
    unsigned char* (*pfnLoadFileForMe)(const char* name, int* length);
    void (*pfnFreeFile)(void* bytes);
    Others<2> from97;
    void (*pfnGetGameDir)(char* folder);
    Others<3> from100;
    edict_t* (*pfnCreateFakeClient)(const char* name);
    void (*pfnRunPlayerMove)(edict_t* bot, const float* angles, float forward, float side, float up,
                             unsigned short buttons, unsigned char impulse, unsigned char msec);
    Others<1> from105;
    char* (*pfnGetInfoKeyBuffer)(edict_t* entity);
    char* (*pfnInfoKeyValue)(char* info, const char* key);
    Others<5> from108;
    int (*pfnGetPlayerUserId)(edict_t* player);
    Others<1> from114;
    int (*pfnIsDedicatedServer)();
    cvar_t* (*pfnCVarGetPointer)(const char* name);
    Others<2> from117;
    const char* (*pfnGetPhysicsKeyValue)(const edict_t* player, const char* key);
    void (*pfnSetPhysicsKeyValue)(const edict_t* player, const char* key, const char* value);
    const char* (*pfnGetPhysicsInfoString)(const edict_t* player);
    Others<1> from122;
    void (*pfnPlaybackEvent)(int flags, const edict_t* invoker, unsigned short event, float delay, const float* origin,
                             const float* angles, float float1, float float2, int int1, int int2, int bool1, int bool2);
    unsigned char* (*pfnSetFatPVS)(const float* origin);
    unsigned char* (*pfnSetFatPAS)(const float* origin);
    Others<4> from126;
    int (*pfnGetCurrentPlayer)();
    int (*pfnCanSkipPlayer)(const edict_t* player);
    Others<7> from132;
    void (*pfnGetPlayerStats)(const edict_t* player, int* ping, int* loss);
    void (*pfnAddServerCommand)(const char* name, void (*function)());
    Others<2> from141;
    const char* (*pfnGetPlayerAuthId)(edict_t* player);
    // An old engine's table ends somewhere in these.
    Others<15> from144;
};

// A void* is a SAVERESTOREDATA, clientdata_t or entity_state_t, as it is named.
struct DLL_FUNCTIONS {
    void (*pfnGameInit)();
    int (*pfnSpawn)(edict_t* entity);
    void (*pfnThink)(edict_t* entity);
    void (*pfnUse)(edict_t* used, edict_t* other);
    void (*pfnTouch)(edict_t* touched, edict_t* other);
    void (*pfnBlocked)(edict_t* blocked, edict_t* other);
    void (*pfnKeyValue)(edict_t* entity, KeyValueData* pair);
    void (*pfnSave)(edict_t* entity, void* saveData);
    int (*pfnRestore)(edict_t* entity, void* saveData, int isGlobal);
    void (*pfnSetAbsBox)(edict_t* entity);
    void (*pfnSaveWriteFields)(void* saveData, const char* block, void* base, TYPEDESCRIPTION* fields, int count);
    void (*pfnSaveReadFields)(void* saveData, const char* block, void* base, TYPEDESCRIPTION* fields, int count);
    void (*pfnSaveGlobalState)(void* saveData);
    void (*pfnRestoreGlobalState)(void* saveData);
    void (*pfnResetGlobalState)();
    int (*pfnClientConnect)(edict_t* player, const char* name, const char* address, char* refusal);
    void (*pfnClientDisconnect)(edict_t* player);
    void (*pfnClientKill)(edict_t* player);
    void (*pfnClientPutInServer)(edict_t* player);
    void (*pfnClientCommand)(edict_t* player);
    void (*pfnClientUserInfoChanged)(edict_t* player, char* info);
    void (*pfnServerActivate)(edict_t* entities, int count, int maxClients);
    void (*pfnServerDeactivate)();
    void (*pfnPlayerPreThink)(edict_t* player);
    void (*pfnPlayerPostThink)(edict_t* player);
    void (*pfnStartFrame)();
    Others<1> from26;
    void (*pfnParmsChangeLevel)();
    Others<6> from28;
    void (*pfnPM_Move)(playermove_t* move, int isServer);
    void (*pfnPM_Init)(playermove_t* move);
    char (*pfnPM_FindTextureType)(const char* name);
    void (*pfnSetupVisibility)(edict_t* viewEntity, edict_t* player, unsigned char** pvs, unsigned char** pas);
    void (*pfnUpdateClientData)(const edict_t* player, int sendsWeapons, void* clientData);
    int (*pfnAddToFullPack)(void* entityState, int index, edict_t* entity, edict_t* host, int hostFlags, int isPlayer,
                            unsigned char* visible);
    Others<2> from40;
    int (*pfnGetWeaponData)(edict_t* player, void* weapons);
    void (*pfnCmdStart)(const edict_t* player, const usercmd_t* command, unsigned seed);
    void (*pfnCmdEnd)(const edict_t* player);
    Others<5> from45;
};

// What a server library exports. It has one of the last two, or both.
using GiveFnptrsToDllFunction = void HLI_STDCALL(const enginefuncs_t* engine, globalvars_t* globals);
using GetEntityApiFunction = int(DLL_FUNCTIONS* table, int version);
using GetEntityApi2Function = int(DLL_FUNCTIONS* table, int* version);

static_assert(offsetof(enginefuncs_t, pfnMakeVectors) == Entries(19));
static_assert(offsetof(enginefuncs_t, pfnTraceLine) == Entries(31));
static_assert(offsetof(enginefuncs_t, pfnCVarRegister) == Entries(56));
static_assert(offsetof(enginefuncs_t, pfnIndexOfEdict) == Entries(71));
static_assert(offsetof(enginefuncs_t, pfnFunctionFromName) == Entries(78));
static_assert(offsetof(enginefuncs_t, pfnGetGameDir) == Entries(99));
static_assert(offsetof(enginefuncs_t, pfnGetPhysicsKeyValue) == Entries(119));
static_assert(offsetof(enginefuncs_t, pfnAddServerCommand) == Entries(140));
static_assert(offsetof(enginefuncs_t, pfnGetPlayerAuthId) == Entries(143));
static_assert(sizeof(enginefuncs_t) == Entries(159));
static_assert(offsetof(DLL_FUNCTIONS, pfnPlayerPostThink) == Entries(24));
static_assert(offsetof(DLL_FUNCTIONS, pfnPM_Move) == Entries(34));
static_assert(offsetof(DLL_FUNCTIONS, pfnCmdStart) == Entries(43));
static_assert(sizeof(DLL_FUNCTIONS) == Entries(50));

}  // namespace hli::abi
