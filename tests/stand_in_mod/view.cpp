// A view that assumes an upright player, as the SDKs' does: recoil, bob, a gun, pitch drift and a third-person camera.
#include <algorithm>
#include <cmath>

#include "hud.h"

int cam_thirdperson = 0;
int iMouseInUse = 0;

namespace {

bool isDrifting = false;
float secondsRunning = 0;
kbutton_t cameraIn;
float cameraDistance = 64;

Vector Forward(const Vector& angles) {
    constexpr float kRadians = 3.14159265F / 180;
    const float pitch = angles.x * kRadians;
    const float yaw = angles.y * kRadians;
    return {std::cos(pitch) * std::cos(yaw), std::cos(pitch) * std::sin(yaw), -std::sin(pitch)};
}

// Running without +mlook brings the pitch back to level.
void DriftPitch(ref_params_t& view) {
    if (gEngfuncs.IsNoClipping())
        return;
    const bool isRunning = (in_mlook.state & 1) == 0 && view.cmd->forwardmove >= cl_forwardspeed->value;
    secondsRunning = isRunning ? secondsRunning + view.frametime : 0;
    isDrifting = isDrifting || secondsRunning > 0.15F;
    const float step = isDrifting ? 500 * view.frametime : 0;
    view.cl_viewangles.x -= std::max(-step, std::min(view.cl_viewangles.x, step));
}

void PlaceGun(const ref_params_t& view, float bob) {
    cl_entity_t& gun = *gEngfuncs.GetViewModel();
    const Vector& aim = view.cl_viewangles;
    gun.origin = view.simorg + view.viewheight + Forward(aim) * (0.4F * bob) + Vector(0, 0, bob - 1);
    gun.angles = {-aim.x - 0.3F * bob, aim.y - 0.5F * bob, aim.z - bob};
}

void ChooseCamera(int isThirdPerson) {
    cam_thirdperson = isThirdPerson;
    gEngfuncs.Cvar_SetValue("cam_command", 0);
}

}  // namespace

void V_StartPitchDrift() { isDrifting = true; }

void V_StopPitchDrift() {
    isDrifting = false;
    secondsRunning = 0;
}

void V_Init() { gEngfuncs.pfnAddCommand("centerview", V_StartPitchDrift); }

void CAM_Init() {
    gEngfuncs.pfnAddCommand("thirdperson", [] { ChooseCamera(1); });
    gEngfuncs.pfnAddCommand("firstperson", [] { ChooseCamera(0); });
    gEngfuncs.pfnAddCommand("+camin", [] { KeyDown(&cameraIn); });
    gEngfuncs.pfnAddCommand("-camin", [] { KeyUp(&cameraIn); });
}

MOD_EXPORT int CL_IsThirdPerson() { return cam_thirdperson; }

MOD_EXPORT void CAM_Think() {
    if (cam_thirdperson && gEngfuncs.pfnGetCvarFloat("mod_multiplayer") != 0)
        ChooseCamera(0);
    if (CL_KeyState(&cameraIn) != 0)
        cameraDistance -= 1;
}

MOD_EXPORT void V_CalcRefdef(ref_params_t* pparams) {
    ref_params_t& view = *pparams;
    DriftPitch(view);
    const float bob = 0.01F * std::hypot(view.simvel.x, view.simvel.y);
    view.vieworg = view.simorg + view.viewheight + Vector(0, 0, bob);
    view.viewangles = view.cl_viewangles + view.punchangle;
    if (gEngfuncs.pfnGetCvarFloat("mod_own_roll") != 0)
        view.viewangles.z = view.punchangle.z;
#ifdef MOD_IS_PORTABLE
    if (view.health <= 0)
        view.viewangles = dead_viewangles;
#endif
    PlaceGun(view, bob);
    if (cam_thirdperson) {
        view.viewangles.z = 0;
        view.vieworg = view.vieworg + Forward(view.viewangles) * -cameraDistance;
    }
#ifdef MOD_HAS_HLINPUT
    hli_fix_view(pparams);
#endif
}
