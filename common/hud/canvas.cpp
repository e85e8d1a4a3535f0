#include "common/hud/canvas.h"

#include "common/hud/font.h"

namespace hli {

void Canvas::Fill(int x, int y, int width, int height, const Colour& colour) const {
    const int left = std::max(x, 0);
    const int top = std::max(y, 0);
    const int right = std::min(x + width, width_);
    const int bottom = std::min(y + height, height_);
    if (right > left && bottom > top)
        fill_(left * dot_, top * dot_, (right - left) * dot_, (bottom - top) * dot_, colour.red, colour.green,
              colour.blue, colour.alpha);
}

void Canvas::Frame(int x, int y, int width, int height, const Colour& colour) const {
    Fill(x, y, width, 1, colour);
    Fill(x, y + height - 1, width, 1, colour);
    Fill(x, y + 1, 1, height - 2, colour);
    Fill(x + width - 1, y + 1, 1, height - 2, colour);
}

void Canvas::Text(int x, int y, std::string_view text, const Colour& colour) const {
    TextFrom(x - static_cast<int>(text.size()) * kLetterWidth / 2, y, text, colour);
}

void Canvas::TextFrom(int left, int y, std::string_view text, const Colour& colour) const {
    for (const char letter : text) {
        for (int row = 0; row < kGlyphSide; ++row) {
            for (int column = 0, start = 0; column < kGlyphSide; ++column) {
                if (IsInked(letter, column, row))
                    continue;
                if (column > start)
                    Fill(left + start, y + row, column - start, 1, colour);
                start = column + 1;
            }
        }
        left += kLetterWidth;
    }
}

std::string_view TakeLine(std::string_view& text, std::size_t letters) {
    const std::size_t space = text.size() <= letters ? text.size() : text.rfind(' ', letters);
    const std::string_view line = text.substr(0, std::min(space, letters));
    text.remove_prefix(line.size() + (space < text.size() ? 1 : 0));
    return line;
}

}  // namespace hli
