// The movement that the stand-in's client and server share.
#pragma once

#include "common/abi/player_move.h"

namespace stand_in {

constexpr float kStandingEye = 24;
constexpr float kDuckedEye = 8;
constexpr float kJumpSpeed = 300;
constexpr int kMayNotJump = 7;  // in iuser2

}  // namespace stand_in

void PM_Move(hli::abi::playermove_t* move, int isServer);
