/* The movement hook, free of any engine's types. A Half-Life mod includes client/sdk/hlinput_pmove.h, which calls it.
 */
#ifndef HLINPUT_MOVEMENT_HOOK_H
#define HLINPUT_MOVEMENT_HOOK_H

#ifdef __cplusplus
extern "C" {
#endif

/* Physinfo keys: the modes that the server allows, and the player's surface, for a client that does not predict. */
#define HLI_ALLOWED_MODES_KEY "hli"
#define HLI_SURFACE_KEY "hls"

enum { HLI_MAX_TOUCHES = 8 };

typedef struct hli_trace {
    float fraction;
    float end[3];
    float normal[3];
    int start_solid;
    int entity;    /* -1 for none */
    int climbable; /* 0 for a player or a monster */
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
    const char* allowed_modes; /* the value of HLI_ALLOWED_MODES_KEY */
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

/* The hook moves only a player who is free. */
typedef enum hli_situation {
    HLI_FREE,
    HLI_ON_LADDER,
    HLI_AFLOAT,  /* swimming, or in noclip */
    HLI_INACTIVE /* dead, spectating, frozen or driving a train */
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

/* Runs one command in flight or wall mode, and returns 1. Or returns 0, to leave the command to the mod. It may then
 * have changed two things: the moves, into those that take stock movement where the player sees, and the view offset.
 * A stock client's command, with a view offset of the mod's own, is left as it was. */
int hli_move_player(hli_player* player, hli_command* command, const hli_rules* rules, const hli_world* world);

/* The value for HLI_SURFACE_KEY, for the player whom a server moved last. It lasts until the next call. */
const char* hli_surface_value(void);

#ifdef __cplusplus
}
#endif

#endif
