// Drawing with nothing but filled rectangles, which is all that every engine offers without files.
#pragma once

#include <algorithm>
#include <string_view>

namespace hli {

struct Colour {
    int red, green, blue, alpha;
};

inline constexpr Colour kInk{255, 200, 80, 255};
inline constexpr Colour kPaleInk{235, 240, 245, 255};
inline constexpr Colour kWarningInk{255, 90, 70, 255};

// Takes the words that fit in a line of so many letters off the start of the text.
std::string_view TakeLine(std::string_view& text, std::size_t letters);

// Places and sizes are in dots, of which the screen is about 240 high at any size. It does not allocate.
class Canvas {
public:
    using Filler = void (*)(int x, int y, int width, int height, int red, int green, int blue, int alpha);
    static constexpr int kLetterWidth = 6;
    static constexpr int kLineHeight = 10;

    Canvas(Filler fill, int width, int height)
        : fill_(fill),
          dot_(std::max(std::min(height / 240, width / 320), 1)),
          width_(width / dot_),
          height_(height / dot_) {}

    int Width() const { return width_; }
    int Height() const { return height_; }

    // What lies off the screen is left out.
    void Fill(int x, int y, int width, int height, const Colour& colour) const;
    void Frame(int x, int y, int width, int height, const Colour& colour) const;
    // About x.
    void Text(int x, int y, std::string_view text, const Colour& colour) const;
    void TextFrom(int left, int y, std::string_view text, const Colour& colour) const;

private:
    Filler fill_;
    int dot_;
    int width_;
    int height_;
};

}  // namespace hli
