// The structures that GoldSrc and Xash3D share with a client, in our own words. Parts that we never read are unnamed.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "client/abi/layout.h"
#include "common/input/buttons.h"

namespace hli::abi {

inline constexpr int kInterfaceVersion = 7;
inline constexpr int kCvarArchive = 1 << 0;
inline constexpr int kCvarUserInfo = 1 << 1;
inline constexpr int kCvarFilterStuffText = 1 << 11;

using Float3 = std::array<float, 3>;

// cvar_t
struct Cvar {
    const char* name;
    const char* string;
    int flags;
    float value;
    Cvar* next;
};

// usercmd_t
struct UserCmd {
    std::int16_t lerpMsec;
    std::uint8_t msec;
    Float3 viewAngles;
    float forwardMove;
    float sideMove;
    float upMove;
    std::uint8_t lightLevel;
    std::uint16_t buttons;
    std::uint8_t impulse;
    std::uint8_t weaponSelect;
    int impactIndex;
    Float3 impactPosition;
};

// ref_params_t
struct RefParams {
    Float3 viewOrigin;
    Float3 viewAngles;
    Float3 forward;
    Float3 right;
    Float3 up;
    float frameTime;
    float time;
    int intermission;
    int paused;
    int spectator;
    int onGround;
    int waterLevel;
    Float3 playerVelocity;
    Float3 playerOrigin;
    Float3 viewHeight;
    float idealPitch;
    Float3 aimAngles;  // cl_viewangles
    int health;
    Float3 crosshairAngle;
    float viewSize;
    Float3 punchAngle;
    int maxClients;
    int viewEntity;
    int playerNumber;
    int maxEntities;
    int demoPlayback;
    int hardware;
    int smoothing;
    UserCmd* command;
    void* moveVars;
    std::array<int, 4> viewport;
    int nextView;
    int onlyClientDraw;
};

// The start of cl_entity_t, which has no pointer before these.
struct Entity {
    std::array<std::byte, 704> beforeState;
    Float3 stateOrigin;  // curstate
    Float3 stateAngles;
    std::array<std::byte, 2116> beforeLatched;
    Float3 latchedOrigin;
    Float3 latchedAngles;
    std::array<std::byte, 20> beforeOrigin;
    Float3 origin;
    Float3 angles;
};

// client_data_t, of HUD_UpdateClientData
struct HudData {
    Float3 origin;
    Float3 viewAngles;
    int weaponBits;
    float fieldOfView;
};

// clientdata_t, of HUD_TxferPredictionData
struct ClientData {
    std::array<std::byte, 64> beforeHealth;
    float health;
    std::array<std::byte, 68> beforeDeadFlag;
    int deadFlag;
    std::array<std::byte, 256> beforeObserverMode;
    int observerMode;  // iuser1
    std::array<std::byte, 76> rest;
};

// pmtrace_t
struct TraceResult {
    int allSolid;
    int startSolid;
    int inOpen;
    int inWater;
    float fraction;
    Float3 end;
    Float3 normal;
    float planeDistance;
    int entity;
    Float3 deltaVelocity;
    int hitGroup;
};

static_assert(sizeof(StockButton) == layout::kButtonSize && offsetof(StockButton, state) == layout::kButtonState);
static_assert(sizeof(Cvar) == layout::kCvarSize && offsetof(Cvar, value) == layout::kCvarValue);
static_assert(sizeof(UserCmd) == layout::kCommandSize && offsetof(UserCmd, viewAngles) == layout::kCommandAngles);
static_assert(offsetof(UserCmd, buttons) == layout::kCommandButtons);
static_assert(sizeof(RefParams) == layout::kViewSize && offsetof(RefParams, aimAngles) == layout::kViewAim);
static_assert(offsetof(RefParams, command) == layout::kViewCommand);
static_assert(offsetof(Entity, latchedOrigin) == layout::kEntityLatchedOrigin);
static_assert(offsetof(Entity, origin) == layout::kEntityOrigin);
static_assert(sizeof(ClientData) == 476 && offsetof(ClientData, deadFlag) == 136);
static_assert(offsetof(ClientData, observerMode) == 396);
static_assert(sizeof(HudData) == 32 && sizeof(TraceResult) == 68);

// The SDKs' g_iAlive, turned round: a spectator keeps the aim.
inline bool IsAimFrozen(const ClientData& player) { return player.deadFlag != 0 && player.observerMode == 0; }

}  // namespace hli::abi
