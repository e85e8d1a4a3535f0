// What a server decides for a player, and how that is written in cvars and in physinfo.
#pragma once

#include <array>
#include <optional>

#include "common/rules/mode.h"
#include "common/rules/rule_table.h"
#include "common/rules/short_text.h"

namespace hli {

// A value for each rule, always within its range.
class Rules {
public:
    constexpr Rules() {
        for (const RuleInfo& info : kRules)
            values_[IndexOf(info.id)] = info.defaultValue;
    }

    static constexpr Rules OfStockServer() {
        Rules rules;
        rules.values_[IndexOf(Rule::Allow)] = 0;
        return rules;
    }

    float operator[](Rule rule) const { return values_[IndexOf(rule)]; }
    void Set(Rule rule, double value);

    bool IsOn(Rule rule) const { return (*this)[rule] != 0; }
    Craft Flies() const { return static_cast<Craft>(static_cast<int>((*this)[Rule::Craft])); }
    std::optional<Mode> Forced() const {
        const int mode = static_cast<int>((*this)[Rule::Force]);
        return mode < 0 ? std::nullopt : std::optional(static_cast<Mode>(mode));
    }

    // The sum of ModeBit for the hook's modes that the player can be in.
    int HookedModes() const {
        const auto forced = Forced();
        return (forced ? ModeBit(*forced) : static_cast<int>((*this)[Rule::Allow])) & kHookedModes;
    }

    // The mode of a player who asks for this one.
    Mode ModeFor(Mode wanted) const {
        return Forced().value_or((HookedModes() & ModeBit(wanted)) != 0 ? wanted : Mode::Standard);
    }

    bool operator==(const Rules& other) const { return values_ == other.values_; }
    bool operator!=(const Rules& other) const { return !(*this == other); }

private:
    std::array<float, kRuleCount> values_{};
};

// Values for some of the rules, such as those that are set for one player.
class SomeRules {
public:
    SomeRules() = default;
    // From Text. A letter that this release does not know is passed over.
    explicit SomeRules(std::string_view text);

    void Set(Rule rule, double value);
    void Clear(Rule rule) { present_ &= ~Bit(rule); }
    bool Has(Rule rule) const { return (present_ & Bit(rule)) != 0; }
    bool IsEmpty() const { return present_ == 0; }

    Rules Over(Rules others) const;

    // A letter and a number for each, such as "f1c2s400".
    ShortText Text() const;

private:
    static unsigned Bit(Rule rule) { return 1U << IndexOf(rule); }

    Rules values_;
    unsigned present_ = 0;
};

// With or without the leading "hli_", in any letter case.
const RuleInfo* FindRule(std::string_view name);

// A choice by its name, or a plain decimal number, which is held to the rule's range.
std::optional<float> ParseRule(const RuleInfo& info, std::string_view text);
ShortText RuleText(const RuleInfo& info, float value);

// Why ParseRule refused the text, and what it takes.
ShortText RuleProblem(const RuleInfo& info, std::string_view text);

// Release 1.0 speaks version 1, which has only the allowed modes.
inline constexpr int kWireVersion = 2;

// Physinfo keys. The first is a number: the allowed modes, plus 1 while the server holds the body still, plus 8 for
// each version after 1. A reader of version 1 masks off all but the modes. The second has the other rules, where they
// differ from their defaults.
inline constexpr char kAllowedModesKey[] = "hli";
inline constexpr char kRulesKey[] = "hlr";

struct RulesInPhysInfo {
    ShortText allowedModes;
    ShortText rules;  // empty when there should be no such key
};
RulesInPhysInfo ToPhysInfo(const Rules& rules, bool holdsBody = false);

// The version of the server's wire, or 0 for a server without the hook. Either value may be null.
int WireVersionOf(const char* allowedModes);
Rules FromPhysInfo(const char* allowedModes, const char* rules);
bool HoldsBody(const char* allowedModes);

}  // namespace hli
