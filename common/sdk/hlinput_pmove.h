/* Flight and wall walking for a mod's shared movement. Include it in pm_shared.c after pm_defs.h and pm_movevars.h,
 * and let it have each command first, in PM_Move:
 *
 *     if (HLI_PlayerMove(pmove, server))
 *         PM_UpdateStepSound();
 *     else
 *         PM_PlayerMove(...);
 *
 * It is compiled with the mod's own playermove_t, as C or as C++. The server also needs hlinput_server.h. */
#ifndef HLINPUT_PMOVE_H
#define HLINPUT_PMOVE_H

#include <string.h>

#include "common/movement/hook.h"

/* NOLINTBEGIN(modernize-use-nullptr): this is C too. */

enum {
    HLI_PM_DUCK_BUTTON = 1 << 2,
    HLI_PM_JUMP_BUTTON = 1 << 1,
    HLI_PM_POINT_HULL = 2,
    HLI_PM_TEXTURE_LETTERS = 12, /* as many as materials.txt goes by */
    HLI_PM_DUCK_TIMER = 1000,    /* flDuckTime counts down from this */
    HLI_PM_LAST_LIQUID = -14     /* the liquids run from CONTENTS_WATER down to this */
};

/* In C, Valve's pm_defs.h declares struct hull_s only within a prototype, where no cast can name it. */
#ifdef __cplusplus
#define HLI_PM_AS_HULL(pointer) static_cast<struct hull_s*>(pointer)
#else
#define HLI_PM_AS_HULL(pointer) (pointer)
#endif

/* The letter that materials.txt gives a texture: the mod's PM_FindTextureType. */
typedef char (*hli_material_function)(char* texture);

/* The context of the hook's calls back. */
typedef struct hli_pm_call {
    playermove_t* pm;
    const hli_player* player;
    hli_flight_function fly;
    hli_material_function material_of;
} hli_pm_call;

static __inline playermove_t* hli_pm_of(void* context) { return ((hli_pm_call*)context)->pm; }

static __inline void hli_pm_copy(const float* from, float* to) {
    to[0] = from[0];
    to[1] = from[1];
    to[2] = from[2];
}

/* PM_TraceLine takes any hull, and unlike PM_PlayerTrace returns no struct, on which compilers for Windows disagree. */
static __inline const pmtrace_t* hli_pm_trace_line(playermove_t* pm, const float* start, const float* end, int hull) {
    float from[3];
    float to[3];
    hli_pm_copy(start, from);
    hli_pm_copy(end, to);
    return pm->PM_TraceLine(from, to, PM_TRACELINE_PHYSENTSONLY, hull, -1);
}

static __inline int hli_pm_climbable(const physent_t* entity) {
    if (entity->solid != SOLID_BSP)
        return entity->movetype == MOVETYPE_PUSHSTEP; /* a crate */
    return entity->sequence == HLI_DOOR_SEQUENCE ? HLI_CLIMBABLE_DOOR : 1;
}

static __inline void hli_pm_trace(void* context, const float start[3], const float end[3], int hull,
                                  hli_trace* result) {
    playermove_t* pm = hli_pm_of(context);
    const pmtrace_t* trace = hli_pm_trace_line(pm, start, end, hull);
    result->fraction = trace->fraction;
    hli_pm_copy(trace->endpos, result->end);
    hli_pm_copy(trace->plane.normal, result->normal);
    result->start_solid = trace->startsolid || trace->allsolid;
    result->entity = trace->ent;
    result->climbable = trace->ent > 0 ? hli_pm_climbable(&pm->physents[trace->ent]) : trace->ent == 0;
}

/* A point passes into sky, and stops at anything else. */
static __inline int hli_pm_hits_sky(void* context, const float start[3], const float end[3]) {
    playermove_t* pm = hli_pm_of(context);
    float stop[3];
    hli_pm_copy(hli_pm_trace_line(pm, start, end, HLI_PM_POINT_HULL)->endpos, stop);
    return pm->PM_PointContents(stop, NULL) == CONTENTS_SKY;
}

/* The liquid at this height above the origin, or CONTENTS_EMPTY. */
static __inline int hli_pm_liquid(playermove_t* pm, float height) {
    float point[3];
    int contents;
    hli_pm_copy(pm->origin, point);
    point[2] += height;
    contents = pm->PM_PointContents(point, NULL);
    return contents <= CONTENTS_WATER && contents >= HLI_PM_LAST_LIQUID ? contents : CONTENTS_EMPTY;
}

