// The source drop-in with REPLACE_INPUT. It takes the place of input.cpp and inputw32.cpp (hlsdk-portable: input*.cpp)
// in a mod's client, and defines what the rest of the mod and the engine took from them. It is C++11, and is built with
// the mod's flags.
#include <stdlib.h>  // NOLINT(modernize-deprecated-headers): the SDKs' macros break some C++ headers.

#include "client/controls.h"
#include "client/sdk/menu_text.h"
#include "client/sdk/mod.h"
#include "client/sdk/third_person.h"
#include "common/source_marker.h"
#if HLI_SDK_IS_PORTABLE
#include "client/sdk/portable_input.h"
#endif

// What the HUD, the view and the camera use.

SdkFlag g_iVisibleMouse = false;
kbutton_t in_mlook;
cvar_t* cl_forwardspeed;
cvar_t* cl_vsmoothing;
cvar_t* sensitivity;

SdkFlag CL_IsDead() { return gHUD.m_Health.m_iHealth <= 0; }
float IN_GetMouseSensitivity() { return hli_sensitivity(); }
void IN_GetMousePos(int* x, int* y) { gEngfuncs.GetMousePosition(x, y); }
void IN_Commands() { hli_poll_devices(); }

void KeyDown(kbutton_t* button) { hli_change_button(button, 1); }
void KeyUp(kbutton_t* button) { hli_change_button(button, 0); }
float CL_KeyState(kbutton_t* button) { return hli_take_button_share(button); }

// Stock moves the pointer back to the window's centre here. Relative mode has no need to.
void IN_ResetMouse() {}
void IN_ResetRelativeMouseState() { hli_drop_mouse_motion(); }
void IgnoreNextMouseDelta() { hli_drop_mouse_motion(); }

void IN_SetVisibleMouse(bool isVisible) {
    if (g_iVisibleMouse && !isVisible)
        hli_drop_mouse_motion();
    g_iVisibleMouse = isVisible;
}

// The caller frees the result.
SdkFlag KB_ConvertString(char* text, char** result) {
    if (!result)
        return false;
    *result = static_cast<char*>(calloc(hli_menu_text::NameKeys(text, nullptr) + 1, 1));
    if (*result)
        hli_menu_text::NameKeys(text, *result);
    return *result != nullptr;
}

namespace {

int ButtonsAdded() { return CL_IsDead() || gHUD.m_iIntermission ? IN_SCORE : 0; }

int ButtonsUsedUp() {
#if HLI_SDK_IS_PORTABLE
    return hli_portable::CloseMotdOnAttack() ? IN_ATTACK : 0;
#else
    return 0;
#endif
}

// Under Xash3D hlsdk-portable leaves it to the engine to say who has the mouse.
bool ModSharesOutTheMouse() { return !(HLI_SDK_IS_PORTABLE && hli_is_xash()); }

hli_mod_state TakeModState() {
    hli_mod_state state = {};
    state.aim_frozen = !g_iAlive;
    state.mouse_taken = gHUD.m_iIntermission || (iMouseInUse && ModSharesOutTheMouse());
    state.cursor_visible = g_iVisibleMouse;
    state.zoom_sensitivity = gHUD.GetSensitivity();
    state.buttons_added = ButtonsAdded();
    state.buttons_removed = ButtonsUsedUp();
#if HLI_SDK_HAS_VGUI
    if (GetClientVoiceMgr()->IsInSquelchMode())
        state.buttons_removed |= IN_ATTACK;
#endif
    state.weapon_select = g_weaponselect;
    g_weaponselect = 0;
    return state;
}

void ShowScores(bool shows) {
#if HLI_SDK_HAS_PLAIN_SCOREBOARD
    shows ? gHUD.m_Scoreboard.UserCmd_ShowScores() : gHUD.m_Scoreboard.UserCmd_HideScores();
#else
    if (gViewPort)
        shows ? gViewPort->ShowScoreBoard() : gViewPort->HideScoreBoard();
#endif
}

void CopyMouseLook() {
    if (const kbutton_t* button = hli_find_button("in_mlook"))
        in_mlook = *button;
}

void OnButton(const char* name, int bits, int isDown) {
    constexpr int kSpectatorMoves = IN_FORWARD | IN_BACK | IN_MOVELEFT | IN_MOVERIGHT;
    constexpr int kSpectatorButtons = kSpectatorMoves | IN_ATTACK | IN_ATTACK2 | IN_USE | IN_JUMP | IN_DUCK;
    if (isDown && (bits & kSpectatorButtons) != 0)
        gHUD.m_Spectator.HandleButtonsDown(bits);
    if (!isDown && (bits & kSpectatorMoves) != 0)
        gHUD.m_Spectator.HandleButtonsUp(bits);
    if ((bits & IN_SCORE) != 0)
        ShowScores(isDown != 0);
    if (strcmp(name, "mlook") == 0)
        CopyMouseLook();
}

void GetEye(float* eye) {
    gEngfuncs.pEventAPI->EV_LocalPlayerViewheight(eye);
    for (int axis = 0; axis < 3; ++axis)
        eye[axis] += gHUD.m_vecOrigin[axis];
}

hli_mod_hooks Hooks() {
    hli_mod_hooks hooks = {};
    hooks.on_button = OnButton;
    hooks.is_third_person = []() -> int {
        return hli_third_person::isHeld ? hli_third_person::modsChoice : cam_thirdperson != 0;
    };
    hooks.is_spectating = [] { return g_iUser1; };
    hooks.get_eye = GetEye;
#if HLI_SDK_IS_PORTABLE
    hooks.starts_with_mlook = 1;
#else
    hooks.stop_pitch_drift = V_StopPitchDrift;
    hooks.start_pitch_drift = V_StartPitchDrift;
#endif
    return hooks;
}

void RegisterSdkCvars() {
#if HLI_SDK_IS_PORTABLE
    hli_portable::RegisterCvars();
#endif
#ifdef _WIN32
    // There is no mouse thread, but the player's config names this.
    gEngfuncs.pfnRegisterVariable("m_mousethread_sleep", HLI_SDK_IS_PORTABLE ? "1" : "10", FCVAR_ARCHIVE);
#endif
}

}  // namespace

