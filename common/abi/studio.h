// What both engines send of a player, and the parts of a studio model that pose one.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace hli::abi {

// entity_state_t, which has no pointer.
struct EntityState {
    int entityType, number;
    float messageTime;
    int messageNumber;
    float origin[3];
    float angles[3];  // a player's pitch is minus a third of the view's
    int modelIndex, sequence;
    std::array<std::byte, 44> beforeAnimTime;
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

// The SDKs' numbers for what a sequence shows.
enum class Activity { None = 0, Idle = 1, Walk = 3, Run = 4, Hop = 7, Crawl = 17, CrouchIdle = 18, Die = 36 };

static_assert(offsetof(EntityState, animTime) == 92 && offsetof(EntityState, gaitSequence) == 184);
static_assert(offsetof(EntityState, observerMode) == 260 && sizeof(EntityState) == 340);
static_assert(offsetof(StudioSequence, blendStart) == 136 && sizeof(StudioSequence) == 176);

}  // namespace hli::abi
