#include "common/hud/font.h"

#include <array>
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

}  // namespace

bool IsInked(int character, int x, int y) {
    if (character >= 'a' && character <= 'z')
        character += 'A' - 'a';
    // The margin is on the left and at the bottom.
    const int column = x - 1;
    if (character > '~' || column < 0 || column >= kColumns || y >= kRows)
        return false;
    for (const Strip& strip : kStrips) {
        const std::size_t glyph = strip.characters.find(static_cast<char>(character));
        if (glyph != std::string_view::npos)
            return strip.rows.at(static_cast<std::size_t>(y))
                       .at(glyph * (kColumns + 1) + static_cast<std::size_t>(column)) == '#';
    }
    return false;
}

}  // namespace hli