int CL_ButtonBits(SdkFlag resets) {
    const int usedUp = ButtonsUsedUp();
    return (hli_button_bits(resets) & ~usedUp) | ButtonsAdded();
}

// The HUD hands back the bits that it was given, less a click that chose a weapon.
void CL_ResetButtonBits(int bits) {
    if (((hli_button_bits(0) ^ bits) & IN_ATTACK) != 0)
        hli_set_attack(bits & IN_ATTACK);
}

void InitInput() {
    // This also keeps the marker in the library, whatever the linker strips.
    gEngfuncs.Con_DPrintf("%s\n", HLI_SOURCE_DROP_IN_MARKER);

    const hli_mod_hooks hooks = Hooks();
    hli_init(&gEngfuncs, &hooks);
    RegisterSdkCvars();
    cl_forwardspeed = gEngfuncs.pfnGetCvarPointer("cl_forwardspeed");
    cl_vsmoothing = gEngfuncs.pfnGetCvarPointer("cl_vsmoothing");
    sensitivity = gEngfuncs.pfnGetCvarPointer("sensitivity");
    CopyMouseLook();

    CAM_Init();
    V_Init();
}

void ShutdownInput() {
    hli_third_person::Hold(false);
    hli_shutdown();
}

// What the engine calls.

HLI_SDK_EXPORT void CL_CreateMove(float seconds, usercmd_t* command, int active) {
    const hli_mod_state state = TakeModState();
#if HLI_SDK_IS_PORTABLE
    hli_portable::CreateMove(seconds, command, active, state, CL_IsDead() != 0);
#elif HLI_SDK_HAS_BENCHMARK
    hli_create_move(seconds, command, active && !Bench_Active(), &state);
    Bench_SetViewAngles(1, command->viewangles, seconds, command);
#else
    hli_create_move(seconds, command, active, &state);
#endif
    // Our cameras follow only a living player. At other times the SDK's own camera would show instead.
    hli_third_person::Hold(hli_has_outside_camera() && !g_iUser1 && !CL_IsDead() && !gHUD.m_iIntermission);
}

HLI_SDK_EXPORT int HUD_Key_Event(int isDown, int key, const char* binding) {
    if (!hli_bound_key_event(isDown, key, binding))
        return 0;
#if HLI_SDK_HAS_VGUI
    if (gViewPort)
        return gViewPort->KeyInput(static_cast<SdkFlag>(isDown), key, binding);
#endif

    return 1;
}

HLI_SDK_EXPORT void IN_MouseEvent(int buttons) {
    if (!((iMouseInUse || g_iVisibleMouse) && ModSharesOutTheMouse()))
        hli_mouse_event(buttons);
}

HLI_SDK_EXPORT void IN_ClientMoveEvent(float forward, float side) {
#if HLI_SDK_IS_PORTABLE
    side = hli_portable::SideMoveOnLadder(side);
#endif
    hli_move_event(forward, side);
}

HLI_SDK_EXPORT void IN_ClientLookEvent(float yaw, float pitch) { hli_look_event(yaw, pitch); }
HLI_SDK_EXPORT void IN_ActivateMouse() { hli_set_mouse_active(1); }
HLI_SDK_EXPORT void IN_DeactivateMouse() { hli_set_mouse_active(0); }
HLI_SDK_EXPORT void IN_Accumulate() { hli_accumulate(); }
HLI_SDK_EXPORT void IN_ClearStates() { hli_clear_states(); }
HLI_SDK_EXPORT kbutton_t* KB_Find(const char* name) { return hli_find_button(name); }

HLI_SDK_EXPORT const hli_controls* HLI_GetControls(int version) { return hli_get_controls(version); }

// For hlinput check.
HLI_SDK_EXPORT void HLI_ReplacesInput() {}

HLI_SDK_EXPORT void HUD_Shutdown() {
    ShutdownInput();
#if HLI_SDK_HAS_FILE_SYSTEM
    FileSystem_FreeFileSystem();
#endif
#if !HLI_SDK_IS_PORTABLE
    CL_UnloadParticleMan();
#endif
}