static __inline int hli_pm_touches_ladder(playermove_t* pm) {
    /* The start of the engine's hull_t, which only pm_shared.c declares, and not in the same place in every SDK. */
    struct hull_start {
        void* clip_nodes;
        void* planes;
        int first_clip_node;
    } start;
    int i;
    for (i = 0; i < pm->nummoveent; ++i) {
        physent_t* entity = &pm->moveents[i];
        float point[3];
        void* hull;
        int axis;
        if (!entity->model || entity->skin != CONTENTS_LADDER || pm->PM_GetModelType(entity->model) != 0)
            continue;
        hull = pm->PM_HullForBsp(entity, point);
        memcpy(&start, hull, sizeof start);
        for (axis = 0; axis < 3; ++axis)
            point[axis] = pm->origin[axis] - point[axis];
        if (pm->PM_HullPointContents(HLI_PM_AS_HULL(hull), start.first_clip_node, point) != CONTENTS_EMPTY)
            return 1;
    }
    return 0;
}

static __inline int hli_pm_surroundings(void* context) {
    playermove_t* pm = hli_pm_of(context);
    const int at_ladder = pm->movetype == MOVETYPE_FLY || hli_pm_touches_ladder(pm);
    const int in_water = pm->waterjumptime > 0 || hli_pm_liquid(pm, 0) != CONTENTS_EMPTY;
    return (at_ladder ? HLI_AT_LADDER : 0) | (in_water ? HLI_IN_WATER : 0);
}

static __inline hli_situation hli_pm_situation(playermove_t* pm) {
    if (pm->dead || pm->spectator || pm->iuser1 > 0 || (pm->flags & FL_ONTRAIN))
        return HLI_INACTIVE;
    if (pm->movetype == MOVETYPE_NOCLIP)
        return HLI_AFLOAT;
    if (pm->movetype != MOVETYPE_WALK && pm->movetype != MOVETYPE_FLY)
        return HLI_INACTIVE;
    return (pm->flags & FL_FROZEN) ? HLI_FROZEN : HLI_FREE;
}

static __inline void hli_pm_fly(void* context, const hli_flight* flight, float velocity[3]) {
    ((hli_pm_call*)context)->fly(hli_pm_of(context), flight, velocity);
}

/* Without the mod's function, it is the material that the mod's own footsteps last found. */
static __inline char hli_pm_material(void* context, const float start[3], const float end[3]) {
    const hli_pm_call* call = (const hli_pm_call*)context;
    char letters[HLI_PM_TEXTURE_LETTERS + 1] = "";
    float from[3];
    float to[3];
    const char* name;
    if (!call->material_of)
        return call->pm->chtexturetype;
    hli_pm_copy(start, from);
    hli_pm_copy(end, to);
    name = call->pm->PM_TraceTexture(call->player->ground_entity > 0 ? call->player->ground_entity : 0, from, to);
    if (!name)
        return 0;
    /* The marks of a texture that is animated, random, masked, liquid or lit. */
    if ((name[0] == '+' || name[0] == '-') && name[1])
        name += 2;
    if (name[0] && strchr("{!~ ", name[0]))
        ++name;
    strncat(letters, name, HLI_PM_TEXTURE_LETTERS);
    return call->material_of(letters);
}

static __inline void hli_pm_play(void* context, int channel, const char* file, float volume) {
    const float normal_attenuation = 0.8f;
    const int normal_pitch = 100;
    playermove_t* pm = hli_pm_of(context);
    if (pm->runfuncs)
        pm->PM_PlaySound(channel, file, volume, normal_attenuation, 0, normal_pitch);
}

static __inline int hli_pm_random_bit(void* context) { return hli_pm_of(context)->RandomLong(0, 1); }

static __inline void hli_pm_read_feet(playermove_t* pm, int mod_paces_floors, hli_feet* feet) {
    const float sneaking = 220;
    const float any_speed = 1e9f;
    feet->material = hli_pm_material;
    feet->play = hli_pm_play;
    feet->random_bit = hli_pm_random_bit;
    feet->silent_below = !pm->multiplayer ? 0 : pm->movevars->footsteps ? sneaking : any_speed;
    feet->mod_paces_floors = mod_paces_floors;
    feet->msec_to_step = pm->flTimeStepSound > pm->cmd.msec ? pm->flTimeStepSound - pm->cmd.msec : 0;
    feet->is_left = pm->iStepLeft;
}

