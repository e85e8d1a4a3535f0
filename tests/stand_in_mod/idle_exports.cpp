// Names that an engine requires, and that no test calls.
#include "engine.h"

#define IDLE(name) \
    MOD_EXPORT void name() {}

// clang-format off
IDLE(HUD_VidInit)  IDLE(HUD_PlayerMoveInit) IDLE(HUD_PlayerMoveTexture) IDLE(CL_CameraOffset)
IDLE(HUD_AddEntity) IDLE(HUD_CreateEntities) IDLE(HUD_DrawNormalTriangles) IDLE(HUD_DrawTransparentTriangles)
IDLE(HUD_StudioEvent) IDLE(HUD_PostRunCmd) IDLE(HUD_TxferLocalOverrides) IDLE(HUD_ProcessPlayerState)
IDLE(Demo_ReadBuffer) IDLE(HUD_ConnectionlessPacket) IDLE(HUD_GetHullBounds) IDLE(HUD_Frame) IDLE(HUD_TempEntUpdate)
IDLE(HUD_GetUserEntity)

// The odd build lacks a required function, and has an optional one.
#ifdef MOD_IS_ODD
MOD_EXPORT int IN_ClientTouchEvent(int, int finger, float, float, float, float) { return finger; }
#else
IDLE(HUD_Reset)
#endif
