/* hlinput's API for a mod's client. It compiles as C and as C++11. Call it from the engine's main thread.
 * Before the input layer has started, and after it has shut down, the calls do nothing and report an upright view. */
#ifndef HLINPUT_H
#define HLINPUT_H

#ifdef __cplusplus
extern "C" {
#endif

struct ref_params_s;

enum { HLI_MODE_STANDARD = 0, HLI_MODE_FLIGHT = 1, HLI_MODE_WALL = 2 };

/* The hli_mode cvar. Setting returns 0, and changes nothing, for an unknown mode. */
int hli_get_mode(void);
int hli_set_mode(int mode);

/* The surface underfoot, for wall mode, from the next frame on. A zero or non-finite normal is ignored.
 * A mod with the movement hook need not call this. */
void hli_set_surface_normal(const float normal[3]);

/* The view as a quaternion (x, y, z, w), which common/quaternion.h turns into angles or vectors. */
void hli_get_orientation(float quaternion[4]);

/* Aims at a point in the next frame, by the shortest turn that the mode allows. */
void hli_look_at(const float point[3]);

/* Whether a point is at most half_angle degrees off the view's direction. */
int hli_in_view_cone(const float point[3], float half_angle);

/* Adds the commands +NAME and -NAME, which hold the given IN_ bits of each command's buttons. It may be called at any
 * time, from a static initialiser too. Returns 0 if the name is taken, empty or over 31 characters, or 16 were added.
 */
int hli_add_button(const char* name, int bits);

/* Whether a stock or added button, such as "jump", is held. */
int hli_is_button_held(const char* name);

/* The last line of V_CalcRefdef. It puts recoil, shake, bob and the gun on the player's own axes, and places the chase
 * and orbit cameras. In standard mode, in first person, it changes nothing. */
void hli_fix_view(struct ref_params_s* params);

#ifdef __cplusplus
}
#endif

#endif
