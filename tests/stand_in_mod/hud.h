// A small mod in the shape of the SDKs, for tests that have no SDK. Cvars named mod_* set its state and show it.
#pragma once

#include "engine.h"

struct CHud {
    struct Health {
        int m_iHealth = 100;
    } m_Health;

    struct Spectator {
        void HandleButtonsDown(int bits) { gEngfuncs.Cvar_SetValue("mod_spectator_down", static_cast<float>(bits)); }
        void HandleButtonsUp(int bits) { gEngfuncs.Cvar_SetValue("mod_spectator_up", static_cast<float>(bits)); }
    } m_Spectator;

    struct Scoreboard {
        void UserCmd_ShowScores() { gEngfuncs.Cvar_SetValue("mod_scores", 1); }
        void UserCmd_HideScores() { gEngfuncs.Cvar_SetValue("mod_scores", 0); }
    } m_Scoreboard;

    struct Motd {
        void Reset() { m_bShow = false; }
        bool m_bShow = false;
        float scroll = 0;
    } m_MOTD;

    float GetSensitivity() const { return zoomSensitivity; }

    int m_iIntermission = 0;
    Vector m_vecOrigin;
    float zoomSensitivity = 0;
    bool isChoosingWeapon = false;
};
extern CHud gHUD;

struct Viewport {
    void ShowScoreBoard() { gHUD.m_Scoreboard.UserCmd_ShowScores(); }
    void HideScoreBoard() { gHUD.m_Scoreboard.UserCmd_HideScores(); }
    int KeyInput(int isDown, int key, const char* binding);
};
extern Viewport* gViewPort;

struct VoiceManager {
    bool IsInSquelchMode() { return gEngfuncs.pfnGetCvarFloat("mod_squelch") != 0; }
};
VoiceManager* GetClientVoiceMgr();

extern int g_iAlive;
extern int g_iUser1;
extern int g_weaponselect;
void CL_UnloadParticleMan();

// view.cpp
extern int cam_thirdperson;
void CAM_Init();
void V_Init();
void V_StartPitchDrift();
void V_StopPitchDrift();

// input.cpp, or the adapter
extern int g_iVisibleMouse;
extern kbutton_t in_mlook;
extern cvar_t* cl_forwardspeed;
extern Vector dead_viewangles;
void InitInput();
void IN_Commands();
float IN_GetMouseSensitivity();
int CL_ButtonBits(int resets);
void CL_ResetButtonBits(int bits);
void KeyDown(kbutton_t* button);
void KeyUp(kbutton_t* button);
float CL_KeyState(kbutton_t* button);
int KB_ConvertString(char* text, char** result);
void AddApiCommands();
