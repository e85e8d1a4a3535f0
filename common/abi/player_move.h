// What an engine hands to PM_Move and HUD_PlayerMove. The names are those that the SDKs use.
#pragma once

#include <cstddef>
#include <cstdint>

namespace hli::abi {

// clang-format off
enum : int { FL_ONGROUND = 1 << 9, FL_WATERJUMP = 1 << 11, FL_FROZEN = 1 << 12, FL_DUCKING = 1 << 14, FL_ONTRAIN = 1 << 24 };
enum : int { MOVETYPE_NONE = 0, MOVETYPE_WALK = 3, MOVETYPE_FLY = 5, MOVETYPE_TOSS = 6, MOVETYPE_PUSH = 7,
             MOVETYPE_NOCLIP = 8, MOVETYPE_PUSHSTEP = 13 };
enum : int { SOLID_NOT = 0, SOLID_TRIGGER = 1, SOLID_BBOX = 2, SOLID_SLIDEBOX = 3, SOLID_BSP = 4 };
enum : int { CONTENTS_EMPTY = -1, CONTENTS_SOLID = -2, CONTENTS_WATER = -3, CONTENTS_SLIME = -4, CONTENTS_LAVA = -5,
             CONTENTS_SKY = -6, CONTENTS_LADDER = -16 };
enum : int { PM_TRACELINE_PHYSENTSONLY = 0, PM_STUDIO_IGNORE = 1 };
// clang-format on

inline constexpr std::size_t kMaxPhysicalEntities = 600;
inline constexpr std::size_t kMaxLadders = 64;
inline constexpr std::size_t kPhysInfoBytes = 256;

struct model_s;
struct hull_s;

struct usercmd_t {
    std::int16_t lerp_msec;
    std::uint8_t msec;
    float viewangles[3];
    float forwardmove, sidemove, upmove;
    std::uint8_t lightlevel;
    std::uint16_t buttons;
    std::uint8_t impulse, weaponselect;
    int impact_index;
    float impact_position[3];
};

struct pmtrace_t {
    int allsolid, startsolid, inopen, inwater;
    float fraction;
    float endpos[3];
    struct {
        float normal[3];
        float dist;
    } plane;
    int ent;  // an index into physents, or -1
    float deltavelocity[3];
    int hitgroup;
};

// Xash3D's has more after these.
struct movevars_t {
    float gravity, stopspeed, maxspeed, spectatormaxspeed;
    float accelerate, airaccelerate, wateraccelerate;
    float friction, edgefriction, waterfriction;
    float entgravity, bounce, stepsize, maxvelocity;
    float zmax, waveHeight;
    int footsteps;
    char skyName[32];
    float rollangle, rollspeed;
    float skycolor[3], skyvec[3];
};

struct physent_t {
    char name[32];
    int player;
    float origin[3];
    model_s* model;  // a brush entity's; null for a box
    model_s* studiomodel;
    float mins[3], maxs[3];
    int info;  // the entity's own number
    float angles[3];
    int solid;
    int skin;  // the contents of water or a ladder
    int rendermode;
    float frame;
    int sequence;
    std::uint8_t controller[4], blending[2];
    int movetype, takedamage, blooddecal, team, classnumber;
    int iuser1, iuser2, iuser3, iuser4;
    float fuser1, fuser2, fuser3, fuser4;
    float vuser1[3], vuser2[3], vuser3[3], vuser4[3];
};

struct playermove_t {
    int player_index;  // from 0
    int server, multiplayer;
    float time, frametime;
    float forward[3], right[3], up[3];

    float origin[3], angles[3], oldangles[3];
    float velocity[3], movedir[3], basevelocity[3];
    float view_ofs[3];
    float flDuckTime;
    int bInDuck;
    int flTimeStepSound, iStepLeft;
    float flFallVelocity;
    float punchangle[3];
    float flSwimTime, flNextPrimaryAttack;
    int effects, flags;
    int usehull;
    float gravity, friction;  // factors on the server's
    int oldbuttons;
    float waterjumptime;
    int dead, deadflag, spectator, movetype;
    int onground;  // an index into physents, or -1
    int waterlevel, watertype, oldwaterlevel;
    char sztexturename[256];
    char chtexturetype;
    float maxspeed, clientmaxspeed;
    int iuser1, iuser2, iuser3, iuser4;
    float fuser1, fuser2, fuser3, fuser4;
    float vuser1[3], vuser2[3], vuser3[3], vuser4[3];

    int numphysent;
    physent_t physents[kMaxPhysicalEntities];  // the world is the first
    int nummoveent;
    physent_t moveents[kMaxLadders];
    int numvisent;
    physent_t visents[kMaxPhysicalEntities];

