// The mod as the adapter sees it: which SDK it comes from, and the names that its other files define.
#pragma once

// clang-format off
#include "hud.h"
#include "cl_util.h"
#include "camera.h"
#include "cl_entity.h"
#include "const.h"
#include "event_api.h"
#include "kbutton.h"
#include "ref_params.h"
#include "usercmd.h"
#include "view.h"
// clang-format on

#ifndef IN_ATTACK
#include "in_buttons.h"
#endif

#include "client/abi/layout.h"
#include "client/adapter.h"

// Each difference goes by a header that comes with it, so that a fork which has dropped a part still builds.
#if __has_include("exportdef.h")
#define HLI_SDK_IS_PORTABLE 1
#else
#define HLI_SDK_IS_PORTABLE 0
#endif

#if __has_include("bench.h")
#define HLI_SDK_HAS_BENCHMARK 1
#include "bench.h"
#else
#define HLI_SDK_HAS_BENCHMARK 0
#endif

#if __has_include("filesystem_utils.h")
#define HLI_SDK_HAS_FILE_SYSTEM 1
#include "filesystem_utils.h"
#else
#define HLI_SDK_HAS_FILE_SYSTEM 0
#endif

#if !HLI_SDK_IS_PORTABLE || USE_VGUI
#define HLI_SDK_HAS_VGUI 1
#include "vgui_TeamFortressViewport.h"
#else
#define HLI_SDK_HAS_VGUI 0
#endif

#define HLI_SDK_HAS_PLAIN_MOTD (!HLI_SDK_HAS_VGUI || USE_NOVGUI_MOTD)
#define HLI_SDK_HAS_PLAIN_SCOREBOARD (!HLI_SDK_HAS_VGUI || USE_NOVGUI_SCOREBOARD)

#ifdef _WIN32
#define HLI_SDK_EXPORT extern "C" __declspec(dllexport)
#else
#define HLI_SDK_EXPORT extern "C" __attribute__((visibility("default")))
#endif

// halflife-updated has bool wherever the others have int.
using SdkFlag = decltype(gHUD.m_iIntermission);

extern SdkFlag g_iAlive;
extern SdkFlag iMouseInUse;
extern int g_weaponselect;
void V_Init();
void CL_UnloadParticleMan();

// A mod that has changed one of these no longer agrees with the engine, or with the library.
static_assert(sizeof(kbutton_t) == hli::layout::kButtonSize && offsetof(kbutton_t, state) == hli::layout::kButtonState,
              "hlinput needs the stock kbutton_t");
static_assert(sizeof(cvar_t) == hli::layout::kCvarSize && offsetof(cvar_t, value) == hli::layout::kCvarValue,
              "hlinput needs the stock cvar_t");
static_assert(sizeof(usercmd_t) == hli::layout::kCommandSize &&
                  offsetof(usercmd_t, viewangles) == hli::layout::kCommandAngles &&
                  offsetof(usercmd_t, buttons) == hli::layout::kCommandButtons,
              "hlinput needs the stock usercmd_t");
static_assert(sizeof(ref_params_t) >= hli::layout::kViewSize &&
                  offsetof(ref_params_t, cl_viewangles) == hli::layout::kViewAim &&
                  offsetof(ref_params_t, cmd) == hli::layout::kViewCommand,
              "hlinput needs the stock ref_params_t");
static_assert(offsetof(cl_entity_t, latched.prevorigin) == hli::layout::kEntityLatchedOrigin &&
                  offsetof(cl_entity_t, origin) == hli::layout::kEntityOrigin,
              "hlinput needs the stock cl_entity_t");
static_assert(offsetof(cl_enginefunc_t, GetViewAngles) == hli::layout::kEngineGetViewAngles &&
                  offsetof(cl_enginefunc_t, pfnGetCvarPointer) == hli::layout::kEngineFindCvar,
              "hlinput needs the stock cl_enginefunc_t");
