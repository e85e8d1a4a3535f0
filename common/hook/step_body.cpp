#include "common/hook/step_body.h"

#include "common/craft/craft.h"
#include "common/movement/eye.h"
#include "common/movement/stance.h"

namespace hli {
namespace {

MoveResult WalkOnAnySurface(const Body& body, const MoveCommand& command, const Physics& physics, const Tracer& world) {
    PlainLegs legs(physics, world);
    MoveResult result = StepWalker(body, command, physics, world, legs);
    for (std::size_t i = 0; i < result.touches.count; ++i)
        legs.touches.Add(result.touches.list[i]);
    result.touches = legs.touches;
    result.stuck = legs.isStuck;
    return result;
}

MoveResult MoveInMode(const Body& body, const MoveCommand& command, const Physics& physics, const Tracer& world) {
    float steered[3];
    if (command.intent.mode == Mode::Standard)
        return WalkPlainly(body, command, physics, world, steered);
    if (command.intent.mode == Mode::Wall)
        return WalkOnAnySurface(body, command, physics, world);
    MoveResult result = StepCraft(body, command, physics, world);
    if (result.body.ducked)
        result.body.duckMsec = 0;
    if (!result.stuck && physics.rules.Size() != CraftSize::Small)
        ChangeStance(result.body, command, world);
    return result;
}

}  // namespace

MoveResult StepBody(const Body& body, const MoveCommand& command, const Physics& physics, const Tracer& world) {
    // A client predicts with its own floats, and the server sees what the wire has left of them.
    const MoveCommand received = Quantized(command);
    Body start = body;
    start.origin = RoundedToFloat(body.origin);
    start.velocity = ClampedEachAxis(body.velocity, physics.maxVelocity);
    MoveResult result = MoveInMode(start, received, physics, world);
    result.body.velocity = ClampedEachAxis(result.body.velocity, physics.maxVelocity);
    result.eyeOffset = TiltedEye(kUp * EyeHeight(result.body), EyesUp(received.intent.mode, received.intent.viewUp));
    return result;
}

}  // namespace hli
