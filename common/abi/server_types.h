// The structures that GoldSrc and Xash3D share with a server library. They keep the SDKs' names, so that one piece of
// code can be written for these and for a mod's own declarations.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "common/abi/player_move.h"

namespace hli::abi {

using vec3_t = float[3];
using string_t = int;

struct edict_t;

struct entvars_t {
    string_t classname, globalname;
    vec3_t origin, oldorigin, velocity, basevelocity, clbasevelocity, movedir;
    vec3_t angles, avelocity, punchangle, v_angle;
    vec3_t endpos, startpos;
    float impacttime, starttime;
    int fixangle;
    float idealpitch, pitch_speed, ideal_yaw, yaw_speed;
    int modelindex;
    string_t model, viewmodel, weaponmodel;
    vec3_t absmin, absmax, mins, maxs, size;
    float ltime, nextthink;
    int movetype, solid, skin, body, effects;
    float gravity, friction;
    int light_level, sequence, gaitsequence;
    float frame, animtime, framerate;
    std::array<std::uint8_t, 4> controller;
    std::array<std::uint8_t, 2> blending;
    float scale;
    int rendermode;
    float renderamt;
    vec3_t rendercolor;
    int renderfx;
    float health, frags;
    int weapons;
    float takedamage;
    int deadflag;
    vec3_t view_ofs;
    int button, impulse;
    edict_t *chain, *dmg_inflictor, *enemy, *aiment, *owner, *groundentity;
    int spawnflags, flags, colormap, team;
    float max_health, teleport_time, armortype, armorvalue;
    int waterlevel, watertype;
    string_t target, targetname, netname, message;
    float dmg_take, dmg_save, dmg, dmgtime;
    string_t noise, noise1, noise2, noise3;
    float speed, air_finished, pain_finished, radsuit_finished;
    edict_t* pContainingEntity;
    int playerclass;
    float maxspeed, fov;
    int weaponanim, pushmsec, bInDuck, flTimeStepSound, flSwimTime, flDuckTime, iStepLeft;
    float flFallVelocity;
    int gamestate, oldbuttons, groupinfo;
    int iuser1, iuser2, iuser3, iuser4;
    float fuser1, fuser2, fuser3, fuser4;
    vec3_t vuser1, vuser2, vuser3, vuser4;
    edict_t *euser1, *euser2, *euser3, *euser4;
};

struct edict_t {
    int free;
    int serialnumber;
    std::array<void*, 2> area;
    int headnode, num_leafs;
    std::array<std::int16_t, 48> leafnums;
    float freetime;
    void* pvPrivateData;
    entvars_t v;
};

struct globalvars_t {
    float time, frametime, force_retouch;
    string_t mapname, startspot;
    float deathmatch, coop, teamplay, serverflags, found_secrets;
    vec3_t v_forward, v_up, v_right;
    float trace_allsolid, trace_startsolid, trace_fraction;
    vec3_t trace_endpos, trace_plane_normal;
    float trace_plane_dist;
    edict_t* trace_ent;
    float trace_inopen, trace_inwater;
    int trace_hitgroup, trace_flags, msg_entity, cdAudioTrack, maxClients, maxEntities;
    const char* pStringBase;
    void* pSaveData;
    vec3_t vecLandmarkOffset;
};

// The server's TraceResult
struct ServerTrace {
    int fAllSolid, fStartSolid, fInOpen, fInWater;
    float flFraction;
    vec3_t vecEndPos;
    float flPlaneDist;
    vec3_t vecPlaneNormal;
    edict_t* pHit;
    int iHitgroup;
};

// Only its start.
struct clientdata_t {
    vec3_t origin, velocity;
    int viewmodel;
    vec3_t punchangle;
    int flags, waterlevel, watertype;
    vec3_t view_ofs;
};

// One field of a block in a saved game.
struct TYPEDESCRIPTION {
    int fieldType;
    const char* fieldName;
    int fieldOffset;
    std::int16_t fieldSize, flags;
};

// Measured from hlsdk-portable's headers, for i386 and for x86-64.
static_assert(IsAt(offsetof(entvars_t, v_angle), 116, 116));
static_assert(IsAt(offsetof(entvars_t, scale), 324, 324));
static_assert(IsAt(offsetof(entvars_t, view_ofs), 372, 372));
static_assert(IsAt(offsetof(entvars_t, flags), 420, 444));
static_assert(IsAt(offsetof(entvars_t, maxspeed), 528, 556));
static_assert(IsAt(offsetof(entvars_t, iuser1), 580, 608));
static_assert(IsAt(sizeof(entvars_t), 676, 720));
static_assert(IsAt(offsetof(edict_t, v), 128, 144));
static_assert(IsAt(offsetof(globalvars_t, maxClients), 144, 152));
static_assert(IsAt(sizeof(globalvars_t), 172, 192));
static_assert(IsAt(sizeof(ServerTrace), 56, 64));
static_assert(IsAt(sizeof(TYPEDESCRIPTION), 16, 24));

}  // namespace hli::abi
