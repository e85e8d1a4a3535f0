// The buttons that a mod adds with hli_add_button.
#pragma once

#include "common/input/buttons.h"

namespace hli {

struct AddedButton {
    static constexpr std::size_t kLongestName = 31;

    // The engine keeps the pointers to its commands' names.
    std::array<char, kLongestName + 2> pressName{};
    std::array<char, kLongestName + 2> releaseName{};
    int bits = 0;
    StockButton state;

    const char* Name() const { return &pressName[1]; }
};

// Constant-initialised, so that a mod's static initialisers can add to it.
class AddedButtons {
public:
    // Null if the name cannot be had.
    AddedButton* Add(std::string_view name, int bits);
    // By its name with or without the sign.
    AddedButton* Find(std::string_view name);

    int CommandBits(bool forgetPresses) {
        int bits = 0;
        for (AddedButton& button : *this) {
            bits |= (button.state.state & (StockButton::kHeld | StockButton::kWentDown)) != 0 ? button.bits : 0;
            button.state.state &= forgetPresses ? StockButton::kHeld : ~0;
        }
        return bits;
    }

    AddedButton* begin() { return buttons_.data(); }
    AddedButton* end() { return buttons_.data() + count_; }

private:
    std::array<AddedButton, 16> buttons_{};
    std::size_t count_ = 0;
};

extern AddedButtons addedButtons;

}  // namespace hli
