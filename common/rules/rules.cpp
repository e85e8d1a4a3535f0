#include "common/rules/rules.h"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "common/text/words.h"

namespace hli {
namespace {

constexpr int kVersionShift = 3;
constexpr int kHoldsBodyBit = 1;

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

std::optional<int> AllowedModesNumber(const char* value) {
    constexpr double kLargest = 1e9;
    const auto number = value ? ParseDecimal(value) : std::nullopt;
    return number && *number >= 0 && *number < kLargest ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

}  // namespace

void Rules::Set(Rule rule, double value) {
    assert(IndexOf(rule) < kRuleCount);
    values_[IndexOf(rule)] = Held(InfoOf(rule), value);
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
    }
}

void SomeRules::Set(Rule rule, double value) {
    values_.Set(rule, value);
    present_ |= Bit(rule);
}

Rules SomeRules::Over(Rules others) const {
    if (IsEmpty())
        return others;
    for (const RuleInfo& info : kRules) {
        if (Has(info.id))
            others.Set(info.id, values_[info.id]);
    }
    return others;
}

ShortText SomeRules::Text() const {
    ShortText text;
    for (const RuleInfo& info : kRules) {
        if (Has(info.id))
            text << info.letter << double{values_[info.id]};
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

std::optional<float> ParseRule(const RuleInfo& info, std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    text.remove_suffix(text.size() - (text.find_last_not_of(" \t\r") + 1));
    if (!info.IsChoice()) {
        const auto number = ParseDecimal(text);
        return number ? std::optional(Held(info, *number)) : std::nullopt;
    }
    for (int value = static_cast<int>(info.min); value <= static_cast<int>(info.max); ++value) {
        if (SameIgnoringCase(ChoiceOf(info, value), text))
            return static_cast<float>(value);
    }
    return std::nullopt;
}

ShortText RuleText(const RuleInfo& info, float value) {
    if (info.IsChoice())
        return ShortText() << ChoiceOf(info, static_cast<int>(Held(info, value)));
    return ShortText() << double{value};
}

ShortText RuleProblem(const RuleInfo& info, std::string_view text) {
    constexpr std::size_t kLongestQuote = 40;
    ShortText problem;
    problem << info.name << " cannot be \"" << std::string_view(text.data(), std::min(text.size(), kLongestQuote))
            << "\": it takes ";
    if (info.IsChoice() || info.IsSwitch())
        return problem << info.unit;
    return problem << "a plain decimal number from " << double{info.min} << " to " << double{info.max};
}

RulesInPhysInfo ToPhysInfo(const Rules& rules, bool holdsBody) {
    SomeRules changed;
    for (const RuleInfo& info : kRules) {
        if (info.id != Rule::Allow && rules[info.id] != info.defaultValue)
            changed.Set(info.id, rules[info.id]);
    }
    const int number = rules.HookedModes() | (holdsBody ? kHoldsBodyBit : 0) | (kWireVersion - 1) << kVersionShift;
    return {ShortText() << number, changed.Text()};
}

int WireVersionOf(const char* allowedModes) {
    const auto number = AllowedModesNumber(allowedModes);
    return number ? (*number >> kVersionShift) + 1 : 0;
}

Rules FromPhysInfo(const char* allowedModes, const char* rules) {
    Rules read = SomeRules(rules ? rules : "").Over({});
    read.Set(Rule::Allow, AllowedModesNumber(allowedModes).value_or(0) & kHookedModes);
    return read;
}

bool HoldsBody(const char* allowedModes) {
    return WireVersionOf(allowedModes) > 1 && (AllowedModesNumber(allowedModes).value_or(0) & kHoldsBodyBit) != 0;
}

}  // namespace hli
