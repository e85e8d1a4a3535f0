#include "common/rules/rules.h"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "common/text/words.h"

namespace hli {
namespace {

// A wire is a number. Bits 1 and 2 stay clear, since clients of other versions take them for modes that they may use.
constexpr int kHoldsBodyBit = 1;
constexpr int kVersionShift = 3;
constexpr int kVersionMask = 15;
constexpr int kModesShift = 7;

constexpr std::string_view kVectorLetters = "XYZ";

// Thousandths are what the wire carries, so a value is the same on both sides.
float Held(const RuleInfo& info, double value) {
    if (std::isnan(value))
        return info.defaultValue;
    const double held = std::clamp<double>(value, info.min, info.max);
    if (info.IsSwitch())
        return held != 0 ? 1 : 0;
    if (info.id == Rule::Allow)
        return static_cast<float>(static_cast<int>(held) & kHookedModes);
    if (info.IsChoice())
        return static_cast<float>(static_cast<int>(held));
    // For several rules 0 means no limit, which a tiny value must not become.
    return static_cast<float>(std::max(std::round(held * 1000), held > 0 ? 1.0 : 0.0) / 1000);
}

std::string_view ChoiceOf(const RuleInfo& info, int value) {
    std::string_view rest = info.unit;
    for (int skipped = static_cast<int>(info.min); skipped < value; ++skipped)
        rest.remove_prefix(rest.find('|') + 1);
    return {rest.data(), std::min(rest.find('|'), rest.size())};
}

float HeldCoordinate(double value) {
    constexpr double kFarthest = 100'000;
    return std::isnan(value)
               ? 0
               : static_cast<float>(std::round(std::clamp(value, -kFarthest, kFarthest) * 1000) / 1000 + 0.0);
}

bool HasVector(Gravity gravity) { return gravity != Gravity::Down && gravity != Gravity::Surface; }

std::optional<RuleValue> ParseGravity(std::string_view text) {
    std::string_view rest = text;
    const std::string_view first = TakeWord(rest);
    const Gravity gravity = SameIgnoringCase(first, "down")      ? Gravity::Down
                            : SameIgnoringCase(first, "surface") ? Gravity::Surface
                            : SameIgnoringCase(first, "to")      ? Gravity::To
                            : SameIgnoringCase(first, "from")    ? Gravity::From
                                                                 : Gravity::Along;
    rest = gravity == Gravity::Along ? text : rest;
    RuleValue value{static_cast<float>(gravity)};
    for (float& coordinate : value.vector) {
        const auto number = HasVector(gravity) ? ParseDecimal(TakeWord(rest)) : 0;
        if (!number)
            return std::nullopt;
        coordinate = HeldCoordinate(*number);
    }
    const bool leadsNowhere = gravity == Gravity::Along && value.vector == RuleValue().vector;
    return rest.empty() && !leadsNowhere ? std::optional(value) : std::nullopt;
}

ShortText GravityText(const RuleValue& value) {
    const auto gravity = static_cast<Gravity>(static_cast<int>(value.number));
    if (!HasVector(gravity))
        return ShortText() << (gravity == Gravity::Down ? "down" : "surface");
    const auto [x, y, z] = value.vector;
    return ShortText() << (gravity == Gravity::To     ? "to "
                           : gravity == Gravity::From ? "from "
                                                      : "")
                       << double{x} << ' ' << double{y} << ' ' << double{z};
}

}  // namespace

void Rules::Set(Rule rule, double value) {
    assert(IndexOf(rule) < kRuleCount);
    values_[IndexOf(rule)] = Held(InfoOf(rule), value);
    if (!HasVector(Falls()))
        gravity_ = {};
}

void Rules::Set(Rule rule, const RuleValue& value) {
    if (rule == Rule::Gravity)
        std::transform(value.vector.begin(), value.vector.end(), gravity_.begin(), HeldCoordinate);
    Set(rule, double{value.number});
}

SomeRules::SomeRules(std::string_view text) {
    while (!text.empty()) {
        const char letter = text.front();
        text.remove_prefix(1);
        const auto value = TakeDecimal(text);
        for (const RuleInfo& info : kRules) {
            if (value && info.letter == letter)
                Set(info.id, *value);
        }
        if (const std::size_t axis = kVectorLetters.find(letter); value && axis != std::string_view::npos) {
            RuleValue gravity = values_.ValueOf(Rule::Gravity);
            gravity.vector[axis] = HeldCoordinate(*value);
            values_.Set(Rule::Gravity, gravity);
        }
    }
}

Rules SomeRules::Over(Rules others) const {
    for (std::size_t index = 0; present_ >> index != 0; ++index) {
        if (const auto rule = static_cast<Rule>(index); Has(rule))
            others.Copy(rule, values_);
    }
    return others;
}

void SomeRules::Add(const SomeRules& later) {
    values_ = later.Over(values_);
    present_ |= later.present_;
}

ShortText SomeRules::Text() const {
    ShortText text;
    for (const RuleInfo& info : kRules) {
        if (Has(info.id))
            text << info.letter << double{values_[info.id]};
        for (std::size_t axis = 0; axis < 3 && info.id == Rule::Gravity && Has(info.id); ++axis) {
            if (const double coordinate = values_.ValueOf(info.id).vector[axis]; coordinate != 0)
                text << kVectorLetters[axis] << coordinate;
        }
    }
    return text;
}

const RuleInfo* FindRule(std::string_view name) {
    constexpr std::string_view kPrefix = "hli_";
    for (const RuleInfo& info : kRules) {
        if (SameIgnoringCase(info.name, name) || SameIgnoringCase(info.name + kPrefix.size(), name))
            return &info;
    }
    return nullptr;
}

std::optional<RuleValue> ParseRule(const RuleInfo& info, std::string_view text) {
    text = Trimmed(text);
    if (info.id == Rule::Gravity)
        return ParseGravity(text);
    if (!info.IsChoice()) {
        const auto number = ParseDecimal(text);
        return number ? std::optional(RuleValue{Held(info, *number)}) : std::nullopt;
    }
    for (int value = static_cast<int>(info.min); value <= static_cast<int>(info.max); ++value) {
        if (SameIgnoringCase(ChoiceOf(info, value), text))
            return RuleValue{static_cast<float>(value)};
    }
    return std::nullopt;
}

std::optional<AnchoredGravity> ParseAnchoredGravity(std::string_view text) {
    const std::string_view way = TakeWord(text);
    const std::string_view name = Trimmed(text);
    std::string_view rest = name;
    const bool isTo = SameIgnoringCase(way, "to");
    // A point with a wrong or missing number is not a name.
    if ((!isTo && !SameIgnoringCase(way, "from")) || name.empty() || ParseDecimal(TakeWord(rest)))
        return std::nullopt;
    return AnchoredGravity{isTo ? Gravity::To : Gravity::From, name};
}

ShortText RuleText(const RuleInfo& info, const RuleValue& value) {
    if (info.id == Rule::Gravity)
        return GravityText(value);
    if (info.IsChoice())
        return ShortText() << ChoiceOf(info, static_cast<int>(Held(info, value.number)));
    return ShortText() << double{value.number};
}

ShortText RuleProblem(const RuleInfo& info, std::string_view text) {
    constexpr std::size_t kLongestQuote = 40;
    ShortText problem;
    problem << info.name << " cannot be \"" << FirstOf(text, kLongestQuote) << "\": it takes ";
    if (info.id == Rule::Gravity)
        return problem << R"(down, surface, a direction "X Y Z", "to X Y Z" or "from X Y Z")";
    if (info.IsChoice() || info.IsSwitch())
        return problem << info.unit;
    return problem << "a plain decimal number from " << double{info.min} << " to " << double{info.max};
}

ShortText RuleRangeWarning(const RuleInfo& info, std::string_view text) {
    const auto number = info.IsChoice() || info.id == Rule::Gravity ? std::nullopt : ParseDecimal(TakeWord(text));
    // As a float, 0.01 is just under 0.01.
    constexpr double kRounding = 1e-6;
    if (!number || (*number > info.min - kRounding && *number < info.max + kRounding))
        return {};
    return ShortText() << info.name << " is held to its range, " << double{info.min} << " to " << double{info.max};
}

RulesInPhysInfo ToPhysInfo(const Rules& rules, bool holdsBody) {
    SomeRules changed;
    for (const RuleInfo& info : kRules) {
        if (info.id != Rule::Allow && ClientsNeed(info.id) && rules[info.id] != info.defaultValue)
            changed.Set(info.id, rules.ValueOf(info.id));
    }
    return {Wire{kWireVersion, rules.HookedModes(), holdsBody}.Text(), changed.Text()};
}

Wire Wire::Parse(const char* text) {
    constexpr double kLargest = 1e9;
    const auto read = text ? ParseDecimal(text) : std::nullopt;
    if (!read || *read < 0 || *read >= kLargest)
        return {};
    const int number = static_cast<int>(*read);
    const Wire wire{(number >> kVersionShift & kVersionMask) + 1, number >> kModesShift & kHookedModes,
                    (number & kHoldsBodyBit) != 0};
    return wire.IsOurs() ? wire : Wire{wire.version};
}

ShortText Wire::Text() const {
    return ShortText() << (allowedModes << kModesShift | (version - 1) << kVersionShift |
                           (holdsBody ? kHoldsBodyBit : 0));
}

Rules FromPhysInfo(const Wire& wire, const char* rules) {
    Rules read = SomeRules(rules && wire.IsOurs() ? rules : "").Over({});
    read.Set(Rule::Allow, wire.allowedModes);
    return read;
}

}  // namespace hli