    usercmd_t cmd;
    int numtouch;
    pmtrace_t touchindex[kMaxPhysicalEntities];
    char physinfo[kPhysInfoBytes];
    movevars_t* movevars;
    float player_mins[4][3], player_maxs[4][3];

    using Filter = int (*)(physent_t* entity);
    const char* (*PM_Info_ValueForKey)(const char* info, const char* key);
    void (*PM_Particle)(const float* origin, int colour, float life, int height, int rise);
    int (*PM_TestPlayerPosition)(float* origin, pmtrace_t* trace);
    void (*Con_NPrintf)(int line, const char* format, ...);
    void (*Con_DPrintf)(const char* format, ...);
    void (*Con_Printf)(const char* format, ...);
    double (*Sys_FloatTime)();
    void (*PM_StuckTouch)(int entity, pmtrace_t* trace);
    int (*PM_PointContents)(float* point, int* trueContents);
    int (*PM_TruePointContents)(float* point);
    int (*PM_HullPointContents)(hull_s* hull, int node, float* point);
    pmtrace_t (*PM_PlayerTrace)(float* start, float* end, int flags, int ignored);
    pmtrace_t* (*PM_TraceLine)(float* start, float* end, int flags, int hull, int ignored);
    int (*RandomLong)(int low, int high);
    float (*RandomFloat)(float low, float high);
    int (*PM_GetModelType)(model_s* model);  // 0 for a brush
    void (*PM_GetModelBounds)(model_s* model, float* mins, float* maxs);
    void* (*PM_HullForBsp)(physent_t* entity, float* offset);
    float (*PM_TraceModel)(physent_t* entity, float* start, float* end, void* trace);
    int (*COM_FileSize)(const char* path);
    std::uint8_t* (*COM_LoadFile)(const char* path, int memory, int* size);
    void (*COM_FreeFile)(void* bytes);
    char* (*memfgets)(std::uint8_t* file, int size, int* position, char* line, int room);

    int runfuncs;  // 0 when prediction runs a command again
    void (*PM_PlaySound)(int channel, const char* sample, float volume, float attenuation, int flags, int pitch);
    const char* (*PM_TraceTexture)(int entity, float* start, float* end);
    void (*PM_PlaybackEventFull)(int flags, int player, unsigned short event, float delay, float* origin, float* angles,
                                 float float1, float float2, int int1, int int2, int flag1, int flag2);
    // An old engine's structure ends before these.
    pmtrace_t (*PM_PlayerTraceEx)(float* start, float* end, int flags, Filter ignores);
    int (*PM_TestPlayerPositionEx)(float* origin, pmtrace_t* trace, Filter ignores);
    pmtrace_t* (*PM_TraceLineEx)(float* start, float* end, int flags, int hull, Filter ignores);
    void* (*PM_TraceSurface)(int entity, float* start, float* end);
};

// Measured from Xash3D's headers.
constexpr bool IsAt(std::size_t offset, std::size_t onI386, std::size_t onX8664) {
    return offset == (sizeof(void*) == 4 ? onI386 : onX8664);
}
static_assert(IsAt(sizeof(usercmd_t), 52, 52));
static_assert(IsAt(sizeof(pmtrace_t), 68, 68));
static_assert(IsAt(offsetof(movevars_t, rollangle), 100, 100));
static_assert(IsAt(sizeof(physent_t), 224, 232));
static_assert(IsAt(offsetof(physent_t, solid), 96, 104));
static_assert(IsAt(offsetof(physent_t, movetype), 124, 132));
static_assert(IsAt(offsetof(playermove_t, origin), 56, 56));
static_assert(IsAt(offsetof(playermove_t, flags), 184, 184));
static_assert(IsAt(offsetof(playermove_t, onground), 224, 224));
static_assert(IsAt(offsetof(playermove_t, maxspeed), 500, 500));
static_assert(IsAt(offsetof(playermove_t, physents), 592, 592));
static_assert(IsAt(offsetof(playermove_t, moveents), 134996, 139800));
static_assert(IsAt(offsetof(playermove_t, cmd), 283736, 293856));
static_assert(IsAt(offsetof(playermove_t, touchindex), 283792, 293912));
static_assert(IsAt(offsetof(playermove_t, physinfo), 324592, 334712));
static_assert(IsAt(offsetof(playermove_t, movevars), 324848, 334968));
static_assert(IsAt(offsetof(playermove_t, PM_Info_ValueForKey), 324948, 335072));
static_assert(IsAt(offsetof(playermove_t, PM_TraceLine), 324996, 335168));
static_assert(IsAt(offsetof(playermove_t, runfuncs), 325040, 335256));
static_assert(IsAt(sizeof(playermove_t), 325072, 335320));

}  // namespace hli::abi
