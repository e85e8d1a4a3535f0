// Input in the stock manner, which rounds yaw down to 16 bits and clamps pitch in each frame.
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <cstring>

#include "hud.h"

extern "C" unsigned SDL_GetRelativeMouseState(int* x, int* y);

int g_iVisibleMouse = 0;
kbutton_t in_mlook;
cvar_t* cl_forwardspeed;

namespace {

constexpr int kHeld = 1;
kbutton_t attack, jump, forward, score, hook;
int oldMouseButtons = 0;

int BitIfHeld(const kbutton_t& button, int bit) { return (button.state & kHeld) != 0 ? bit : 0; }

template <kbutton_t* Button, int Bit>
void AddButton(const char* press, const char* release) {
    gEngfuncs.pfnAddCommand(press, [] {
        KeyDown(Button);
        if (Bit == IN_SCORE)
            gViewPort->ShowScoreBoard();
        else
            gHUD.m_Spectator.HandleButtonsDown(Bit);
    });
    gEngfuncs.pfnAddCommand(release, [] {
        KeyUp(Button);
        if (Bit == IN_SCORE)
            gViewPort->HideScoreBoard();
        else
            gHUD.m_Spectator.HandleButtonsUp(Bit);
    });
}

Vector TurnedByMouse(Vector angles) {
    int x = 0;
    int y = 0;
    SDL_GetRelativeMouseState(&x, &y);
    const float degrees = 0.022F * (gHUD.GetSensitivity() != 0 ? gHUD.GetSensitivity() : IN_GetMouseSensitivity());
    constexpr float kStep = 360.0F / 65536;
    angles.y = kStep * static_cast<float>(static_cast<int>(angles.y / kStep) & 65535) - degrees * static_cast<float>(x);
    angles.x = std::max(-89.0F, std::min(angles.x + degrees * static_cast<float>(y), 89.0F));
    return angles;
}

}  // namespace

void KeyDown(kbutton_t* button) { button->state = kHeld; }
void KeyUp(kbutton_t* button) { button->state = 0; }
float CL_KeyState(kbutton_t* button) { return static_cast<float>(button->state & kHeld); }
float IN_GetMouseSensitivity() { return gEngfuncs.pfnGetCvarFloat("sensitivity"); }
void IN_Commands() {}

int KB_ConvertString(char* text, char** result) {
    *result = strdup(text);
    return 1;
}

int CL_ButtonBits(int) {
    const bool showsScores = gHUD.m_Health.m_iHealth <= 0 || gHUD.m_iIntermission;
    return BitIfHeld(attack, IN_ATTACK) | BitIfHeld(jump, IN_JUMP) | BitIfHeld(forward, IN_FORWARD) |
           BitIfHeld(hook, IN_HOOK) | BitIfHeld(score, IN_SCORE) | (showsScores ? IN_SCORE : 0);
}

void CL_ResetButtonBits(int bits) { attack.state = (bits & IN_ATTACK) != 0 ? kHeld : 0; }

void InitInput() {
    AddButton<&attack, IN_ATTACK>("+attack", "-attack");
    AddButton<&jump, IN_JUMP>("+jump", "-jump");
    AddButton<&forward, IN_FORWARD>("+forward", "-forward");
    AddButton<&score, IN_SCORE>("+showscores", "-showscores");
    AddButton<&hook, IN_HOOK>("+hook", "-hook");
    AddButton<&in_mlook, 0>("+mlook", "-mlook");
    gEngfuncs.pfnRegisterVariable("sensitivity", "3", FCVAR_ARCHIVE);
    cl_forwardspeed = gEngfuncs.pfnRegisterVariable("cl_forwardspeed", "400", FCVAR_ARCHIVE);
    CAM_Init();
    V_Init();
}

MOD_EXPORT void CL_CreateMove(float, usercmd_t* command, int) {
    Vector angles;
    gEngfuncs.GetViewAngles(angles);
    angles = TurnedByMouse(angles);
    gEngfuncs.SetViewAngles(angles);
    if ((in_mlook.state & kHeld) != 0)
        V_StopPitchDrift();

    *command = {};
    command->viewangles = angles;
    command->forwardmove = cl_forwardspeed->value * CL_KeyState(&forward);
    const int squelched = GetClientVoiceMgr()->IsInSquelchMode() ? IN_ATTACK : 0;
    command->buttons = static_cast<unsigned short>(CL_ButtonBits(1) & ~squelched);
    command->weaponselect = static_cast<unsigned char>(g_weaponselect);
    g_weaponselect = 0;
}

MOD_EXPORT void IN_MouseEvent(int buttons) {
    constexpr int kFirstMouseKey = 241;
    if (g_iVisibleMouse)
        return;
    for (int button = 0; button < 5; ++button) {
        if (((buttons ^ oldMouseButtons) >> button & 1) != 0)
            gEngfuncs.Key_Event(kFirstMouseKey + button, buttons >> button & 1);
    }
    oldMouseButtons = buttons;
}

MOD_EXPORT int HUD_Key_Event(int isDown, int key, const char* bound) { return gViewPort->KeyInput(isDown, key, bound); }
MOD_EXPORT kbutton_t* KB_Find(const char*) { return nullptr; }
MOD_EXPORT void HUD_Shutdown() { CL_UnloadParticleMan(); }
MOD_EXPORT void IN_ActivateMouse() {}
MOD_EXPORT void IN_DeactivateMouse() {}
MOD_EXPORT void IN_Accumulate() {}
MOD_EXPORT void IN_ClearStates() {}
