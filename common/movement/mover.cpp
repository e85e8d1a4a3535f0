#include "common/movement/mover.h"

#include <algorithm>

#include "common/craft/craft.h"
#include "common/movement/collider.h"
#include "common/movement/stance.h"
#include "common/movement/walker.h"
#include "common/movement/wish.h"

namespace hli {
namespace {

constexpr int kLongestMsec = 255;

double FiniteOrZero(double value) { return std::isfinite(value) ? value : 0; }

Vec3 ClampedEachAxis(const Vec3& v, double limit) {
    const auto clamped = [limit](double value) { return std::min(std::max(FiniteOrZero(value), -limit), limit); };
    return {clamped(v.x), clamped(v.y), clamped(v.z)};
}

double QuantizedAngle(double degrees) {
    constexpr double kStep = 360.0 / 65536;
    const double angle = std::floor(WrapSigned(FiniteOrZero(degrees)) / kStep) * kStep;
    return angle == -180 ? 180 : angle;
}

double QuantizedMove(double move) { return std::trunc(std::clamp(FiniteOrZero(move), -2047.0, 2047.0)); }

void MoveThroughWalls(Body& body, const Wish& wish, double seconds) {
    body.origin += wish.InNoclip() * seconds;
    body.velocity = Vec3{0};
    body.onGround = false;
}

void MoveAmongWalls(MoveResult& result, const MoveCommand& command, const Physics& physics, const Tracer& world) {
    Body& body = result.body;
    Collider collider(world, HullOf(body), result.touches);
    const bool flies = command.intent.mode == Mode::Flight;
    Flown flown;
    std::optional<Trace> ground;
    result.stuck = !collider.MoveFreely(body, [&] {
        if (flies)
            flown = Fly(body, command, physics, collider);
        else
            ground = Walk(body, command, Wish(command, body, physics.maxSpeed), physics, collider);
    });
    if (result.stuck)
        return;
    result.plane = flown.plane;
    if (const auto& rest = flies ? flown.runway : ground)
        result.groundEntity = rest->entity;
    if (ground)
        result.surface = ground->normal;

    ChangeStance(body, command, result.surface, world);
    if (command.intent.mode != Mode::Wall)
        result.surface = kUp;
}

}  // namespace

MoveResult StepBody(const Body& body, const MoveCommand& command, const Physics& physics, const Tracer& world) {
    // A client predicts with its own floats, and the server sees what the wire has left of them.
    const MoveCommand received = Quantized(command);
    MoveResult result;
    result.body = body;
    result.body.velocity = ClampedEachAxis(body.velocity, physics.maxVelocity);

    if (physics.noclip)
        MoveThroughWalls(result.body, Wish(received, body, physics.maxSpeed), received.msec / 1000.0);
    else
        MoveAmongWalls(result, received, physics, world);

    result.body.velocity = ClampedEachAxis(result.body.velocity, physics.maxVelocity);
    result.eyeOffset = EyeOffset(result.body, received.intent.viewUp);
    return result;
}

MoveCommand Quantized(const MoveCommand& command) {
    int index = 0;
    float position[3];
    PackIntent(command.intent, index, position);
    const auto& [pitch, yaw, roll] = command.angles;
    const auto& [forward, side, up] = command.moves;
    return {{QuantizedAngle(pitch), QuantizedAngle(yaw), QuantizedAngle(roll)},
            {QuantizedMove(forward), QuantizedMove(side), QuantizedMove(up)},
            command.buttons & 0xFFFFU,
            std::clamp(command.msec, 0, kLongestMsec),
            UnpackIntent(index, position)};
}

}  // namespace hli
