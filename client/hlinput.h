/* hlinput's API for a mod's client. It compiles as C and as C++11. Call it from the engine's main thread.
 * Before the input layer has started, and after it has shut down, the calls do nothing and report an upright view. */
#ifndef HLINPUT_H
#define HLINPUT_H

#include <string.h>

#include "../common/modes.h"

#ifdef __cplusplus
extern "C" {
#endif

struct ref_params_s;

/* The mode in force: the hli_mode cvar's, unless the server's rules say otherwise. Setting changes the cvar; it returns
 * 0, and changes nothing, for an unknown mode. */
int hli_get_mode(void);
int hli_set_mode(int mode);

/* The surface underfoot, for wall mode, from the next frame on. A zero or non-finite normal is ignored.
 * A mod with the movement hook need not call this. */
void hli_set_surface_normal(const float normal[3]);

/* The view as a quaternion (x, y, z, w), which common/quaternion.h turns into angles or vectors. */
void hli_get_orientation(float quaternion[4]);

/* Aims at a point in the next frame, by the shortest turn that the mode allows. */
void hli_look_at(const float point[3]);

/* Turns the view about the player's own axes in the next frame, as a blast or a spinning hull would, and leaves any
 * inertia or ease to go on. The angles are pitch, yaw and roll, as for QuaternionRotate. Only flight has roll. */
void hli_add_rotation(const float delta_angles[3]);
/* Whether a point is at most half_angle degrees off the view's direction. */
int hli_in_view_cone(const float point[3], float half_angle);

/* Adds the commands +NAME and -NAME, which hold the given IN_ bits of each command's buttons. It may be called at any
 * time, from a static initialiser too. Returns 0 if the name is taken, empty or over 31 characters, or 16 were added.
 */
int hli_add_button(const char* name, int bits);

/* Whether a stock or added button, such as "jump", is held. */
int hli_is_button_held(const char* name);

/* What the controls asked for in the last frame, for a HUD. */
typedef struct hli_axes {
    unsigned size; /* hli_default_axes sets it. */
    /* The bound axes after shaping, with trim. Full deflection is 1: nose up, right, right, forward, right and up. */
    float pitch, yaw, roll, forward, side, up;
    float throttle;                        /* From 0 to 1, of the lever or of the keys. */
    float trim_pitch, trim_yaw, trim_roll; /* Their part of the above. */
    float mouse_x, mouse_y;                /* The virtual stick of hli_mouse stick: right and down, from -1 to 1. */
    float head_yaw, head_pitch, head_roll; /* In degrees: right, up and right. */
    int boost;                             /* Whether +hli_boost is held. */
} hli_axes;

static __inline void hli_default_axes(hli_axes* axes) {
    memset(axes, 0, sizeof *axes);
    axes->size = sizeof *axes;
}

/* Returns 0, with everything at rest, while the input layer is not running. */
int hli_get_axes(hli_axes* axes);

/* The last line of HUD_Redraw. It draws the instruments of hli_hud, the aim while the head is turned, the hints
 * and the menu. */
void hli_draw_hud(void);

/* The last line of V_CalcRefdef. It puts recoil, shake, bob and the gun on the player's own axes, and places the chase
 * and orbit cameras. In standard mode, in first person, it changes nothing. */
void hli_fix_view(struct ref_params_s* params);

/* These three let the player see rolled and climbing players, and their shots, where they are.
 * In Initialize, before EV_HookEvents:          hli_wrap_events(&gEngfuncs);
 * First in HUD_ProcessPlayerState:              hli_note_player(src);
 * Last in HUD_GetStudioModelInterface:          hli_wrap_studio(&studio, &IEngineStudio); */
void hli_wrap_events(void* engine_functions);
void hli_note_player(const void* entity_state);
void hli_wrap_studio(void* renderer, void* engine_studio);

#ifdef __cplusplus
}
#endif

#endif
