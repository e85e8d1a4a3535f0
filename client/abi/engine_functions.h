// cl_enginefunc_t: the table that an engine hands to its client.
#pragma once

#include "client/abi/types.h"
#include "common/abi/tables.h"

namespace hli::abi {

using CommandFunction = void (*)();
using MessageFunction = int (*)(const char* name, int size, void* bytes);

struct EngineFunctions {
    Others<10> from0;
    void* (*getSpriteList)(const char* file, int* count);
    void (*fillRgba)(int x, int y, int width, int height, int red, int green, int blue, int alpha);
    int (*getScreenInfo)(void* info);
    Others<1> from13;
    Cvar* (*registerCvar)(const char* name, const char* value, int flags);
    float (*getCvarFloat)(const char* name);
    const char* (*getCvarString)(const char* name);
    int (*addCommand)(const char* name, CommandFunction function);
    int (*hookUserMessage)(const char* name, MessageFunction function);
    Others<1> from19;
    int (*clientCommand)(const char* text);
    Others<3> from21;
    void (*angleVectors)(const float* angles, float* forward, float* right, float* up);
    Others<6> from25;
    void (*centerPrint)(const char* text);
    int (*getWindowCentreX)();
    int (*getWindowCentreY)();
    void (*getViewAngles)(float* angles);
    void (*setViewAngles)(float* angles);
    int (*getMaxClients)();
    void (*setCvarValue)(const char* name, float value);
    int (*argumentCount)();
    const char* (*argument)(int index);
    void (*print)(const char* format, ...);
    Others<3> from41;
    const char* (*physInfoValue)(const char* key);
    const char* (*serverInfoValue)(const char* key);
    float (*getMaxSpeed)();
    int (*checkParm)(const char* parm, const char** next);
    void (*keyEvent)(int key, int isDown);
    Others<1> from49;
    int (*isNoClipping)();
    Entity* (*getLocalPlayer)();
    Entity* (*getViewModel)();
    Entity* (*getEntity)(int index);
    float (*getClientTime)();
    Others<2> from55;
    int (*pointContents)(float* point, int* trueContents);
    Others<1> from58;
    TraceResult* (*traceLine)(float* start, float* end, int flags, int hull, int ignoredEntity);
    Others<5> from60;
    void (*playbackEvent)(int flags, const void* invoker, unsigned short event, float delay, const float* origin,
                          const float* angles, float float1, float float2, int int1, int int2, int bool1, int bool2);
    Others<1> from66;
    float (*randomFloat)(float low, float high);
    Others<1> from68;
    void (*hookEvent)(const char* name, void (*function)(void* arguments));
    Others<1> from70;
    const char* (*getGameDirectory)();
    Cvar* (*findCvar)(const char* name);
    const char* (*keyForCommand)(const char* command);
    const char* (*getLevelName)();
    Others<2> from75;
    void* (*getRootPanel)();
    Others<4> from78;
    std::array<const void*, 6> subTables;  // triangles, effects, events, demos, network and voice
    Others<10> from88;
    void (*getMousePos)(std::array<int, 2>* point);
    void (*setMousePos)(int x, int y);
    Others<21> from100;
    void (*setCvar)(const char* name, const char* value);
    Others<3> from122;
    double (*getAbsoluteTime)();
    Others<4> from126;
    void (*fillRgbaBlend)(int x, int y, int width, int height, int red, int green, int blue, int alpha);
    Others<3> from131;
    // An old engine's table ends before this one.
    int (*filteredClientCommand)(const char* text);
};

static_assert(offsetof(EngineFunctions, registerCvar) == Entries(14));
static_assert(offsetof(EngineFunctions, clientCommand) == Entries(20));
static_assert(offsetof(EngineFunctions, centerPrint) == Entries(31));
static_assert(offsetof(EngineFunctions, getViewAngles) == layout::kEngineGetViewAngles);
static_assert(offsetof(EngineFunctions, physInfoValue) == Entries(44));
static_assert(offsetof(EngineFunctions, getViewModel) == Entries(52));
static_assert(offsetof(EngineFunctions, traceLine) == Entries(59));
static_assert(offsetof(EngineFunctions, findCvar) == layout::kEngineFindCvar);
static_assert(offsetof(EngineFunctions, subTables) == Entries(82));
static_assert(offsetof(EngineFunctions, setCvar) == Entries(121));
static_assert(offsetof(EngineFunctions, getAbsoluteTime) == Entries(125));
static_assert(sizeof(EngineFunctions) == Entries(135));

}  // namespace hli::abi
