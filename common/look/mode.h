#pragma once

namespace hli {

// The numbers are public: hli_mode takes them, and so does the C API.
enum class Mode { Standard = 0, Flight = 1, Wall = 2 };

// A set of modes, such as hli_allow, is a sum of these.
constexpr int ModeBit(Mode mode) { return 1 << static_cast<int>(mode); }

// The modes in which the hook moves a player.
inline constexpr int kHookedModes = ModeBit(Mode::Flight) | ModeBit(Mode::Wall);

}  // namespace hli
