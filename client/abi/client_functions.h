// cldll_func_t: the functions that an engine looks for in its client, in the order of its table.
// Each list calls X(result, name, parameters, arguments).
#pragma once

#include "client/abi/engine_functions.h"

// clang-format off
#define HLI_REQUIRED_EXPORTS(X) \
    X(int, Initialize, (const EngineFunctions* engine, int version), (engine, version)) \
    X(void, HUD_Init, (), ()) \
    X(int, HUD_VidInit, (), ()) \
    X(int, HUD_Redraw, (float time, int intermission), (time, intermission)) \
    X(int, HUD_UpdateClientData, (HudData* data, float time), (data, time)) \
    X(void, HUD_Reset, (), ()) \
    X(void, HUD_PlayerMove, (void* move, int isServer), (move, isServer)) \
    X(void, HUD_PlayerMoveInit, (void* move), (move)) \
    X(char, HUD_PlayerMoveTexture, (char* name), (name)) \
    X(void, IN_ActivateMouse, (), ()) \
    X(void, IN_DeactivateMouse, (), ()) \
    X(void, IN_MouseEvent, (int buttons), (buttons)) \
    X(void, IN_ClearStates, (), ()) \
    X(void, IN_Accumulate, (), ()) \
    X(void, CL_CreateMove, (float seconds, UserCmd* command, int active), (seconds, command, active)) \
    X(int, CL_IsThirdPerson, (), ()) \
    X(void, CL_CameraOffset, (float* offset), (offset)) \
    X(StockButton*, KB_Find, (const char* name), (name)) \
    X(void, CAM_Think, (), ()) \
    X(void, V_CalcRefdef, (RefParams* params), (params)) \
    X(int, HUD_AddEntity, (int type, void* entity, const char* model), (type, entity, model)) \
    X(void, HUD_CreateEntities, (), ()) \
    X(void, HUD_DrawNormalTriangles, (), ()) \
    X(void, HUD_DrawTransparentTriangles, (), ()) \
    X(void, HUD_StudioEvent, (void* a, void* b), (a, b)) \
    X(void, HUD_PostRunCmd, \
      (void* a, void* b, void* c, int runFunctions, double time, unsigned seed), \
      (a, b, c, runFunctions, time, seed)) \
    X(void, HUD_Shutdown, (), ()) \
    X(void, HUD_TxferLocalOverrides, (void* a, void* b), (a, b)) \
    X(void, HUD_ProcessPlayerState, (void* a, void* b), (a, b)) \
    X(void, HUD_TxferPredictionData, \
      (void* a, void* b, ClientData* to, const ClientData* from, void* c, void* d), \
      (a, b, to, from, c, d)) \
    X(void, Demo_ReadBuffer, (int size, void* bytes), (size, bytes)) \
    X(int, HUD_ConnectionlessPacket, (void* a, void* b, void* c, void* d), (a, b, c, d)) \
    X(int, HUD_GetHullBounds, (int hull, float* mins, float* maxs), (hull, mins, maxs)) \
    X(void, HUD_Frame, (double seconds), (seconds)) \
    X(int, HUD_Key_Event, (int isDown, int key, const char* binding), (isDown, key, binding)) \
    X(void, HUD_TempEntUpdate, \
      (double seconds, double time, double gravity, void* a, void* b, void* c, void* d), \
      (seconds, time, gravity, a, b, c, d)) \
    X(void*, HUD_GetUserEntity, (int index), (index))

// Optional in both engines. Their tables agree up to here.
#define HLI_OPTIONAL_EXPORTS(X) \
    X(void, HUD_VoiceStatus, (int entity, int isTalking), (entity, isTalking)) \
    X(void, HUD_DirectorMessage, (int size, void* bytes), (size, bytes)) \
    X(int, HUD_GetStudioModelInterface, (int version, void* a, void* b), (version, a, b)) \
    X(void, HUD_ChatInputPosition, (int* x, int* y), (x, y))

// Xash3D's own. Whether one is there changes what the engine does.
#define HLI_XASH_RENDER_AND_TOUCH_EXPORTS(X) \
    X(int, HUD_GetRenderInterface, (int version, void* a, void* b), (version, a, b)) \
    X(void, HUD_ClipMoveToEntity, (void* a, void* b, void* c, void* d, void* e, void* f), (a, b, c, d, e, f)) \
    X(int, IN_ClientTouchEvent, \
      (int type, int finger, float x, float y, float dx, float dy), \
      (type, finger, x, y, dx, dy))

#define HLI_XASH_INPUT_EXPORTS(X) \
    X(void, IN_ClientMoveEvent, (float forward, float side), (forward, side)) \
    X(void, IN_ClientLookEvent, (float yaw, float pitch), (yaw, pitch))

#define HLI_XASH_SOUND_EXPORTS(X) \
    X(int, HUD_GetSoundInterface, (int version, void* a, void* b), (version, a, b)) \
    X(int, Voice_StartChannel, (int samples, void* data, int entity), (samples, data, entity))

#define HLI_ALL_EXPORTS(X) \
    HLI_REQUIRED_EXPORTS(X) HLI_OPTIONAL_EXPORTS(X) \
    HLI_XASH_RENDER_AND_TOUCH_EXPORTS(X) HLI_XASH_INPUT_EXPORTS(X) HLI_XASH_SOUND_EXPORTS(X)
// clang-format on

namespace hli::abi {

// Xash3D's form of the table, which GetClientAPI fills.
struct ClientFunctions {
// NOLINTNEXTLINE(bugprone-macro-parentheses): these are declarators.
#define HLI_MEMBER(result, name, parameters, arguments) result(*name) parameters = nullptr;
    HLI_ALL_EXPORTS(HLI_MEMBER)
#undef HLI_MEMBER
};

// GoldSrc's form, which F fills, has these entries and then two of its own.
inline constexpr std::size_t kSharedClientEntries = 41;
inline constexpr std::size_t kGoldSrcClientEntries = 43;

static_assert(offsetof(ClientFunctions, CL_CreateMove) == Entries(14));
static_assert(offsetof(ClientFunctions, HUD_VoiceStatus) == Entries(37));
static_assert(offsetof(ClientFunctions, HUD_GetRenderInterface) == Entries(kSharedClientEntries));
static_assert(sizeof(ClientFunctions) == Entries(48));

}  // namespace hli::abi
