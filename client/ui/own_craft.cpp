#include "client/ui/own_craft.h"

namespace hli {

// The second entry of the network's table fills in a net_status_t: a flag, and then two addresses of 20 bytes, of which
// the second is the server's. An address starts with its kind.
bool OwnCraft::IsServerOurs() const {
    constexpr std::size_t kNetworkTable = 4;
    constexpr std::size_t kKindOfServersAddress = 12;
    constexpr std::uint16_t kLoopback = 1;
    if (engine_->getMaxClients() == 1)
        return true;
    using Status = void (*)(void* status);
    alignas(double) std::array<std::uint16_t, 64> status{};
    if (const auto* network = static_cast<const Status*>(engine_->subTables[kNetworkTable]))
        network[1](status.data());
    return status[kKindOfServersAddress] == kLoopback;
}

void OwnCraft::Follow() {
    if (hasCvar_ || !IsServerOurs())
        return;
    hasCvar_ = engine_->findCvar(InfoOf(Rule::Craft).name) != nullptr;
    // A craft that the mod's own config has chosen comes first.
    if (const auto remembered = static_cast<Craft>(static_cast<int>(settings_[Setting::OwnCraft]));
        Now() == Craft::Ship && remembered != Craft::Ship)
        Set(remembered);
}

void OwnCraft::GainFocus() {
    if (const auto now = Now(); now && beforeConsole_ && now != beforeConsole_)
        Set(*now);
}

std::optional<Craft> OwnCraft::Now() const {
    if (!hasCvar_ || !IsServerOurs())
        return std::nullopt;
    const RuleInfo& rule = InfoOf(Rule::Craft);
    const char* text = engine_->getCvarString(rule.name);
    if (!text || !*text)
        return std::nullopt;
    return static_cast<Craft>(static_cast<int>(ParseRule(rule, text).value_or(RuleValue{}).number));
}

void OwnCraft::Set(Craft craft) const {
    const RuleInfo& rule = InfoOf(Rule::Craft);
    engine_->setCvar(rule.name, (ShortText() << ChoiceName(rule.unit, static_cast<int>(craft))).CString());
    engine_->setCvarValue(InfoOf(Setting::OwnCraft).name, static_cast<float>(craft));
}

}  // namespace hli
