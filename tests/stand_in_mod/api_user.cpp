// A mod's use of the rest of client/hlinput.h, as console commands.
#include "client/hlinput.h"
#include "hud.h"
#include "throttle_bar.h"

namespace {

void Climb() {
    const float normal[3] = {-2, 0, 0};
    gEngfuncs.Con_Printf("set %d %d\n", hli_set_mode(HLI_MODE_WALL), hli_set_mode(7));
    hli_set_surface_normal(normal);
}

void Aim() {
    const float point[3] = {0, 100000, 0};
    hli_look_at(point);
}

void Tell() {
    const float ahead[3] = {100000, 0, 0};
    float view[4];
    hli_get_orientation(view);
    gEngfuncs.Con_Printf("mode %d, w %.3f, cones %d %d, held %d %d\n", hli_get_mode(), static_cast<double>(view[3]),
                         hli_in_view_cone(ahead, 89), hli_in_view_cone(ahead, 91), hli_is_button_held("jump"),
                         hli_is_button_held("hook"));
}

}  // namespace

void AddApiCommands() {
    gEngfuncs.pfnAddCommand("api_climb", Climb);
    gEngfuncs.pfnAddCommand("api_aim", Aim);
    gEngfuncs.pfnAddCommand("api_tell", Tell);
    gEngfuncs.pfnAddCommand("api_bar", DrawThrottle);
    gEngfuncs.pfnAddCommand("api_add_wave", [] { hli_add_button("wave", 1 << 14); });
    gEngfuncs.pfnAddCommand("api_spin", [] {
        const float turn[3] = {0, 0, 30};
        hli_add_rotation(turn);
    });
}
