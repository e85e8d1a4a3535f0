// What both engines send of a player, and the parts of a studio model that pose one.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "common/abi/tables.h"

namespace hli::abi {

// entity_state_t, which has no pointer.
struct EntityState {
    int entityType, number;
    float messageTime;
    int messageNumber;
    float origin[3];
    float angles[3];  // a player's pitch is minus a third of the view's
    int modelIndex, sequence;
    std::array<std::byte, 40> beforeMoveType;
    int moveType;
    float animTime, frameRate;
    int body;
    std::array<std::uint8_t, 4> controller, blending;
    std::array<std::byte, 72> beforeGait;
    int gaitSequence;
    float baseVelocity[3];
    int useHull;
    std::array<std::byte, 56> beforeObserverMode;
    int observerMode, observerTarget;  // iuser1 and iuser2
    std::array<std::byte, 72> rest;
};

// mstudioseqdesc_t
struct StudioSequence {
    std::array<char, 32> name;
    float framesPerSecond;
    int flags, activity;
    std::array<std::byte, 92> beforeBlendStart;
    float blendStart[2], blendEnd[2];
    std::array<std::byte, 24> rest;
};

// The start of studiohdr_t.
struct StudioHeader {
    std::array<std::byte, 164> beforeSequences;
    int sequenceCount, sequenceOffset;
};

// sv_blending_interface_t. Its function places the bones that hitboxes hang on.
struct BlendingInterface {
    int version;
    void (*setUpBones)(void* model, float frame, int sequence, const float* angles, const float* origin,
                       const std::uint8_t* controllers, const std::uint8_t* blending, int bone, const void* edict);
};

// r_studio_interface_t, which a client hands to its engine.
struct StudioRenderer {
    int version;
    int (*drawModel)(int flags);
    int (*drawPlayer)(int flags, EntityState* player);
};

using Matrix3x4 = float[3][4];

// engine_studio_api_t
struct StudioFunctions {
    Others<6> from0;
    void* (*getCurrentEntity)();
    Others<12> from7;
    Matrix3x4* (*getRotationMatrix)();
    Others<1> from20;
    int (*checkBoundingBox)();
    Others<24> from22;
};

// efx_api_t
struct EffectFunctions {
    Others<43> from0;
    void (*drawTracer)(float* start, float* end);
    Others<30> from44;
};

// The start of event_args_t.
struct EventArguments {
    int flags, entity;
    float origin[3], angles[3], velocity[3];
    int isDucking;
};

// The SDKs' numbers for what a sequence shows.
enum class Activity { None = 0, Idle = 1, Walk = 3, Run = 4, Hop = 7, Crawl = 17, CrouchIdle = 18, Die = 36 };

static_assert(offsetof(EntityState, animTime) == 92 && offsetof(EntityState, gaitSequence) == 184);
static_assert(offsetof(EntityState, observerMode) == 260 && sizeof(EntityState) == 340);
static_assert(offsetof(StudioSequence, blendStart) == 136 && sizeof(StudioSequence) == 176);
static_assert(sizeof(StudioFunctions) == Entries(46) && sizeof(EffectFunctions) == Entries(74));

}  // namespace hli::abi
