#include "common/sticks/device.h"

#include <cstdio>
#include <cstdlib>

#include "common/text/numbers.h"
#include "common/text/words.h"

namespace hli {

std::array<char, sizeof "0000:0000"> UsbId::Text() const {
    std::array<char, sizeof "0000:0000"> text{};
    std::snprintf(text.data(), text.size(), "%04x:%04x", vendor, product);
    return text;
}

bool UsbId::Parse(std::string_view text, UsbId& id) {
    constexpr std::size_t kDigits = 4;
    if (text.size() != 2 * kDigits + 1 || text[kDigits] != ':' || text.find_first_of("+-") != std::string_view::npos)
        return false;
    const auto vendor = ParseInteger(text.substr(0, kDigits), 16);
    const auto product = ParseInteger(text.substr(kDigits + 1), 16);
    if (vendor && product)
        id = {static_cast<std::uint16_t>(*vendor), static_cast<std::uint16_t>(*product)};
    return vendor && product;
}

std::string SafeName(std::string_view name) {
    // Xash3D also gives a meaning to $ and \, and a # would read as a device's number.
    constexpr std::string_view kSpecial = "\";$\\#\x7f";
    std::string safe;
    for (char c : name.substr(0, kMaxNameLength)) {
        const char last = safe.empty() ? ' ' : safe.back();
        if (static_cast<unsigned char>(c) < ' ' || kSpecial.find(c) != std::string_view::npos ||
            (c == '/' && last == '/'))
            c = ' ';
        if (c != ' ' || last != ' ')
            safe += c;
    }
    return std::string(Trimmed(safe));
}

void Device::Update(const Controls& now) {
    // More than the jitter of a lever that nobody touches.
    constexpr int kJitter = 400;
    controls = now;
    for (int axis = 0; axis < info.axisCount; ++axis) {
        if (!HasMoved(axis) && atPlugIn.Axis(axis) == 0 && HasJustLeftAnEnd(now.Axis(axis)))
            startedAtAnEnd.set(static_cast<std::size_t>(axis));
        if (std::abs(now.Axis(axis) - atPlugIn.Axis(axis)) > kJitter)
            moved.set(static_cast<std::size_t>(axis));
    }
}

std::string Describe(const DeviceInfo& info) {
    return '"' + info.name + "\" " + info.id.Text().data() + ", " +
           std::string(ChoiceName(kDeviceKindNames, static_cast<int>(info.kind))) + ", " +
           std::to_string(info.axisCount) + " axes, " + std::to_string(info.buttonCount) + " buttons, " +
           std::to_string(info.hatCount) + (info.hatCount == 1 ? " hat" : " hats");
}

std::string Describe(const DeviceInfo& info, const Controls& controls) {
    std::string text = "axes";
    for (int axis = 0; axis < info.axisCount; ++axis)
        text += ' ' + std::to_string(axis) + '=' + std::to_string(controls.Axis(axis));
    for (int hat = 0; hat < info.hatCount; ++hat)
        text += ", hat " + std::to_string(hat) + '=' + std::to_string(controls.Hat(hat));
    for (int button = 0; button < info.buttonCount; ++button) {
        if (controls.IsDown(button))
            text += ", button " + std::to_string(button) + " down";
    }
    return text;
}

}  // namespace hli
