#include "common/sticks/device_set.h"

#include <algorithm>

#include "common/text/numbers.h"
#include "common/text/words.h"

namespace hli {
namespace {

bool WasPresentAt(const Device& device, int plugEvent) {
    return device.pluggedAt < plugEvent && (device.unpluggedAt == 0 || device.unpluggedAt > plugEvent);
}

}  // namespace

std::optional<DevicePattern> DevicePattern::Parse(std::string_view word) {
    DevicePattern pattern;
    const std::size_t hash = word.rfind('#');
    if (const auto number = hash == std::string_view::npos ? std::nullopt : ParseInteger(word.substr(hash + 1))) {
        pattern.number = *number;
        word = word.substr(0, hash);
    }
    pattern.text = SafeName(word);
    if (pattern.text.empty() || pattern.number < 1 || pattern.number > kMaxDevices)
        return std::nullopt;
    return pattern;
}

std::string DevicePattern::Word() const { return text + (number == 1 ? "" : '#' + std::to_string(number)); }

std::string DevicePattern::Quoted() const { return '"' + Word() + '"'; }

bool DevicePattern::Matches(const DeviceInfo& info) const {
    if (SameIgnoringCase(text, kAnyGamepad))
        return info.IsGamepad();
    UsbId id;
    return UsbId::Parse(text, id) ? id == info.id : ContainsIgnoringCase(info.name, text);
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
        if (number == pattern.number && device.IsPresent())
            return slot;
    }
    return kNone;
}

DevicePattern DeviceSet::PatternFor(int slot) const {
    // Another device's name can contain this one's, so an id is the better key where there is one.
    const DeviceInfo& info = (*this)[slot].info;
    DevicePattern pattern{info.id == UsbId{} && !info.name.empty() ? info.name : info.id.Text().data()};
    while (Find(pattern) != slot && pattern.number < kMaxDevices)
        ++pattern.number;
    return pattern;
}

}  // namespace hli