static __inline void hli_pm_read_player(playermove_t* pm, hli_player* player) {
    player->situation = hli_pm_situation(pm);
    hli_pm_copy(pm->origin, player->origin);
    hli_pm_copy(pm->velocity, player->velocity);
    hli_pm_copy(pm->basevelocity, player->base_velocity);
    hli_pm_copy(pm->view_ofs, player->view_offset);
    hli_pm_copy(pm->punchangle, player->punch_angles);
    player->on_ground = (pm->flags & FL_ONGROUND) != 0;
    player->ducked = (pm->flags & FL_DUCKING) != 0;
    player->duck_msec = pm->bInDuck && !player->ducked ? HLI_PM_DUCK_TIMER - (int)pm->flDuckTime : 0;
    player->jump_held = (pm->oldbuttons & HLI_PM_JUMP_BUTTON) != 0;
}

static __inline void hli_pm_read_command(playermove_t* pm, hli_command* command) {
    hli_pm_copy(pm->cmd.viewangles, command->angles);
    command->moves[0] = pm->cmd.forwardmove;
    command->moves[1] = pm->cmd.sidemove;
    command->moves[2] = pm->cmd.upmove;
    command->buttons = pm->cmd.buttons;
    if (pm->iuser3) /* a mod's way to forbid ducking */
        command->buttons &= ~(unsigned)HLI_PM_DUCK_BUTTON;
    command->msec = pm->cmd.msec;
    command->impact_index = pm->cmd.impact_index;
    hli_pm_copy(pm->cmd.impact_position, command->impact_position);
}

static __inline void hli_pm_read_rules(playermove_t* pm, int server, hli_rules* rules) {
    const int slowed = pm->clientmaxspeed > 0 && pm->clientmaxspeed < pm->maxspeed;
    rules->allowed_modes = NULL;
    rules->is_server = server;
    rules->gravity = pm->movevars->gravity * (pm->gravity != 0 ? pm->gravity : 1);
    rules->max_speed = slowed ? pm->clientmaxspeed : pm->maxspeed;
    rules->max_velocity = pm->movevars->maxvelocity;
    rules->step_size = pm->movevars->stepsize;
    rules->accelerate = pm->movevars->accelerate * pm->friction;
    rules->air_accelerate = pm->movevars->airaccelerate * pm->friction;
    rules->friction = pm->movevars->friction * pm->friction;
    rules->stop_speed = pm->movevars->stopspeed;
}

static __inline void hli_pm_write_player(playermove_t* pm, const hli_player* player) {
    hli_pm_copy(player->origin, pm->origin);
    hli_pm_copy(player->velocity, pm->velocity);
    hli_pm_copy(player->base_velocity, pm->basevelocity);
    hli_pm_copy(player->punch_angles, pm->punchangle);
    pm->movetype = MOVETYPE_WALK;
    pm->waterjumptime = 0;
    pm->onground = player->ground_entity;
    pm->usehull = player->ducked;
    pm->flags = player->ducked ? pm->flags | FL_DUCKING : pm->flags & ~FL_DUCKING;
    pm->bInDuck = player->duck_msec > 0;
    pm->flDuckTime = player->duck_msec > 0 ? (float)(HLI_PM_DUCK_TIMER - player->duck_msec) : 0;
    pm->flFallVelocity = player->on_ground ? 0 : -player->velocity[2];
    pm->oldbuttons = pm->cmd.buttons;
}

/* The server calls each of these entities' Touch, which is what opens a door. */
static __inline void hli_pm_write_touches(playermove_t* pm, const hli_player* player) {
    for (pm->numtouch = 0; pm->numtouch < player->touch_count; ++pm->numtouch) {
        const hli_touch* touch = &player->touches[pm->numtouch];
        pmtrace_t* trace = &pm->touchindex[pm->numtouch];
        memset((void*)trace, 0, sizeof *trace);
        trace->fraction = touch->trace.fraction;
        trace->ent = touch->trace.entity;
        hli_pm_copy(touch->trace.end, trace->endpos);
        hli_pm_copy(touch->trace.normal, trace->plane.normal);
        hli_pm_copy(touch->velocity, trace->deltavelocity);
    }
}

