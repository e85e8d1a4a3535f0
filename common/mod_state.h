/* What the rest of a mod tells the input layer in each frame. All zeros is a living player with nothing special. */
#ifndef HLINPUT_MOD_STATE_H
#define HLINPUT_MOD_STATE_H

typedef struct hli_mod_state {
    int aim_frozen;         /* Dead: the view still turns, but commands keep the last living angles. */
    int mouse_taken;        /* The mouse does not turn the view: intermission, or the stock camera has it. */
    int cursor_visible;     /* A menu has the mouse, which is also set free. */
    float zoom_sensitivity; /* Replaces the sensitivity cvar, unless 0. */
    int buttons_added;      /* IN_ bits to set. */
    int buttons_removed;    /* IN_ bits to clear. */
    int impulse;            /* Replaces the impulse command's, unless 0. */
    int weapon_select;
} hli_mod_state;

#endif
