#include "common/hook/terms.h"

#include <algorithm>
#include <cstring>

namespace hli {
namespace {

// An info string is \key\value\key\value.
std::string_view TakeField(std::string_view& info) {
    info.remove_prefix(info.empty() || info.front() != '\\' ? 0 : 1);
    const std::string_view field(info.data(), std::min(info.find('\\'), info.size()));
    info.remove_prefix(field.size());
    return field;
}

ShortText ValueIn(std::string_view info, std::string_view key) {
    while (!info.empty()) {
        const std::string_view name = TakeField(info);
        const std::string_view value = TakeField(info);
        if (name == key)
            return ShortText() << value;
    }
    return {};
}

HookTerms TermsOutsideZones(const char* physInfo) {
    const Wire wire = Wire::Parse(ValueIn(physInfo, kWireKey).CString());
    HookTerms terms;
    terms.rules = FromPhysInfo(wire, ValueIn(physInfo, kRulesKey).CString());
    if (wire.holdsBody)
        terms.heldOn = ParseSurface(ValueIn(physInfo, kSurfaceKey).CString()).value_or(kUp);
    terms.longJump = ValueIn(physInfo, "slj").View() == "1";
    terms.falls = ValueIn(physInfo, kFallsKey).View() == "1";
    return terms;
}

NearZones ZonesIn(const char* physInfo) {
    const bool isOurs = Wire::Parse(ValueIn(physInfo, kWireKey).CString()).IsOurs();
    return isOurs ? NearZones(ValueIn(physInfo, kZonesKey).View()) : NearZones();
}

}  // namespace

HookTerms TermsIn(const char* physInfo, const Vec3& origin, bool isDucked) {
    return KeptTerms().In(physInfo, origin, isDucked);
}

const HookTerms& KeptTerms::In(const char* physInfo, const Vec3& origin, bool isDucked) {
    if (std::strcmp(physInfo_.data(), physInfo) != 0) {
        const std::size_t length = std::min(std::strlen(physInfo), physInfo_.size() - 1);
        std::memcpy(physInfo_.data(), physInfo, length);
        physInfo_[length] = '\0';
        terms_ = TermsOutsideZones(physInfo_.data());
        outside_ = terms_.rules;
        zones_ = ZonesIn(physInfo_.data());
    }
    if (!zones_.IsEmpty())
        terms_.rules = zones_.At(outside_, origin, isDucked);
    return terms_;
}

HookStep StartStep(const MoveCommand& command, const HookTerms& terms, bool isActive) {
    const MoveIntent& intent = command.intent;
    HookStep step;
    step.mode = terms.rules.ModeFor(intent.mode);
    step.angles = command.angles;
    step.viewUp = isActive && TakesIntent(terms.rules.HookedModes(), intent.mode) ? intent.viewUp : kUp;
    step.viewFollows = intent.viewFollows && intent.mode == step.mode;
    return step;
}

MoveCommand AsRuled(MoveCommand command, const HookStep& step) {
    // This client has not heard of the rule, or does not heed it, so its view will not follow a surface.
    if (command.intent.mode != step.mode)
        command.intent = {step.mode, false, kUp, step.viewUp};
    return command;
}

void Freeze(MoveCommand& command, Physics& physics) {
    command.moves = {};
    command.buttons = 0;
    physics.ownFlight = nullptr;
    for (const Rule rule : {Rule::Craft, Rule::Response})
        physics.rules.Set(rule, double{InfoOf(rule).defaultValue});
}

std::optional<Moves> MovesForMod(const MoveCommand& command, bool movesFreely) {
    if (command.intent.mode == Mode::Standard && command.intent.viewUp == kUp)
        return std::nullopt;
    const MoveCommand received = WithMovesQuantized(command);
    return MovesForStockMovement(received.moves, received.angles, movesFreely);
}

}  // namespace hli
