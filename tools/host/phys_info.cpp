#include "tools/host/phys_info.h"

#include <algorithm>
#include <array>

#include "common/rules/near_zones.h"

namespace hli {
namespace {

// "\key\value", or an empty view at the end.
std::string_view EntryOf(std::string_view info, std::string_view key) {
    while (!info.empty()) {
        const std::size_t keyEnd = std::min(info.find('\\', 1), info.size());
        const std::string_view entry = info.substr(0, info.find('\\', keyEnd + 1));
        if (keyEnd < info.size() && info.substr(1, keyEnd - 1) == key)
            return entry;
        info.remove_prefix(entry.size());
    }
    return info;
}

}  // namespace

const char* InfoValue(std::string_view info, std::string_view key) {
    static std::array<std::array<char, abi::kPhysInfoBytes>, 4> values;
    static std::size_t next = 0;
    const std::string_view entry = EntryOf(info, key);
    if (entry.empty())
        return "";
    auto& value = values[next++ % values.size()];
    value[entry.copy(value.data(), value.size() - 1, key.size() + 2)] = '\0';
    return value.data();
}

std::string PhysInfo::Set(std::string_view key, std::string_view value) {
    if (key.empty() || key.find('\\') != std::string_view::npos || value.find('\\') != std::string_view::npos)
        return "the key cannot be empty, and neither it nor the value can hold a backslash";
    const std::string_view old = EntryOf(text_, key);
    const std::size_t added = value.empty() ? 0 : key.size() + value.size() + 2;
    if (text_.size() - old.size() + added >= abi::kPhysInfoBytes)
        return "physinfo has room for only " + std::to_string(abi::kPhysInfoBytes - 1) + " bytes in all";

    text_.erase(static_cast<std::size_t>(old.data() - text_.data()), old.size());
    if (!value.empty())
        text_.append(1, '\\').append(key).append(1, '\\').append(value);
    return {};
}

// The wires of releases 1.0 and 1.2 had the modes in bits 1 and 2, and the held body in bit 0.
std::string PhysInfo::SetFromScript(std::string_view key, const std::string& value) {
    if (key == kRulesKey) {
        hasScriptsRules = true;
        Set(kZonesKey, "");
    }
    const int version = key == kWireKey ? Wire::Parse(value.c_str()).version : 0;
    if (version != 1 && version != 2)
        return Set(key, value);
    const int number = static_cast<int>(ParseDecimal(value).value_or(0));
    return Set(key, Wire{kWireVersion, number & kHookedModes, version == 2 && (number & 1) != 0}.Text().View());
}

}  // namespace hli
