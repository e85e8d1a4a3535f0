// Which doors a walker waits at instead of climbing. The server marks them: see marks.h.
#pragma once

#include <string_view>

namespace hli {

inline constexpr std::string_view kSlidingDoorClass = "func_door";
inline constexpr std::string_view kSwingingDoorClass = "func_door_rotating";

struct DoorFacts {
    int spawnFlags = 0;
    bool hasName = false;  // it then waits for a button or a trigger
    bool isMoving = false;
    bool staysPut = false;  // it stands open, or is locked
};

constexpr bool OpensAtATouch(const DoorFacts& door) {
    constexpr int kUseOnlyFlag = 256;
    return !door.hasName && (door.spawnFlags & kUseOnlyFlag) == 0;
}

// A door that will not get out of the way is a wall like any other.
constexpr bool GivesWay(const DoorFacts& door) { return door.isMoving || (OpensAtATouch(door) && !door.staysPut); }

}  // namespace hli
