// Input in the stock manner, which rounds yaw down to 16 bits and clamps pitch in each frame. Its mod_ cvars switch on
// the kinds of change that real mods make to their commands.
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <initializer_list>

#include "hud.h"

extern "C" unsigned SDL_GetRelativeMouseState(int* x, int* y);

int g_iVisibleMouse = 0;
kbutton_t in_mlook;
cvar_t* cl_forwardspeed;
Vector dead_viewangles;

namespace {

constexpr int kHeld = 1;
constexpr int kWentDown = 2;
kbutton_t attack, jump, duck, rise, forward, moveRight, left, right, lookUp, score, hook;
int oldMouseButtons = 0;
int impulse = 0;
Vector lookEvents;
Vector lastAngles;
float kartsYaw = 90;

float Cvar(const char* name) { return gEngfuncs.pfnGetCvarFloat(name); }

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

float Rounded(float yaw) {
    return 360.0F / 65536 * static_cast<float>(static_cast<int>(yaw * (65536 / 360.0F)) & 65535);
}
float Clamped(float pitch) { return std::max(-Cvar("cl_pitchup"), std::min(pitch, Cvar("cl_pitchdown"))); }

void TurnByKeys(float seconds) {
    Vector angles;
    gEngfuncs.GetViewAngles(angles);
    angles.y = Rounded(angles.y + seconds * Cvar("cl_yawspeed") * (CL_KeyState(&left) - CL_KeyState(&right)));
    angles.x = Clamped(angles.x - seconds * Cvar("mod_look_speed") * CL_KeyState(&lookUp));
    gEngfuncs.SetViewAngles(angles);
}

// In degrees, before the sensitivity.
Vector TakeMouse() {
    int x = 0;
    int y = 0;
    SDL_GetRelativeMouseState(&x, &y);
    const Vector turn =
        lookEvents + Vector(Cvar("m_pitch") * static_cast<float>(y), -Cvar("m_yaw") * static_cast<float>(x), 0);
    lookEvents = {};
    return g_iVisibleMouse || gHUD.m_iIntermission ? Vector() : turn;
}

void TurnByMouse() {
    Vector angles;
    gEngfuncs.GetViewAngles(angles);
#ifdef MOD_IS_PORTABLE
    const bool isDead = gHUD.m_Health.m_iHealth <= 0;
    angles = isDead ? dead_viewangles : angles;
#endif
    angles = angles + TakeMouse() * (gHUD.GetSensitivity() != 0 ? gHUD.GetSensitivity() : IN_GetMouseSensitivity());
    angles.x = Clamped(angles.x);
#ifdef MOD_IS_PORTABLE
    dead_viewangles = angles;
    if (isDead)
        return;
#endif
    gEngfuncs.SetViewAngles(angles);
}

// The yaw is the mod's own, whatever the engine's is.
void SteerKart(float seconds, usercmd_t& command) {
    kartsYaw = Rounded(kartsYaw - (command.sidemove > 0 ? 45 * seconds : 0));
    command.sidemove = 0;
    command.viewangles = {0, kartsYaw, 0};
    gEngfuncs.SetViewAngles(command.viewangles);
}

void GiveOrders(usercmd_t& command) {
    command.forwardmove = 1234.5F;
    command.sidemove = -77;
    command.upmove = 2000;
    command.impact[0] = 42;
    command.light = 9;
}

}  // namespace

void KeyDown(kbutton_t* button) { button->state = kHeld | kWentDown; }
void KeyUp(kbutton_t* button) { button->state = 0; }

float CL_KeyState(kbutton_t* button) {
    const float share = button->state == 0 ? 0 : button->state == kHeld ? 1 : 0.5F;
    button->state &= kHeld;
    return share;
}

float IN_GetMouseSensitivity() { return gEngfuncs.pfnGetCvarFloat("sensitivity"); }

// The mod's stick is two cvars: a button, and an axis that moves the player.
void IN_Commands() {
    constexpr int kFirstJoyKey = 203;
    static bool wasDown = false;
    const bool isDown = Cvar("mod_stick_button") != 0;
    if (isDown != wasDown)
        gEngfuncs.Key_Event(kFirstJoyKey, isDown ? 1 : 0);
    wasDown = isDown;
}

int KB_ConvertString(char* text, char** result) {
    *result = strdup(text);
    return 1;
}

int CL_ButtonBits(int) {
    const bool showsScores = gHUD.m_Health.m_iHealth <= 0 || gHUD.m_iIntermission;
    return BitIfHeld(attack, IN_ATTACK) | BitIfHeld(jump, IN_JUMP) | BitIfHeld(forward, IN_FORWARD) |
           BitIfHeld(duck, IN_DUCK) | BitIfHeld(hook, IN_HOOK) | BitIfHeld(score, IN_SCORE) |
           (showsScores ? IN_SCORE : 0);
}

