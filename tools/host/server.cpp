#include "tools/host/server.h"

#include "common/input/frame.h"
#include "tools/bsp/read_map.h"
#include "tools/errors.h"

namespace hli {
namespace {

bsp::Map ReadOrThrow(std::string_view bytes, const std::string& name) {
    bsp::ReadResult result = bsp::ReadMap(bytes);
    if (!result.map)
        throw Failure(name + ": " + result.cause);
    return std::move(*result.map);
}

}  // namespace

Server::Server(std::string_view mapBytes, const std::string& name) : world_(ReadOrThrow(mapBytes, name)) {
    // As the stock game does, one unit up, or at the origin if the map has no start.
    const bsp::Start start = world_.PlayerStart().value_or(bsp::Start{});
    startAngles_ = start.angles;
    startOrigin_ = start.origin + kUp;
    Teleport(startOrigin_);
}

void Server::Teleport(const Vec3& origin) {
    player_ = {};
    player_.body.origin = origin;
    player_.eyeOffset = EyeOffset(player_.body, kUp);
}

void Server::Run(const abi::UserCmd& command, float seconds, const Physics& physics, bool isAlive) {
    MoveCommand move;
    move.angles = LoadAngles(command.viewAngles.data());
    if (isAlive) {
        move.moves = {command.forwardMove, command.sideMove, command.upMove};
        move.buttons = command.buttons;
        move.intent = UnpackIntent(command.impactIndex, command.impactPosition.data());
    }

    // The engines, too, carry the rounding on to the next frame, and cut up a long command.
    constexpr int kLongestStep = 50;
    spareMilliseconds_ += SaneSeconds(seconds) * 1000.0;
    int milliseconds = static_cast<int>(std::lround(spareMilliseconds_));
    spareMilliseconds_ -= milliseconds;
    for (; milliseconds > 0; milliseconds -= kLongestStep) {
        move.msec = std::min(milliseconds, kLongestStep);
        player_ = StepBody(player_.body, move, physics, world_);
    }
}

}  // namespace hli
