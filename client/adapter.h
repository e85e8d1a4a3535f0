/* What stands between the input layer and the rest of a mod: our adapter for the SDKs, or a mod's own in its place.
 * It compiles as C and as C++11. */
#ifndef HLINPUT_ADAPTER_H
#define HLINPUT_ADAPTER_H

#include "client/hlinput.h"
#include "common/mod_state.h"

#ifdef __cplusplus
extern "C" {
#endif

struct kbutton_s;
struct usercmd_s;

/* Any function may be NULL. */
typedef struct hli_mod_hooks {
    /* After every + or - command of ours. The name has no sign; bits are the button's IN_ bits, or 0. */
    void (*on_button)(const char* name, int bits, int down);
    /* After every console command of ours, with its whole name. */
    void (*on_command)(const char* name);
    void (*stop_pitch_drift)(void);
    void (*start_pitch_drift)(void);
    /* Whether the mod's own third-person camera is on. */
    int (*is_third_person)(void);
    /* Whether the player is an observer, whose view hli_fix_view leaves alone. */
    int (*is_spectating)(void);
    /* For hli_look_at and the view cone, in a mod that does not call hli_fix_view. */
    void (*get_eye)(float origin[3]);
    /* The mod's stock input looks under Xash3D even without +mlook, so +mlook starts held there. */
    int starts_with_mlook;
} hli_mod_hooks;

/* InitInput and ShutdownInput. The engine's cl_enginefunc_t must outlive the layer; the hooks are copied.
 * A cvar that exists already keeps its value, so a mod that wants another default registers that cvar first. */
void hli_init(const void* engine_functions, const hli_mod_hooks* hooks);
void hli_shutdown(void);

void hli_poll_devices(void); /* IN_Commands */
void hli_create_move(float frame_time, struct usercmd_s* command, int active, const hli_mod_state* mod);

void hli_set_mouse_active(int active);          /* IN_ActivateMouse and IN_DeactivateMouse */
void hli_mouse_event(int button_state);         /* IN_MouseEvent */
void hli_accumulate(void);                      /* IN_Accumulate */
void hli_clear_states(void);                    /* IN_ClearStates */
void hli_drop_mouse_motion(void);               /* for a menu that has just closed */
void hli_look_event(float yaw, float pitch);    /* IN_ClientLookEvent */
void hli_move_event(float forward, float side); /* IN_ClientMoveEvent */

/* First in HUD_Key_Event, with its arguments. 0 if the key is to be swallowed: the menu or a prompt has had it, or it
 * has a job of ours. */
int hli_bound_key_event(int down, int key, const char* binding);

struct kbutton_s* hli_find_button(const char* name); /* KB_Find */
int hli_button_bits(int reset);                      /* CL_ButtonBits, without what hli_mod_state adds */
void hli_set_attack(int down);                       /* CL_ResetButtonBits */
float hli_sensitivity(void);                         /* the cvar, held to its range */
int hli_is_xash(void);

/* Whether the chase or orbit camera is on, so that the engine should draw the player and not the gun. */
int hli_has_outside_camera(void);

/* Fills in an engine's table with the functions that the library holding
 * `address` exports by name, with the input layer over them. The table is F's, or else GetClientAPI's. */
void hli_wrap_own_client(const void* address, void* table, int is_for_f);

/* KeyDown, KeyUp and CL_KeyState, for a kbutton_t of the mod's own. */
void hli_change_button(struct kbutton_s* button, int down);
float hli_take_button_share(struct kbutton_s* button);

#ifdef __cplusplus
}
#endif

#endif
