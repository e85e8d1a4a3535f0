#include "hud.h"

#include <cstdlib>
#include <cstring>
#include <initializer_list>

#ifdef MOD_HAS_HLINPUT
#include "client/hlinput.h"
#endif

cl_enginefunc_t gEngfuncs;
CHud gHUD;
int g_iAlive = 1;
int g_iUser1 = 0;
int g_weaponselect = 0;

namespace {

constexpr float kDefaultFov = 90;
constexpr int kChosenWeapon = 7;

Viewport viewport;
VoiceManager voiceManager;

void PrintMenuText() {
    char* text = nullptr;
    if (KB_ConvertString(const_cast<char*>(gEngfuncs.Cmd_Argv(1)), &text))
        gEngfuncs.Con_Printf("%s\n", text);
    std::free(text);
}

void Zoom(client_data_t& data) {
    const float fov = gEngfuncs.pfnGetCvarFloat("mod_fov");
    const float ratio = gEngfuncs.pfnGetCvarFloat("zoom_sensitivity_ratio");
    gHUD.zoomSensitivity = fov == 0 ? 0 : IN_GetMouseSensitivity() * fov / kDefaultFov * ratio;
    data.fov = fov == 0 ? kDefaultFov : fov;
}

void ChooseWeaponOnClick() {
    int bits = CL_ButtonBits(0);
    if (gHUD.isChoosingWeapon && (bits & IN_ATTACK) != 0) {
        gHUD.isChoosingWeapon = false;
        g_weaponselect = kChosenWeapon;
        bits &= ~IN_ATTACK;
    }
    CL_ResetButtonBits(bits);
}

}  // namespace

Viewport* gViewPort = &viewport;
VoiceManager* GetClientVoiceMgr() { return &voiceManager; }
void CL_UnloadParticleMan() { gEngfuncs.Cvar_SetValue("mod_cleaned_up", 1); }

// An open menu keeps the digits.
int Viewport::KeyInput(int, int key, const char*) { return !(g_iVisibleMouse && key >= '0' && key <= '9'); }

MOD_EXPORT int Initialize(const cl_enginefunc_t* engine, int) {
    gEngfuncs = *engine;
    gEngfuncs.Key_LookupBinding = [](const char* command) { return std::strcmp(command, "use") == 0 ? "e" : nullptr; };
    return 1;
}

MOD_EXPORT void HUD_Init() {
    for (const char* name :
         {"mod_fov", "mod_own_roll", "mod_squelch", "mod_multiplayer", "mod_scores", "mod_spectator_down",
          "mod_spectator_up", "mod_motd_scroll", "mod_drawn_at", "mod_cleaned_up"})
        gEngfuncs.pfnRegisterVariable(name, "0", 0);
    gEngfuncs.pfnRegisterVariable("default_fov", "90", 0);
    gEngfuncs.pfnRegisterVariable("zoom_sensitivity_ratio", "1.2", 0);
    InitInput();
#ifdef MOD_HAS_HLINPUT
    AddApiCommands();
#endif

    gEngfuncs.pfnAddCommand("mod_say", PrintMenuText);
    gEngfuncs.pfnAddCommand("mod_menu", [] { g_iVisibleMouse = std::atoi(gEngfuncs.Cmd_Argv(1)); });
    gEngfuncs.pfnAddCommand("mod_motd", [] { gHUD.m_MOTD.m_bShow = true; });
    gEngfuncs.pfnAddCommand("mod_ladder", [] { gEngfuncs.GetLocalPlayer()->curstate.movetype = MOVETYPE_FLY; });
    gEngfuncs.pfnAddCommand("slot1", [] { gHUD.isChoosingWeapon = true; });
    gEngfuncs.pfnHookUserMsg("Health", [](const char*, int, void* bytes) {
        gHUD.m_Health.m_iHealth = *static_cast<unsigned char*>(bytes);
        return 1;
    });
}

MOD_EXPORT int HUD_UpdateClientData(client_data_t* data, float) {
    IN_Commands();
    gHUD.m_vecOrigin = data->origin;
    ChooseWeaponOnClick();
    Zoom(*data);
    return 1;
}

MOD_EXPORT int HUD_Redraw(float time, int intermission) {
    gHUD.m_iIntermission = intermission;
    gEngfuncs.Cvar_SetValue("mod_drawn_at", time);
    gEngfuncs.Cvar_SetValue("mod_motd_scroll", gHUD.m_MOTD.scroll);
#ifdef MOD_HAS_HLINPUT
    hli_draw_hud();
#endif
    return 1;
}

MOD_EXPORT void HUD_TxferPredictionData(void*, void*, void*, const clientdata_t* from, void*, void*) {
    g_iUser1 = from->iuser1;
    g_iAlive = from->iuser1 != 0 || from->deadflag == 0;
}