/* What stock movement does for the rest of the game besides moving: the aim, the timers, and wet feet. */
static __inline void hli_pm_keep_house(playermove_t* pm, int server) {
    const int msec = pm->cmd.msec;
    int axis;
    pm->server = server != 0;
    pm->frametime = (float)msec / 1000;
    for (axis = 0; axis < 3; ++axis)
        pm->angles[axis] = pm->cmd.viewangles[axis] + pm->punchangle[axis];
    if (pm->angles[1] > 180)
        pm->angles[1] -= 360;
    pm->flSwimTime = pm->flSwimTime > (float)msec ? pm->flSwimTime - (float)msec : 0;
    pm->oldwaterlevel = pm->waterlevel;
    pm->watertype = hli_pm_liquid(pm, pm->player_mins[pm->usehull][2] + 1);
    pm->waterlevel = pm->watertype != CONTENTS_EMPTY;
    if (pm->waterlevel && hli_pm_liquid(pm, 0) != CONTENTS_EMPTY)
        pm->waterlevel = hli_pm_liquid(pm, pm->view_ofs[2]) != CONTENTS_EMPTY ? 3 : 2;
}

static __inline int hli_pm_move(playermove_t* pm, int server, hli_flight_function fly, int mod_paces_floors,
                                hli_material_function material_of) {
    const int flight_mode = 1;
    hli_player player;
    hli_command command;
    hli_rules rules;
    hli_pm_call call;
    hli_world world;
    hli_feet feet;
    hli_step step;
    int moved;

    hli_pm_read_player(pm, &player);
    hli_pm_read_command(pm, &command);
    hli_pm_read_rules(pm, server, &rules);
    hli_pm_read_feet(pm, mod_paces_floors, &feet);
    call.pm = pm;
    call.player = &player;
    call.fly = fly;
    call.material_of = material_of;
    world.context = &call;
    world.trace = hli_pm_trace;
    world.hits_sky = hli_pm_hits_sky;
    hli_default_step(&step);
    step.player_index = pm->player_index;
    step.physinfo = pm->physinfo;
    step.surroundings = hli_pm_surroundings;
    step.marks_doors = 1;
    step.fly = fly ? hli_pm_fly : NULL;
    step.feet = &feet;
    moved = hli_step_player(&player, &command, &rules, &world, &step);

    hli_pm_copy(player.view_offset, pm->view_ofs);
    if (moved) {
        hli_pm_write_player(pm, &player);
        hli_pm_write_touches(pm, &player);
        hli_pm_keep_house(pm, server);
        /* A craft that has landed has no feet, and the mod's footsteps wait for this timer. */
        pm->flTimeStepSound = feet.msec_to_step == 0 && step.mode == flight_mode ? 1 : feet.msec_to_step;
        pm->iStepLeft = feet.is_left;
    } else {
        pm->cmd.forwardmove = command.moves[0];
        pm->cmd.sidemove = command.moves[1];
        pm->cmd.upmove = command.moves[2];
    }
    return moved;
}

/* Returns 1 if it has moved the player, and 0 if the mod is to. */
static __inline int HLI_PlayerMove(playermove_t* pm, int server) { return hli_pm_move(pm, server, NULL, 1, NULL); }

/* The same, with the mod's own physics in flight. The function's context is the playermove_t. */
static __inline int HLI_PlayerMoveWith(playermove_t* pm, int server, hli_flight_function fly) {
    return hli_pm_move(pm, server, fly, 1, NULL);
}

/* For a caller outside the mod's PM_Move, which it calls only if this returns 0. It also does what the rest of that
 * function would: footsteps, the ground flag and the friction. `material_of` may be NULL. */
static __inline int HLI_PlayerMoveAlone(playermove_t* pm, int server, hli_material_function material_of) {
    if (!hli_pm_move(pm, server, NULL, 0, material_of))
        return 0;
    pm->flags = pm->onground != -1 ? pm->flags | FL_ONGROUND : pm->flags & ~FL_ONGROUND;
    /* A func_friction sets this again in every frame. A server with fr 0 lets it last. */
    if (!pm->multiplayer || strcmp(pm->PM_Info_ValueForKey(pm->physinfo, "fr"), "1") == 0)
        pm->friction = 1;
    return 1;
}

/* NOLINTEND(modernize-use-nullptr) */

#endif
