// The engine's structures under the names that the SDKs give them. What the stand-in does not use is padding.
#pragma once

#include <cstddef>

#define MOD_EXPORT extern "C" __attribute__((visibility("default")))

#define IN_ATTACK (1 << 0)
#define IN_JUMP (1 << 1)
#define IN_DUCK (1 << 2)
#define IN_FORWARD (1 << 3)
#define IN_BACK (1 << 4)
#define IN_USE (1 << 5)
#define IN_MOVELEFT (1 << 9)
#define IN_MOVERIGHT (1 << 10)
#define IN_ATTACK2 (1 << 11)
#define IN_HOOK (1 << 12)
#define IN_SCORE (1 << 15)
#define FCVAR_ARCHIVE 1
#define MOVETYPE_FLY 5

struct Vector {
    float x = 0, y = 0, z = 0;

    Vector() = default;
    Vector(float newX, float newY, float newZ) : x(newX), y(newY), z(newZ) {}
    operator float*() { return &x; }
    Vector operator+(const Vector& other) const { return {x + other.x, y + other.y, z + other.z}; }
    Vector operator*(float scale) const { return {x * scale, y * scale, z * scale}; }
};

struct kbutton_s {
    int down[2];
    int state;
};
using kbutton_t = kbutton_s;

struct cvar_t {
    const char* name;
    const char* string;
    int flags;
    float value;
    cvar_t* next;
};

struct usercmd_s {
    int timing;
    Vector viewangles;
    float forwardmove, sidemove, upmove;
    short light;
    unsigned short buttons;
    unsigned char impulse, weaponselect;
    int impact[4];
};
using usercmd_t = usercmd_s;

struct ref_params_s {
    Vector vieworg, viewangles, axes[3];
    float frametime, time;
    int intermission, paused, spectator, onground, waterlevel;
    Vector simvel, simorg, viewheight;
    float idealpitch;
    Vector cl_viewangles;
    int health;
    float crosshairAndSize[4];
    Vector punchangle;
    int beforeCommand[7];
    usercmd_t* cmd;
    void* movevars;
    int rest[6];
};
using ref_params_t = ref_params_s;

struct cl_entity_t {
    char beforeState[776];
    struct {
        int movetype;
    } curstate;
    char beforeLatched[2064];
    struct {
        Vector prevorigin;
    } latched;
    char beforeOrigin[32];
    Vector origin, angles;
};

struct client_data_t {
    Vector origin, viewangles;
    int weapons;
    float fov;
};

struct clientdata_t {
    char beforeDeadFlag[136];
    int deadflag;
    char beforeObserverMode[256];
    int iuser1;
};

struct event_api_t {
    void* before[6];
    void (*EV_LocalPlayerViewheight)(float* height);
};

struct cl_enginefunc_t {
    void* from0[11];
    void (*pfnFillRGBA)(int x, int y, int width, int height, int red, int green, int blue, int alpha);
    void* from12[2];
    cvar_t* (*pfnRegisterVariable)(const char* name, const char* value, int flags);
    float (*pfnGetCvarFloat)(const char* name);
    void* from16;
    int (*pfnAddCommand)(const char* name, void (*function)());
    int (*pfnHookUserMsg)(const char* name, int (*function)(const char* name, int size, void* bytes));
    void* from19[15];
    void (*GetViewAngles)(float* angles);
    void (*SetViewAngles)(float* angles);
    void* from36;
    void (*Cvar_SetValue)(const char* name, float value);
    void* from38;
    const char* (*Cmd_Argv)(int index);
    void (*Con_Printf)(const char* format, ...);
    void (*Con_DPrintf)(const char* format, ...);
    void* from42[6];
    void (*Key_Event)(int key, int isDown);
    void (*GetMousePosition)(int* x, int* y);
    int (*IsNoClipping)();
    cl_entity_t* (*GetLocalPlayer)();
    cl_entity_t* (*GetViewModel)();
    void* from53[19];
    cvar_t* (*pfnGetCvarPointer)(const char* name);
    const char* (*Key_LookupBinding)(const char* command);
    void* from74[10];
    event_api_t* pEventAPI;
    void* from85[50];
};

extern cl_enginefunc_t gEngfuncs;
