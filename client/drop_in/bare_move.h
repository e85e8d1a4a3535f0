#pragma once

namespace hli {

// The bare client's stand-in for a mod's own PM_Move: plain walking, noclip, ladders, swimming and a dead body. It is
// like Half-Life's movement, but not the same. It knows nothing of the hook, which turns its frame as it does a mod's.
void MoveBarePlayer(void* move, int isServer);

}  // namespace hli
