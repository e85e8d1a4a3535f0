// What movement must know of a brush entity, and prediction cannot see. The server writes it in the entity's
// `sequence`, which reaches the client and which a brush does not use.
#pragma once

#include <string_view>

namespace hli {

enum class Mark {
    Door = 1,  // it is about to get out of the way: see doors.h
    Unclimbable = 2,
    Control = 4,  // a button, a wheel or a charger
    Vehicle = 8,  // a train or a lift
};

constexpr bool IsControl(std::string_view className) {
    return className == "func_button" || className == "func_rot_button" || className == "momentary_rot_button" ||
           className == "func_healthcharger" || className == "func_recharge";
}

// The high bits, which tell our marks from a number of the mod's own.
inline constexpr int kMarked = 0xC0;

constexpr bool HasMarks(int sequence) { return (sequence & ~0xF) == kMarked; }
constexpr bool HasMark(int sequence, Mark mark) {
    return HasMarks(sequence) && (sequence & static_cast<int>(mark)) != 0;
}

constexpr int WithMark(int sequence, Mark mark, bool isSet = true) {
    const int bit = static_cast<int>(mark);
    if (isSet)
        return (HasMarks(sequence) ? sequence : kMarked) | bit;
    return HasMarks(sequence) ? sequence & ~bit : sequence;
}

}  // namespace hli
