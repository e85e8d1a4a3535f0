#pragma once

namespace hli {

inline constexpr int kGlyphSide = 8;

// Whether a pixel of a character's cell is drawn, from the top left. The font has ASCII, in capitals only.
bool IsInked(int character, int x, int y);

}  // namespace hli
