// What the HUD and the console share.
#pragma once

#include <imgui.h>

#include <string>

namespace hli::play {

inline constexpr ImU32 kAccent = IM_COL32(255, 170, 60, 255);
inline constexpr ImU32 kAlarm = IM_COL32(255, 120, 110, 255);
inline constexpr ImU32 kBright = IM_COL32(240, 244, 250, 255);
inline constexpr ImU32 kFaint = IM_COL32(160, 172, 186, 255);
inline constexpr ImU32 kTrack = IM_COL32(255, 255, 255, 45);

void Label(std::string_view text, ImU32 colour = kBright);
// Wrapped at the window's edge.
void Paragraph(std::string_view text, ImU32 colour = kFaint);

// Filled from the middle for a value from -1 to 1, or from the left for one from 0 to 1.
enum class BarFrom { Middle, Left };
void Bar(double value, BarFrom from, float width);

}  // namespace hli::play
