// What goes into one command of a player's body, and what comes out.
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

inline Hull HullOf(const Body& body) { return body.ducked ? Hull::Ducked : Hull::Standing; }

struct MoveCommand {
    Angles angles;
    Moves moves;
    unsigned buttons = 0;
    int msec = 0;  // up to 255
    MoveIntent intent;
};

class OwnFlight;

// What holds a body that gravity does not.
enum class Medium { Air, Ladder, Water };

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
    Vec3 baseVelocity{0};  // of a conveyor or a push; to a walker its upward part is an acceleration, as in stock
    bool longJump = false;
    Rules rules{};
    const OwnFlight* ownFlight = nullptr;
    Medium medium = Medium::Air;
    std::optional<Vec3> lastSurface{};  // a server's own record of it, since a client may claim any

    // An engine's cvars take any number, and a trace to infinity may never end.
    void HoldToRange();
};

struct Touch {
    Trace trace;
    Vec3 velocity{0};  // before the impact
};

// The first contact with each entity.
struct Touches {
    // Most steps touch nothing, so the list is not cleared.
    Touches() {}  // NOLINT(modernize-use-equals-default,cppcoreguidelines-pro-type-member-init)
    union {
        std::array<Touch, 8> list;
    };
    std::size_t count = 0;

    void Add(const Touch& touch) {
        for (std::size_t i = 0; i < count; ++i) {
            if (list[i].trace.entity == touch.trace.entity)
                return;
        }
        if (count < list.size())
            list[count++] = touch;
    }
};

struct MoveResult {
    Body body;
    Vec3 surface = kUp;  // the normal underfoot, or else gravity's up; +z in standard mode
    int groundEntity = kNoEntity;
    PlaneState plane = PlaneState::None;
    Vec3 eyeOffset{0};
    Vec3 slip{0};       // how far a craft was moved at once, to get it past an edge
    double crash = 0;   // the speed that a craft lost against faces
    bool uses = false;  // a walker is walking at a button or a charger
    Touches touches;
    bool stuck = false;  // the body began in solid, too deep to be nudged out, and has not moved
};

// The command as a server receives it. Angles come out in (-180, 180].
MoveCommand Quantized(const MoveCommand& command);
// The same for a command whose intent has been through the wire's form already.
MoveCommand WithMovesQuantized(const MoveCommand& command);

// A number that is not finite becomes 0.
Vec3 ClampedEachAxis(const Vec3& v, double limit);

}  // namespace hli
