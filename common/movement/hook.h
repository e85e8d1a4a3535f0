/* The movement hook, free of any engine's types, with plain walking of its own. A Half-Life mod includes
 * hlinput_pmove.h instead. */
#ifndef HLINPUT_MOVEMENT_HOOK_H
#define HLINPUT_MOVEMENT_HOOK_H

#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { HLI_MAX_TOUCHES = 8 };

typedef struct hli_trace {
    float fraction;
    float end[3];
    float normal[3];
    int start_solid;
    int entity;    /* -1 for none */
    int climbable; /* 0 for a player or a monster, HLI_CLIMBABLE_DOOR for a door that gives way, and else 1 */
} hli_trace;

typedef struct hli_world {
    void* context;
    /* The hull is 0 for standing and 1 for ducked. */
    void (*trace)(void* context, const float start[3], const float end[3], int hull, hli_trace* result);
    /* Whether the first surface on the line is sky. */
    int (*hits_sky)(void* context, const float start[3], const float end[3]);
} hli_world;

typedef struct hli_command {
    float angles[3];
    float moves[3]; /* forward, side, up */
    unsigned buttons;
    int msec;
    int impact_index;
    float impact_position[3];
} hli_command;

typedef struct hli_rules {
    int is_server;
    float gravity;
    float max_speed;
    float max_velocity;
    float step_size;
    float accelerate;
    float air_accelerate;
    float friction;
    float stop_speed;
} hli_rules;

/* The hook moves only a player who is free or frozen. */
typedef enum hli_situation {
    HLI_FREE,
    HLI_ON_LADDER,
    HLI_AFLOAT,   /* swimming, or in noclip */
    HLI_INACTIVE, /* dead, spectating or driving a train */
    HLI_FROZEN    /* by a scene or a camera: the hook keeps the body where it is, on a ceiling too */
} hli_situation;

typedef struct hli_touch {
    hli_trace trace;
    float velocity[3]; /* before the impact */
} hli_touch;

typedef struct hli_player {
    hli_situation situation;
    float origin[3];
    float velocity[3];
    float base_velocity[3];
    float view_offset[3];
    float punch_angles[3];
    int on_ground;
    int ducked;
    int duck_msec; /* how long a standing player has been sinking toward a duck */
    int jump_held;

    /* Written, and never read. */
    int ground_entity;
    int touch_count;
    hli_touch touches[HLI_MAX_TOUCHES];
} hli_player;

/* One command in flight, as a mod's own physics sees it. */
typedef struct hli_flight {
    unsigned size;
    float seconds;
    unsigned buttons;
    int boosts;                        /* +hli_boost is held */
    float throttle[3];                 /* forward, right and up, each from -1 to 1 */
    float forward[3], right[3], up[3]; /* the craft's axes */
    float top_speed;                   /* the rules', with any boost */
    float velocity_before[3];
} hli_flight;

/* `velocity` arrives as the craft would leave it, and the function changes it as it likes. It runs on the server and,
 * many times for each command, in prediction, so it must keep no state of its own. */
typedef void (*hli_flight_function)(void* context, const hli_flight* flight, float velocity[3]);

/* For footsteps, jumps and landings. The functions are given the world's context. */
typedef struct hli_feet {
    /* The letter in materials.txt of the first face on the line. */
    char (*material)(void* context, const float start[3], const float end[3]);
    void (*play)(void* context, int channel, const char* file, float volume);
    int (*random_bit)(void* context);
    float silent_below;   /* a speed */
    int mod_paces_floors; /* the mod plays its own footsteps there */

    /* Kept by the engine from one command to the next. */
    int msec_to_step;
    int is_left;
} hli_feet;

enum { HLI_AT_LADDER = 1, HLI_IN_WATER = 2 };
enum { HLI_CLIMBABLE_DOOR = 2 };

/* The rest of what goes into a command and comes out of it. Start from hli_default_step. */
typedef struct hli_step {
    unsigned size;
    int player_index;     /* from 0 */
    const char* physinfo; /* the whole string, with all the rules; NULL for the default rules */
    /* For a player who is otherwise free, a sum of HLI_AT_LADDER and HLI_IN_WATER. It may be NULL. */
    int (*surroundings)(void* context);
    hli_flight_function fly; /* may be NULL; it is given the world's context */
    hli_feet* feet;          /* NULL for no sounds */

    /* Written, and never read. */
    int mode;         /* the player's, as the rules leave it */
    float surface[3]; /* the normal underfoot, or else gravity's up */
} hli_step;

static __inline void hli_default_step(hli_step* step) {
    memset(step, 0, sizeof *step);
    step->size = sizeof *step;
    step->player_index = -1;
}

/* Runs one command in flight or wall mode, and returns 1. Or returns 0, to leave the command to the game. It may then
 * have changed two things: the moves, into those that take stock movement where the player sees, and the view offset.
 * A stock client's command, with a view offset of the game's own, is left as it was. */
int hli_step_player(hli_player* player, hli_command* command, const hli_rules* rules, const hli_world* world,
                    hli_step* step);

#ifdef __cplusplus
}
#endif

#endif
