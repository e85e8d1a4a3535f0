// Reads what the client has drawn, by looking for the rectangles that a text is made of.
#pragma once

#include <algorithm>

#include "common/hud/canvas.h"
#include "tools/host/host.h"

namespace hli::test {

// The first rectangle of the text, on a screen of 320 by 240. Only text in this colour counts, if one is given.
inline std::optional<Screen::Rectangle> FindText(Host& host, std::string_view text, const Colour* colour = nullptr) {
    using Rectangle = Screen::Rectangle;
    static std::vector<Rectangle> wanted;
    wanted.clear();
    const auto keep = [](int x, int y, int width, int height, int, int, int, int) {
        wanted.push_back({x, y, width, height, {}});
    };
    Canvas(keep, 600, 240).TextFrom(0, 0, text, kInk);

    const std::vector<Rectangle>& drawn = host.DrawHud(320, 240).drawn;
    for (auto start = drawn.begin(); static_cast<std::size_t>(drawn.end() - start) >= wanted.size(); ++start) {
        const auto isSame = [&](const Rectangle& want, const Rectangle& seen) {
            return seen.x - start->x == want.x - wanted[0].x && seen.y - start->y == want.y - wanted[0].y &&
                   seen.width == want.width && (!colour || seen.colour[2] == colour->blue);
        };
        if (std::equal(wanted.begin(), wanted.end(), start, isSame))
            return *start;
    }
    return std::nullopt;
}

inline bool Shows(Host& host, std::string_view text) { return FindText(host, text).has_value(); }

}  // namespace hli::test
