/* hlinput's API for a mod's server. It compiles as C and as C++11, and needs no SDK. A player is an edict_t*.
 * For anything else, and before hli_server_init, the calls do nothing and return 0. */
#ifndef HLINPUT_SERVER_API_H
#define HLINPUT_SERVER_API_H

#include <string.h>

#include "common/modes.h"

/* The server's library exports these calls, so a plugin can look them up in it. */
#ifdef _WIN32
#define HLI_SERVER_CALL __declspec(dllexport)
#else
#define HLI_SERVER_CALL __attribute__((visibility("protected")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Each is also a cvar, which gives the rule for players who have none of their own. docs/rules.md describes them. */
typedef enum hli_rule {
    HLI_RULE_ALLOW, /* a sum of HLI_ALLOW_ */
    HLI_RULE_FORCE, /* an HLI_MODE_, or HLI_FORCE_NONE */
    HLI_RULE_ALLOW_CAMERAS,
    HLI_RULE_CRAFT, /* an HLI_CRAFT_ */
    HLI_RULE_CRAFT_SPEED,
    HLI_RULE_CRAFT_RESPONSE,
    HLI_RULE_CRAFT_BOOST,
    HLI_RULE_CRAFT_STALL,
    HLI_RULE_CRAFT_PITCHRATE,
    HLI_RULE_CRAFT_YAWRATE,
    HLI_RULE_CRAFT_ROLLRATE,
    HLI_RULE_CRAFT_LADDERS,
    HLI_RULE_CRAFT_SWIMS,
    HLI_RULE_GRAVITY, /* HLI_GRAVITY_DOWN or HLI_GRAVITY_SURFACE; hli_set_gravity takes the others */
    HLI_RULE_CLIMB,
    HLI_RULE_CRAFT_SIZE, /* an HLI_SIZE_ */
    HLI_RULE_CRAFT_DAMAGE,
    HLI_RULE_STORY,
    HLI_RULE_STOCK_CLIENTS /* an HLI_STOCK_ */
} hli_rule;

enum { HLI_ALLOW_FLIGHT = 2, HLI_ALLOW_WALL = 4 };
enum { HLI_FORCE_NONE = -1 };
enum { HLI_CRAFT_SHIP = 0, HLI_CRAFT_DRIFT = 1, HLI_CRAFT_PLANE = 2 };
enum { HLI_GRAVITY_DOWN, HLI_GRAVITY_ALONG, HLI_GRAVITY_TO, HLI_GRAVITY_FROM, HLI_GRAVITY_SURFACE };
enum { HLI_SIZE_AUTO, HLI_SIZE_SMALL, HLI_SIZE_PLAYER };
enum { HLI_STOCK_MOVE, HLI_STOCK_WALK, HLI_STOCK_REFUSE };

/* Gives the player a rule of their own, at once. It lasts through deaths, saves and level changes, until they leave.
 * A number out of range is held to it. Returns 0, and changes nothing, for an unknown rule, mode or craft. */
HLI_SERVER_CALL int hli_set_rule(const void* player, hli_rule rule, float value);

/* The same for gravity, with its direction or point. The kind is an HLI_GRAVITY_, and two of them need no vector. */
HLI_SERVER_CALL int hli_set_gravity(const void* player, int kind, const float vector[3]);

/* The rule in force for the player, from whichever source. */
HLI_SERVER_CALL float hli_get_rule(const void* player, hli_rule rule);

/* Lifts the player's own rule, or all of them. */
HLI_SERVER_CALL void hli_clear_rule(const void* player, hli_rule rule);
HLI_SERVER_CALL void hli_clear_rules(const void* player);

/* A player as their last command left them. Start from hli_default_player_state. */
typedef struct hli_player_state {
    unsigned size;
    int mode;             /* an HLI_MODE_, as the rules leave it */
    int on_surface;       /* standing on a floor, a wall or a ceiling, or landed */
    int stalled;          /* in a plane */
    float surface[3];     /* the normal underfoot, or else gravity's up */
    float orientation[4]; /* the view as a quaternion (x, y, z, w), for common/quaternion.h */
    float eye[3];
    float forward[3], right[3], up[3]; /* the aim, with recoil */
} hli_player_state;

static __inline void hli_default_player_state(hli_player_state* state) {
    memset(state, 0, sizeof *state);
    state->size = sizeof *state;
    state->surface[2] = state->orientation[3] = state->forward[0] = state->up[2] = 1;
    state->right[1] = -1;
}

HLI_SERVER_CALL int hli_get_player_state(const void* player, hli_player_state* state);

/* The rest is what server/sdk/hlinput_server.h and the server's wrapper call. */

/* In GameDLLInit, with the enginefuncs_t and the globalvars_t, which must outlive the library. */
void hli_server_init(const void* engine_functions, void* globals);

/* First in PlayerPostThink. It only checks that hli_server_wrap has been called. */
void hli_server_after_command(const void* player);

/* Last in GetEntityAPI and GetEntityAPI2, with the DLL_FUNCTIONS that has just been filled in. It puts hlinput round
 * some of the mod's functions: for movement, the rules, saved games, doors and fair fights. */
void hli_server_wrap(void* dll_functions);

/* The same, and it also calls hli_server_init after the mod's GameDLLInit, unless hlinput has started there. */
void hli_server_add(void* dll_functions, const void* engine_functions, void* globals);

/* Last in Server_GetBlendingInterface, with its first two arguments; return the result. It gives hitboxes the pose. */
int hli_server_wrap_blending(int version, void* blending_interface);

#ifdef __cplusplus
}
#endif

#endif
