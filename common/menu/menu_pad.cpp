#include "common/menu/menu_pad.h"

#include <utility>

namespace hli {
namespace {

unsigned HeldOn(const Device& device) {
    const Controls& controls = device.controls;
    const auto bit = [](MenuInput::Kind kind, bool isDown) { return isDown ? 1U << kind : 0U; };
    const auto direction = [&](int onPad, int onHat) {
        return device.info.IsGamepad() ? controls.IsDown(kPadUp + onPad) : controls.IsPushed(0, onHat);
    };
    const bool clicksBoth =
        device.info.IsGamepad() && controls.IsDown(kPadLeftStick) && controls.IsDown(kPadRightStick);
    // A device with no hat could not move in the menu, and its buttons may be switches.
    const bool chooses = device.info.IsGamepad() || device.info.hatCount > 0;
    return bit(MenuInput::None, clicksBoth) | bit(MenuInput::Up, direction(0, 0)) |
           bit(MenuInput::Down, direction(1, 2)) | bit(MenuInput::Less, direction(2, 3)) |
           bit(MenuInput::More, direction(3, 1)) | bit(MenuInput::Choose, chooses && controls.IsDown(kPadA)) |
           bit(MenuInput::Back, chooses && controls.IsDown(kPadB));
}

}  // namespace

MenuPad::News MenuPad::Follow(const DeviceSet& devices, double seconds, bool listens) {
    constexpr double kFirstRepeat = 0.4;
    constexpr double kLaterRepeats = 0.08;
    News news;
    unsigned held = 0;
    for (const int slot : devices) {
        held |= devices[slot].IsPresent() && !devices[slot].isKeyboardOrMouse ? HeldOn(devices[slot]) : 0;
        news.hasGamepad |= devices[slot].IsPresent() && devices[slot].info.IsGamepad();
    }
    const unsigned pressed = held & ~std::exchange(held_, held);
    news.toggles = (pressed & 1U << MenuInput::None) != 0;
    if (!listens || (held >> repeated_ & 1) == 0)
        repeated_ = MenuInput::None;
    if (!listens)
        return news;

    for (const auto kind :
         {MenuInput::Up, MenuInput::Down, MenuInput::Less, MenuInput::More, MenuInput::Choose, MenuInput::Back}) {
        if ((pressed >> kind & 1) == 0)
            continue;
        news.input = kind;
        repeated_ = kind < MenuInput::Choose ? kind : MenuInput::None;
        untilRepeat_ = kFirstRepeat;
        return news;
    }
    if (repeated_ != MenuInput::None && (untilRepeat_ -= seconds) <= 0) {
        untilRepeat_ = kLaterRepeats;
        news.input = repeated_;
    }
    return news;
}

}  // namespace hli
