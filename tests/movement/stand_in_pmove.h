/* Our own stand-in for what hlinput_pmove.h needs of an SDK: the same names, in a layout of no engine. */
#ifndef HLINPUT_STAND_IN_PMOVE_H
#define HLINPUT_STAND_IN_PMOVE_H

enum { CONTENTS_EMPTY = -1, CONTENTS_SOLID = -2, CONTENTS_WATER = -3, CONTENTS_SKY = -6, CONTENTS_LADDER = -16 };
enum { MOVETYPE_NONE = 0, MOVETYPE_WALK = 3, MOVETYPE_FLY = 5, MOVETYPE_NOCLIP = 8, MOVETYPE_PUSHSTEP = 13 };
enum { FL_ONGROUND = 1 << 9, FL_FROZEN = 1 << 12, FL_DUCKING = 1 << 14, FL_ONTRAIN = 1 << 24 };
enum { SOLID_BSP = 4, PM_TRACELINE_PHYSENTSONLY = 0 };

struct hull_s {
    void *clipnodes, *planes;
    int firstclipnode;
};

typedef struct {
    int allsolid, startsolid, ent;
    float fraction, endpos[3], deltavelocity[3];
    struct {
        float normal[3];
    } plane;
} pmtrace_t;

typedef struct {
    void* model;
    int solid, skin, movetype, sequence;
} physent_t;

typedef struct {
    float gravity, maxvelocity, stepsize, accelerate, airaccelerate, friction, stopspeed;
    int footsteps;
} movevars_t;

typedef struct {
    float viewangles[3], forwardmove, sidemove, upmove, impact_position[3];
    int impact_index;
    unsigned short buttons;
    unsigned char msec;
} usercmd_t;

typedef struct {
    usercmd_t cmd;
    float origin[3], velocity[3], basevelocity[3], angles[3], punchangle[3], view_ofs[3], player_mins[2][3];
    float frametime, gravity, friction, maxspeed, clientmaxspeed;
    float flDuckTime, flFallVelocity, flSwimTime, waterjumptime;
    int server, dead, spectator, iuser1, iuser3, movetype, flags, onground, usehull, bInDuck, oldbuttons;
    int flTimeStepSound, waterlevel, oldwaterlevel, watertype;
    int player_index, multiplayer, runfuncs, iStepLeft;
    char chtexturetype;
    int nummoveent, numtouch;
    physent_t physents[8], moveents[1];
    pmtrace_t touchindex[8];
    const char* physinfo;
    const movevars_t* movevars;

    const char* (*PM_Info_ValueForKey)(const char* info, const char* key);
    pmtrace_t* (*PM_TraceLine)(float* start, float* end, int flags, int hull, int ignored);
    int (*PM_PointContents)(float* point, int* truecontents);
    int (*PM_GetModelType)(void* model);
    void* (*PM_HullForBsp)(physent_t* entity, float* offset);
    int (*PM_HullPointContents)(struct hull_s* hull, int node, float* point);
    const char* (*PM_TraceTexture)(int entity, float* start, float* end);
    void (*PM_PlaySound)(int channel, const char* file, float volume, float attenuation, int flags, int pitch);
    int (*RandomLong)(int low, int high);
} playermove_t;

#ifdef __cplusplus
extern "C"
#endif
    /* Returns whether the hook moved the player. */
    int
    StandInMove(playermove_t* pmove, int server);

#endif
