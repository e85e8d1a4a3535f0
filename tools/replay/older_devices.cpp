#include "tools/replay/older_devices.h"

#include <utility>

#include "common/sticks/layouts.h"
#include "common/text/numbers.h"

namespace hli {

namespace {

// A name that can stand for an id in a pattern.
std::string TagOf(std::string_view id) {
    return '[' + std::string(id.substr(0, 4)) + '_' + std::string(id.substr(5)) + ']';
}

// A known device with the layout that one of this kind was given, whose throttle was believed even if it sprang back.
const char* IdWithOlderLayout(std::string_view kind, int axisCount) {
    if (kind == "flightstick")
        return axisCount >= 4 ? "044f:b106" : "06a3:0255";
    return axisCount >= 3 ? "044f:0404" : "0738:a215";
}

// "*gamepad" was the first gamepad, and a keyboard was a stick like any other.
void Rename(std::string& device) {
    if (SameIgnoringCase(device, DevicePattern::kAnyGamepad))
        device += "#1";
    for (const std::string_view part : kKeyboardAndMouseWords) {
        for (std::size_t at = 0; (at = LowerCase(device).find(part)) != std::string::npos;)
            device[at] = '_';
    }
}

}  // namespace

// Some devices get another id, so each one's own goes into its name, where the patterns then find it.
bool OlderDevices::Disguise(Words& words) {
    const bool isAttach = words[0] == "@attach";
    const std::size_t place = isAttach ? 3 : words[0] == "hli_axis" ? 2 : 1;
    if (FindChoice("@attach|hli_axis|hli_calibrate|hli_layout", words[0]) < 0 || words.size() <= place + 1)
        return false;
    std::string& device = words[place];
    Rename(device);
    UsbId id;
    if (!isAttach) {
        if (const std::string text = device.substr(0, device.find('#')); UsbId::Parse(text, id) && id.vendor != 0)
            device.replace(0, text.size(), TagOf(text));
        return true;
    }
    const auto idWord =
        std::find_if(words.begin() + 4, words.end(), [&](const std::string& word) { return UsbId::Parse(word, id); });
    DeviceInfo info{device, id};
    if (idWord == words.end())
        return true;
    if (id.vendor != 0)
        device.insert(0, TagOf(*idWord) + ' ');
    info.kind = static_cast<DeviceKind>(std::max(FindChoice(kDeviceKindNames, words[2]), 0));
    if (LayoutFor(info).isGuess)
        *idWord = IdWithOlderLayout(words[2], LeadingInteger(words[4]));
    return true;
}

void OlderDevices::Note(const Words& words) {
    FollowPlugs();
    if (words == Words{"hli_restore", "bindings"})
        bindings_ = {};
    else if (words.size() == 2 && words[0] == "joystick")
        usesStockPath_ = LeadingFloat(words[1]) != 0;
    else if (!StartsWith(words[0], "hli_") || !bindings_.Bind(words).empty())
        return;
    isStale_ = true;
}

void OlderDevices::FollowPlugs() {
    for (auto known = slots_.begin(); known != slots_.end();) {
        const bool isGone = attached_.All().count(known->first) == 0;
        if (isGone)
            sticks_->Unplug(known->second);
        isStale_ = isStale_ || isGone;
        known = isGone ? slots_.erase(known) : std::next(known);
    }
    for (const auto& [number, stick] : attached_.All()) {
        if (slots_.count(number) != 0)
            continue;
        DeviceInfo info = stick.info;
        info.name = SafeName(info.name);
        slots_[number] = sticks_->Plug(info, stick.controls);
        isStale_ = true;
    }
}

// Whether an axis that has not moved counted then, and does not today. A throttle never did.
bool OlderDevices::WasRead(int slot, int axis) const {
    const Device& device = sticks_->Devices()[slot];
    bool counts = false;
    for (const bool flight : {false, true}) {
        const Wiring& wiring = sticks_->Wired(flight, false);
        const bool isStock = slot == wiring.stockSlot || slot == wiring.stockSlotWithoutGamepads;
        counts = counts || device.IsOneSided(axis) ||
                 (usesStockPath_ && isStock && device.info.kind == DeviceKind::Joystick);
        for (const Route& route : wiring.axes) {
            if (route.slot == slot && route.use.axis == axis && route.use.action == Action::Throttle)
                return false;
        }
    }
    return counts;
}

Words OlderDevices::BeforeFrame() {
    for (const auto& [number, slot] : slots_)
        sticks_->Update(slot, attached_.All().at(number).controls);
    if (!std::exchange(isStale_, false))
        return {};
    sticks_->SetBindings(bindings_);

    Words commands;
    for (const auto& [number, slot] : slots_) {
        const Device& device = sticks_->Devices()[slot];
        for (int axis = 0; axis < device.info.axisCount; ++axis) {
            if (device.HasMoved(axis) || !WasRead(slot, axis))
                continue;
            const int value = device.controls.Axis(axis);
            const std::string start = "@axis " + std::to_string(number) + ' ' + std::to_string(axis) + ' ';
            commands.insert(commands.end(),
                            {start + (value > 16000 ? "0" : "32767"), "@frames 0 0", start + std::to_string(value)});
        }
    }
    return commands;
}

}  // namespace hli
