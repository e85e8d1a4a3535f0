#include "common/sticks/device_set.h"

#include <algorithm>

#include "common/sticks/known_devices.h"
#include "common/text/numbers.h"
#include "common/text/words.h"

namespace hli {
namespace {

constexpr std::size_t kIdLength = sizeof "0000:0000" - 1;

std::string_view NameAfterId(const DeviceInfo& info) {
    return Trimmed(std::string_view(info.name).substr(0, kMaxNameLength - kIdLength - 1));
}

bool WasPresentAt(const Device& device, int plugEvent) {
    return device.pluggedAt < plugEvent && (device.unpluggedAt == 0 || device.unpluggedAt > plugEvent);
}

}  // namespace

std::optional<DevicePattern> DevicePattern::Parse(std::string_view word) {
    DevicePattern pattern;
    const std::size_t hash = word.rfind('#');
    if (const auto number = hash == std::string_view::npos ? std::nullopt : ParseInteger(word.substr(hash + 1))) {
        pattern.number = *number;
        pattern.isNumbered = true;
        word = word.substr(0, hash);
    }
    pattern.text = SafeName(word);
    if (pattern.text.empty() || pattern.number < 1 || pattern.number > kMaxDevices)
        return std::nullopt;
    return pattern;
}

std::string DevicePattern::Word() const {
    const bool needsNumber = number != 1 || (isNumbered && SameIgnoringCase(text, kAnyGamepad));
    return needsNumber ? text + '#' + std::to_string(number) : text;
}

bool DevicePattern::IsAnyGamepad() const { return number == 1 && !isNumbered && SameIgnoringCase(text, kAnyGamepad); }

std::string DevicePattern::Quoted() const { return '"' + Word() + '"'; }

bool DevicePattern::Matches(const DeviceInfo& info) const {
    if (SameIgnoringCase(text, kAnyGamepad))
        return info.IsGamepad();
    UsbId id;
    const std::string_view whole = text;
    if (!UsbId::Parse(whole.substr(0, kIdLength), id) || (whole.size() > kIdLength && whole[kIdLength] != ' '))
        return ContainsIgnoringCase(info.name, text);
    return id == info.id &&
           (whole.size() == kIdLength || SameIgnoringCase(whole.substr(kIdLength + 1), NameAfterId(info)));
}

bool DevicePattern::operator==(const DevicePattern& other) const {
    return number == other.number && SameIgnoringCase(text, other.text);
}

int DeviceSet::Plug(const DeviceInfo& info, const Controls& controls) {
    if (present_ == kMaxDevices)
        return kNone;
    const int slot = used_ < kSlots ? used_++ : ReuseSlot();
    order_[static_cast<std::size_t>(used_ - 1)] = slot;
    (*this)[slot] = {info, controls, controls, {}, ++plugEvents_, 0};
    ++present_;
    return slot;
}

// Forgets an unplugged device: if it can, one that no present device owes its number to, directly or through others.
int DeviceSet::ReuseSlot() {
    const auto isGone = [this](int slot) { return !(*this)[slot].IsPresent(); };
    std::bitset<kSlots> needed;
    const auto isNeeded = [&](int slot) { return needed.test(static_cast<std::size_t>(slot)); };
    for (auto slot = order_.rbegin(); slot != order_.rend(); ++slot) {
        const auto owesIt = [&](int later) {
            return isNeeded(later) && WasPresentAt((*this)[*slot], (*this)[later].pluggedAt);
        };
        needed[static_cast<std::size_t>(*slot)] = !isGone(*slot) || std::any_of(order_.rbegin(), slot, owesIt);
    }
    auto place = std::find_if_not(order_.begin(), order_.end(), isNeeded);
    if (place == order_.end())
        place = std::find_if(order_.begin(), order_.end(), isGone);
    std::rotate(place, place + 1, order_.end());
    return order_.back();
}

void DeviceSet::Unplug(int slot) {
    (*this)[slot].controls = {};
    (*this)[slot].unpluggedAt = ++plugEvents_;
    --present_;
}

int DeviceSet::Find(const DevicePattern& pattern) const {
    std::array<int, kSlots> numbers{};
    for (const int slot : *this) {
        const Device& device = (*this)[slot];
        if (!pattern.Matches(device.info))
            continue;
        std::bitset<kSlots + 1> taken;
        for (const int other : *this) {
            if (WasPresentAt((*this)[other], device.pluggedAt))
                taken.set(static_cast<std::size_t>(numbers[static_cast<std::size_t>(other)]));
        }
        int& number = numbers[static_cast<std::size_t>(slot)];
        for (number = 1; taken[static_cast<std::size_t>(number)];)
            ++number;
        if (device.IsPresent() && (number == pattern.number || pattern.IsAnyGamepad()))
            return slot;
    }
    return kNone;
}

std::bitset<DeviceSet::kSlots> DeviceSet::FindAll(const DevicePattern& pattern) const {
    std::bitset<kSlots> found;
    if (pattern.IsAnyGamepad()) {
        for (const int slot : *this)
            found[static_cast<std::size_t>(slot)] = (*this)[slot].IsPresent() && (*this)[slot].info.IsGamepad();
    } else if (const int slot = Find(pattern); slot != kNone) {
        found.set(static_cast<std::size_t>(slot));
    }
    return found;
}

bool DeviceSet::AnyIsInUse() const {
    return std::any_of(begin(), end(), [this](int slot) { return (*this)[slot].IsInUse(); });
}

bool DeviceSet::HasControls() const {
    return std::any_of(begin(), end(), [this](int slot) {
        const Device& device = (*this)[slot];
        return device.IsPresent() && !device.isKeyboardOrMouse && !device.tracksHead.all();
    });
}

// A factory's id stays the same under any system and driver, which a name does not. But home-built devices share a few
// ids, and the other one may not be plugged in today.
DevicePattern DeviceSet::PatternFor(int slot) const {
    const DeviceInfo& info = (*this)[slot].info;
    const bool hasId = !(info.id == UsbId{});
    DevicePattern pattern{hasId || info.name.empty() ? info.id.Text().data() : info.name};
    const bool isShared = std::any_of(begin(), end(), [&](int other) {
        return (*this)[other].info.name != info.name && pattern.Matches((*this)[other].info);
    });
    const bool mayBeHomeBuilt = hasId && !info.IsGamepad() && !FindKnownDevice(info.id.vendor, info.id.product) &&
                                !IsKnownPuck(info.id.vendor, info.id.product);
    if (!info.name.empty() && (isShared || mayBeHomeBuilt))
        pattern.text = info.id.Text().data() + (' ' + std::string(NameAfterId(info)));
    while (Find(pattern) != slot && pattern.number < kMaxDevices)
        ++pattern.number;
    return pattern;
}

}  // namespace hli
