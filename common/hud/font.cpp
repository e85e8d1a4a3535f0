#include "common/hud/font.h"

#include <array>
#include <cstdint>
#include <string_view>

namespace hli {
namespace {

constexpr int kColumns = 5;
constexpr int kRows = 7;

struct Strip {
    std::string_view characters;
    std::array<std::string_view, kRows> rows;
};

// clang-format off
constexpr std::array<Strip, 5> kStrips{{
    {"ABCDEFGHIJKLMN", {
        " ###  ####   #### ####  ##### #####  #### #   #  ###      # #   # #     #   # #   #",
        "#   # #   # #     #   # #     #     #     #   #   #       # #  #  #     ## ## ##  #",
        "#   # #   # #     #   # #     #     #     #   #   #       # # #   #     # # # # # #",
        "##### ####  #     #   # ####  ####  #  ## #####   #       # ##    #     # # # #  ##",
        "#   # #   # #     #   # #     #     #   # #   #   #       # # #   #     #   # #   #",
        "#   # #   # #     #   # #     #     #   # #   #   #   #   # #  #  #     #   # #   #",
        "#   # ####   #### ####  ##### #      ###  #   #  ###   ###  #   # ##### #   # #   #"}},
    {"OPQRSTUVWXYZ01", {
        " ###  ####   ###  ####   #### ##### #   # #   # #   # #   # #   # #####  ###    #  ",
        "#   # #   # #   # #   # #       #   #   # #   # #   # #   # #   #     # #   #  ##  ",
        "#   # #   # #   # #   # #       #   #   # #   # #   #  # #   # #     #  #  ##   #  ",
        "#   # ####  #   # ####   ###    #   #   # #   # # # #   #     #     #   # # #   #  ",
        "#   # #     # # # #   #     #   #   #   #  # #  # # #  # #    #    #    ##  #   #  ",
        "#   # #     #  #  #   #     #   #   #   #  # #  ## ## #   #   #   #     #   #   #  ",
        " ###  #      ## # #   # ####    #    ###    #   #   # #   #   #   #####  ###   ### "}},
    {"23456789!\"#$%&", {
        " ###  ####  #   # #####  ###  #####  ###   ###    #    # #   # #    #   ##  #  ##  ",
        "#   #     # #   # #     #         # #   # #   #   #    # #   # #   #### ##  # #  # ",
        "    #     # #   # ####  #        #  #   # #   #   #         ##### # #      #  #  # ",
        "  ##   ###  #####     # ####     #   ###   ####   #          # #   ###    #    ##  ",
        " #        #     #     # #   #   #   #   #     #   #         #####   # #  #    #  ##",
        "#         #     #     # #   #   #   #   #     #              # #  ####  #  ## #  # ",
        "##### ####      # ####   ###    #    ###   ###    #          # #    #   #  ##  ## #"}},
    {"'()*+,-./:;<=>", {
        "  #      #   #                                      #                              ",
        "  #     #     #   # # #   #                         #               #         #    ",
        "       #       #   ###    #                        #    #     #    #    #####  #   ",
        "       #       #  ##### #####       #####         #               #             #  ",
        "       #       #   ###    #                      #                 #    #####  #   ",
        "        #     #   # # #   #     #           ##  #       #     #     #         #    ",
        "         #   #                 #            ##  #            #                     "}},
    {"?@[\\]^_`{|}~", {
        " ###   ###   ###  #      ###    #          #       ##   #   ##         ",
        "#   # #   #  #    #        #   # #          #     #     #     #        ",
        "    # # ###  #     #       #  #   #               #     #     #    #   ",
        "  ##  # # #  #      #      #                    ##      #      ## # # #",
        "  #   # ###  #       #     #                      #     #     #      # ",
        "      #      #        #    #                      #     #     #        ",
        "  #    ####  ###      #  ###        #####          ##   #   ##         "}},
}};
// clang-format on

// A bit for each pixel of each ASCII character. The margin is on the left and at the bottom.
constexpr std::array<std::uint64_t, 128> MakeGlyphs() {
    std::array<std::uint64_t, 128> glyphs{};
    for (const Strip& strip : kStrips) {
        for (std::size_t glyph = 0; glyph < strip.characters.size(); ++glyph) {
            for (std::size_t pixel = 0; pixel < kRows * kColumns; ++pixel) {
                const std::size_t row = pixel / kColumns;
                const std::size_t column = pixel % kColumns;
                if (strip.rows[row][glyph * (kColumns + 1) + column] == '#')
                    glyphs[static_cast<unsigned char>(strip.characters[glyph])] |= 1ULL
                                                                                   << (row * kGlyphSide + column + 1);
            }
        }
    }
    return glyphs;
}

}  // namespace

bool IsInked(int character, int x, int y) {
    static constexpr auto kGlyphs = MakeGlyphs();
    const auto index =
        static_cast<std::size_t>(character >= 'a' && character <= 'z' ? character + 'A' - 'a' : character);
    return index < kGlyphs.size() && x >= 0 && x < kGlyphSide && y >= 0 && y < kGlyphSide &&
           (kGlyphs[index] >> (y * kGlyphSide + x) & 1) != 0;
}

}  // namespace hli