void CL_ResetButtonBits(int bits) { attack.state = (bits & IN_ATTACK) != 0 ? kHeld : 0; }

void InitInput() {
    AddButton<&attack, IN_ATTACK>("+attack", "-attack");
    AddButton<&jump, IN_JUMP>("+jump", "-jump");
    AddButton<&forward, IN_FORWARD>("+forward", "-forward");
    AddButton<&score, IN_SCORE>("+showscores", "-showscores");
    AddButton<&hook, IN_HOOK>("+hook", "-hook");
    AddButton<&in_mlook, 0>("+mlook", "-mlook");
    AddButton<&duck, IN_DUCK>("+duck", "-duck");
    AddButton<&moveRight, IN_MOVERIGHT>("+moveright", "-moveright");
    AddButton<&rise, 0>("+moveup", "-moveup");
    AddButton<&left, 0>("+left", "-left");
    AddButton<&right, 0>("+right", "-right");
    AddButton<&lookUp, 0>("+lookup", "-lookup");
    gEngfuncs.pfnAddCommand("impulse", [] { impulse = std::atoi(gEngfuncs.Cmd_Argv(1)) % 100; });
    gEngfuncs.pfnAddCommand("force_centerview", [] {
        Vector angles;
        gEngfuncs.GetViewAngles(angles);
        angles.x = 5;
        gEngfuncs.SetViewAngles(angles);
    });
    gEngfuncs.pfnRegisterVariable("sensitivity", "3", FCVAR_ARCHIVE);
    gEngfuncs.pfnRegisterVariable("m_yaw", "0.022", FCVAR_ARCHIVE);
    gEngfuncs.pfnRegisterVariable("m_pitch", "0.022", FCVAR_ARCHIVE);
    gEngfuncs.pfnRegisterVariable("cl_pitchup", "89", 0);
    gEngfuncs.pfnRegisterVariable("cl_pitchdown", "89", 0);
    gEngfuncs.pfnRegisterVariable("cl_yawspeed", "210", 0);
    gEngfuncs.pfnRegisterVariable("joystick", "0", FCVAR_ARCHIVE);
    gEngfuncs.pfnRegisterVariable("mod_look_speed", "225", 0);
    gEngfuncs.pfnRegisterVariable("mod_speed_factor", "1", 0);
    for (const char* name : {"mod_kart", "mod_commander", "mod_frozen", "mod_stick_button", "mod_stick_forward"})
        gEngfuncs.pfnRegisterVariable(name, "0", 0);
    cl_forwardspeed = gEngfuncs.pfnRegisterVariable("cl_forwardspeed", "400", FCVAR_ARCHIVE);
    CAM_Init();
    V_Init();
}

MOD_EXPORT void CL_CreateMove(float seconds, usercmd_t* command, int active) {
    if (active) {
        TurnByKeys(seconds);
        TurnByMouse();
        *command = {};
        command->forwardmove = cl_forwardspeed->value * Cvar("mod_speed_factor") * CL_KeyState(&forward) +
                               Cvar("joystick") * Cvar("mod_stick_forward");
        command->sidemove = 400 * CL_KeyState(&moveRight);
        command->upmove = 320 * CL_KeyState(&rise);
    }
    if ((in_mlook.state & kHeld) != 0)
        V_StopPitchDrift();

    if (g_iAlive && Cvar("mod_frozen") == 0)
        gEngfuncs.GetViewAngles(lastAngles);
    command->viewangles = lastAngles;
    if (Cvar("mod_kart") != 0)
        SteerKart(seconds, *command);
    if (active && Cvar("mod_commander") != 0)
        GiveOrders(*command);
    command->impulse = static_cast<unsigned char>(impulse);
    impulse = 0;
    const int squelched = GetClientVoiceMgr()->IsInSquelchMode() ? IN_ATTACK : 0;
    command->buttons = static_cast<unsigned short>(CL_ButtonBits(1) & ~squelched);
    command->weaponselect = static_cast<unsigned char>(g_weaponselect);
    g_weaponselect = 0;
}

#ifdef MOD_IS_PORTABLE
MOD_EXPORT void IN_ClientLookEvent(float yaw, float pitch) { lookEvents = lookEvents + Vector(pitch, yaw, 0); }
MOD_EXPORT void IN_ClientMoveEvent(float, float) {}
#endif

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
MOD_EXPORT kbutton_t* KB_Find(const char* name) { return std::strcmp(name, "in_mlook") == 0 ? &in_mlook : nullptr; }
MOD_EXPORT void HUD_Shutdown() { CL_UnloadParticleMan(); }
MOD_EXPORT void IN_ActivateMouse() {}
MOD_EXPORT void IN_DeactivateMouse() {}
MOD_EXPORT void IN_Accumulate() {}
MOD_EXPORT void IN_ClearStates() {}
