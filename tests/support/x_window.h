// What xdotool cannot do to a window. Xlib's macros clash with GoogleTest's names, so it stays in the source file.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace hli::test {

// The screen's pixels, row by row.
std::vector<std::uint32_t> ScreenPixels(const std::string& display);

// As a window manager does when the close button is clicked.
void AskWindowsToClose(const std::string& display);

}  // namespace hli::test
