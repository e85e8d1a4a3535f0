#include "tools/host/server.h"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "common/movement/eye.h"
#include "tools/bsp/read_map.h"
#include "tools/errors.h"

namespace hli {

bsp::Map ReadMapOrThrow(std::string_view bytes, const std::string& name, std::string_view entities) {
    bsp::ReadResult result = bsp::ReadMap(bytes, entities);
    if (!result.map)
        throw Failure(name + ": " + result.cause);
    return std::move(*result.map);
}

Server::Server(bsp::Map map, std::string name, PlayerMove& move)
    : name_(std::move(name)), world_(std::move(map)), move_(move) {
    // As the stock game does, one unit up, or at the origin if the map has no start.
    const bsp::Start start = world_.PlayerStart().value_or(bsp::Start{});
    startAngles_ = start.angles;
    startOrigin_ = start.origin + kUp;
    move_.Enter(world_);
    Teleport(startOrigin_);
}

void Server::Teleport(const Vec3& origin) {
    move_.Place(origin);
    move_->cmd = {};
    player_.surface = kUp;
    ReadPlayer();
}

void Server::Launch(const Vec3& velocity) {
    StoreVector(velocity, move_->velocity);
    ReadPlayer();
}

void Server::Run(const abi::ClientFunctions& client, const abi::UserCmd& command, float seconds) {
    // The engines, too, carry the rounding on to the next frame, and cut up a long command.
    constexpr int kLongestStep = 50;
    spareMilliseconds_ += SaneSeconds(seconds) * 1000.0;
    int milliseconds = static_cast<int>(std::lround(spareMilliseconds_));
    spareMilliseconds_ -= milliseconds;
    for (; milliseconds > 0; milliseconds -= kLongestStep)
        RunCommand(client, command, std::min(milliseconds, kLongestStep));
    ReadPlayer();
}

void Server::RunCommand(const abi::ClientFunctions& client, const abi::UserCmd& command, int milliseconds) {
    abi::playermove_t& move = *move_;
    static_assert(sizeof move.cmd == sizeof command);
    std::memcpy(&move.cmd, &command, sizeof command);
    move.cmd.msec = static_cast<std::uint8_t>(milliseconds);
    move.frametime = static_cast<float>(milliseconds) / 1000;
    move.time += static_cast<float>(milliseconds);
    move.maxspeed = move.movevars->maxspeed;
    move.clientmaxspeed = 0;
    move.numtouch = 0;
    std::copy_n(move.angles, 3, move.oldangles);
    std::copy_n(move.cmd.viewangles, 3, move.angles);
    StoreVector(world_.BaseVelocity(move_.EntityOf(move.onground)), move.basevelocity);
    move_.FindLadder();
    if (beforeCommand)
        beforeCommand(milliseconds);

    client.HUD_PlayerMove(&move, 0);

    move.oldbuttons = move.cmd.buttons;
    for (int touch = 0; touch < move.numtouch; ++touch)
        world_.Touch(move_.EntityOf(move.touchindex[touch].ent));
    const Hull hull = (move.flags & abi::FL_DUCKING) != 0 ? Hull::Ducked : Hull::Standing;
    StoreVector(world_.Advance(move.frametime, LoadVector(move.origin), hull, move_.EntityOf(move.onground)),
                move.origin);
}

void Server::ReadPlayer() {
    const abi::playermove_t& move = *move_;
    player_.body = {LoadVector(move.origin), LoadVector(move.velocity), move.onground != -1,
                    (move.flags & abi::FL_DUCKING) != 0};
    player_.uprightEye = LoadVector(move.view_ofs);
    const MoveIntent intent = UnpackIntent(move.cmd.impact_index, move.cmd.impact_position);
    const Vec3 viewUp = move.dead != 0 ? kUp : EyesUp(intent.mode, intent.viewUp);
    player_.eyeOffset = TiltedEye(player_.uprightEye, viewUp);
    player_.punch = LoadVector(move.punchangle);
    player_.waterLevel = move.waterlevel;
}

}  // namespace hli
