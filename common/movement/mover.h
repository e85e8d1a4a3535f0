// Moves a player's body through one command. A pure function: the server, prediction and the replay all run it.
#pragma once

#include <array>

#include "common/movement/intent.h"
#include "common/movement/moves.h"
#include "common/movement/trace.h"

namespace hli {

// The bits of a command's buttons that movement reads.
inline constexpr unsigned kJumpButton = 1U << 1;
inline constexpr unsigned kDuckButton = 1U << 2;
inline constexpr unsigned kUseButton = 1U << 5;

// Only what the engines already keep, save and send for a stock player.
struct Body {
    Vec3 origin{0};
    Vec3 velocity{0};
    bool onGround = false;  // on any surface; clear it after a teleport
    bool ducked = false;
    int duckMsec = 0;  // how far a standing body has sunk toward ducking
    bool jumpHeld = false;
};

struct MoveCommand {
    Angles angles;
    Moves moves;
    unsigned buttons = 0;
    int msec = 0;  // up to 255
    MoveIntent intent;
};

class OwnFlight;

// The defaults are Half-Life's.
struct Physics {
    double gravity = 800;
    double maxSpeed = 320;
    double maxVelocity = 2000;  // on each axis, whatever the cause
    double stepSize = 18;
    double accelerate = 10;
    double airAccelerate = 10;
    double friction = 4;
    double stopSpeed = 100;
    Vec3 baseVelocity{0};  // of a conveyor or a push; to a walker its z is an acceleration, as in stock
    bool noclip = false;   // stock's, which ignores roll and the intent's mode
    bool longJump = false;
    Rules rules{};
    const OwnFlight* ownFlight = nullptr;
};

struct Touch {
    Trace trace;
    Vec3 velocity{0};  // before the impact
};

// The first contact with each entity.
struct Touches {
    std::array<Touch, 8> list;
    std::size_t count = 0;
};

struct MoveResult {
    Body body;
    Vec3 surface = kUp;  // +z in free air, in flight and in standard mode
    int groundEntity = kNoEntity;
    PlaneState plane = PlaneState::None;
    Vec3 eyeOffset{0};
    Touches touches;
    bool stuck = false;  // the body began in solid, too deep to be nudged out, and has not moved
};

// No step calls the tracer more often, counting Move and HitsSky alike: 9 to free the hull, 15 to find the surface,
// 5 for each of 5 bumps, 9 to settle, 9 to free the hull again and 3 to stand up.
inline constexpr int kMaxTracesPerStep = 70;

MoveResult StepBody(const Body& body, const MoveCommand& command, const Physics& physics, const Tracer& world);

// From the origin. Continuous in viewUp, stock's when that is +z, and at least 6 units inside the hull.
Vec3 EyeOffset(const Body& body, const Vec3& viewUp);

// The command as a server receives it. Angles come out in (-180, 180].
MoveCommand Quantized(const MoveCommand& command);

}  // namespace hli
