#include "common/input/buttons.h"

#include <algorithm>

#include "common/text/numbers.h"
#include "common/text/words.h"

namespace hli {

std::string_view WithoutSign(std::string_view name) { return name.substr(name.find_first_of("+-") == 0 ? 1 : 0); }

const ButtonCommand* FindButtonCommand(std::string_view name) {
    name = WithoutSign(name);
    for (const ButtonCommand& command : kButtonCommands) {
        if (SameIgnoringCase(command.name, name))
            return &command;
    }
    return nullptr;
}

KeyNumber ParseKeyNumber(std::string_view word) { return word.empty() ? KeyNumber{} : LeadingInteger(word); }

void StockButton::Change(bool isDown, KeyNumber key) {
    Buttons buttons;
    buttons.Set(Button::Attack, *this);
    buttons.Change(Button::Attack, isDown, key);
    *this = buttons.Get(Button::Attack);
}

double StockButton::Share() const {
    Buttons buttons;
    buttons.Set(Button::Attack, *this);
    return buttons.Share(Button::Attack);
}

StockButton Buttons::Get(Button button) const {
    const auto flag = [button](ButtonMask mask, int state) { return (mask & Bits(button)) != 0 ? state : 0; };
    return {keys[static_cast<std::size_t>(button)], flag(held, StockButton::kHeld) |
                                                        flag(pressed, StockButton::kWentDown) |
                                                        flag(released, StockButton::kWentUp)};
}

void Buttons::Set(Button button, const StockButton& stock) {
    const auto set = [&](ButtonMask& mask, int state) {
        mask = (mask & ~Bits(button)) | ((stock.state & state) != 0 ? Bits(button) : 0);
    };
    keys[static_cast<std::size_t>(button)] = stock.keys;
    set(held, StockButton::kHeld);
    set(pressed, StockButton::kWentDown);
    set(released, StockButton::kWentUp);
}

void Buttons::Press(Button button, KeyNumber key) {
    constexpr int kTyped = -1;
    auto& holders = keys[static_cast<std::size_t>(button)];
    const auto freePlace = std::find(holders.begin(), holders.end(), 0);
    const bool isRepeat = std::find(holders.begin(), holders.end(), key.value_or(kTyped)) != holders.end();
    if (isRepeat || freePlace == holders.end())
        return;

    *freePlace = key.value_or(kTyped);
    if (!IsHeld(button))
        pressed |= Bits(button);
    held |= Bits(button);
}

void Buttons::Release(Button button, KeyNumber key) {
    auto& holders = keys[static_cast<std::size_t>(button)];
    if (key) {
        const auto place = std::find(holders.begin(), holders.end(), *key);
        if (place == holders.end())
            return;
        *place = 0;
        if (holders[0] != 0 || holders[1] != 0 || !IsHeld(button))
            return;
    } else {
        // Typed, to free a stuck button.
        holders = {};
        pressed &= ~Bits(button);
    }
    held &= ~Bits(button);
    released |= Bits(button);
}

}  // namespace hli
