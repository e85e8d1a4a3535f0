// How a player's model stands in a box that never turns. Drawing, hitboxes and the sandbox all pose it with this.
#pragma once

#include "common/math/rotation.h"

namespace hli {

struct Attitude {
    Quat view = kNoRotation;
    Vec3 up = kUp;              // the body's own: a walker's surface, or a flier's view's
    bool flies = false;         // and so turns about the origin, where a walker reaches for the surface
    bool ducked = false;        // has the ducked hull
    bool crouches = false;      // shows the crouched model in the standing hull: see NeedsToCrouch
    bool eyeIsUpright = false;  // hli_wall_follow 0: the view and the eye keep to the world's up
};

// A point p of the upright model is at origin + offset + body * p.
struct BodyPose {
    Quat body = kNoRotation;  // x is the way that it faces, and z its up
    Vec3 offset{0};
    double aimPitch = 0;  // of the view against the body; positive is down
};

// How far below its origin a player's model has its feet.
inline constexpr double kStandingLegs = 36;
inline constexpr double kCrouchedLegs = 18;

// The box's centre is only 16 units from a wall. A walker crouches there, which keeps the body in the box and the head
// at the eye. A model that cannot crouch stands, and sticks out of the box.
bool NeedsToCrouch(const Vec3& up, bool isDucked);

// Continuous in the view and the up, also through straight up and straight down.
BodyPose PoseOf(const Attitude& attitude);

// From the origin.
Vec3 EyeOf(const Attitude& attitude);

// Where the SDKs' effects take any player's eye to be, above the origin.
constexpr double StockEyeHeight(bool isDucked) { return isDucked ? 12 : 28; }

struct Bounds {
    Vec3 mins{0};
    Vec3 maxs{0};
};

Bounds Enclosing(const Bounds& a, const Bounds& b);

// About the origin: the box that stock gives the upright model, turned and moved with the body.
Bounds BoundsOf(const Attitude& attitude);

}  // namespace hli
