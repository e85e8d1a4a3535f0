// Where the parts of the menu are, in dots from the top left corner of its panel. It fits the smallest canvas.
#pragma once

#include "common/hud/canvas.h"
#include "common/menu/rows.h"

namespace hli::menu {

inline constexpr int kWidth = 308;
inline constexpr int kHeight = 228;
inline constexpr int kMargin = 6;
inline constexpr int kRowsTop = 18;
inline constexpr int kRowHeight = 11;
inline constexpr int kRowsBottom = kRowsTop + MenuRows::kInView * kRowHeight;

// A value lies between two arrows.
inline constexpr int kArrowWidth = 9;
inline constexpr int kValueLeft = 184;
inline constexpr int kValueRight = kWidth - kMargin - kArrowWidth;

constexpr std::size_t LettersIn(int dots) { return static_cast<std::size_t>(dots / Canvas::kLetterWidth); }

}  // namespace hli::menu
