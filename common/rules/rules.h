// What a server decides for a player, and how that is written in cvars and in physinfo.
#pragma once

#include <array>
#include <optional>

#include "common/rules/mode.h"
#include "common/rules/rule_table.h"
#include "common/rules/short_text.h"

namespace hli {

struct RuleValue {
    float number = 0;
    std::array<float, 3> vector{};  // gravity's direction or point
};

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
    RuleValue ValueOf(Rule rule) const {
        return {(*this)[rule], rule == Rule::Gravity ? gravity_ : RuleValue().vector};
    }
    void Set(Rule rule, double value);
    void Set(Rule rule, const RuleValue& value);
    void Copy(Rule rule, const Rules& from) {
        values_[IndexOf(rule)] = from[rule];
        if (rule == Rule::Gravity)
            gravity_ = from.gravity_;
    }

    bool IsOn(Rule rule) const { return (*this)[rule] != 0; }
    Craft Flies() const { return static_cast<Craft>(static_cast<int>((*this)[Rule::Craft])); }
    Gravity Falls() const { return static_cast<Gravity>(static_cast<int>((*this)[Rule::Gravity])); }
    CraftSize Size() const { return static_cast<CraftSize>(static_cast<int>((*this)[Rule::Size])); }
    StockClients WithoutClient() const {
        return static_cast<StockClients>(static_cast<int>((*this)[Rule::StockClients]));
    }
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

    bool operator==(const Rules& other) const { return values_ == other.values_ && gravity_ == other.gravity_; }
    bool operator!=(const Rules& other) const { return !(*this == other); }

private:
    std::array<float, kRuleCount> values_{};
    std::array<float, 3> gravity_{};
};

// Values for some of the rules, such as those that are set for one player.
class SomeRules {
public:
    SomeRules() = default;
    // From Text. A letter that this release does not know is passed over.
    explicit SomeRules(std::string_view text);

    template <typename Value>
    void Set(Rule rule, const Value& value) {
        values_.Set(rule, value);
        present_ |= Bit(rule);
    }
    void Clear(Rule rule) { present_ &= ~Bit(rule); }
    void Clear(const SomeRules& these) { present_ &= ~these.present_; }
    void Add(const SomeRules& later);
    RuleValue ValueOf(Rule rule) const { return values_.ValueOf(rule); }
    bool Has(Rule rule) const { return (present_ & Bit(rule)) != 0; }
    bool IsEmpty() const { return present_ == 0; }

    Rules Over(Rules others) const;

    // A letter and a number for each, such as "f1c2s400". Gravity's vector follows as X, Y and Z.
    ShortText Text() const;

private:
    static unsigned Bit(Rule rule) { return 1U << IndexOf(rule); }

    Rules values_;
    unsigned present_ = 0;
};

// With or without the leading "hli_", in any letter case.
const RuleInfo* FindRule(std::string_view name);

// A choice by its name, a form of gravity, or a plain decimal number, which is held to the rule's range.
std::optional<RuleValue> ParseRule(const RuleInfo& info, std::string_view text);
ShortText RuleText(const RuleInfo& info, const RuleValue& value);

// A map's "to NAME" or "from NAME", where an entity stands for the point.
struct AnchoredGravity {
    Gravity way;
    std::string_view name;
};
std::optional<AnchoredGravity> ParseAnchoredGravity(std::string_view text);

// Why ParseRule refused the text, and what it takes.
ShortText RuleProblem(const RuleInfo& info, std::string_view text);
// Empty unless the text is a number that ParseRule has to hold to the range.
ShortText RuleRangeWarning(const RuleInfo& info, std::string_view text);

// Both sides must move a body alike, so peers of different versions meet as stock ones do.
inline constexpr int kWireVersion = 3;

// Physinfo keys. The first holds a Wire, and the second the other rules, where they differ from their defaults.
inline constexpr char kWireKey[] = "hli";
inline constexpr char kRulesKey[] = "hlr";

// The userinfo key, and the cvar, in which a client states its wire's version.
inline constexpr char kClientKey[] = "hli_client";

// What a server says of its hook.
struct Wire {
    int version = 0;  // 0 for a server without the hook
    int allowedModes = 0;
    bool holdsBody = false;

    // A wire of another version has nothing else. The text may be null.
    static Wire Parse(const char* text);
    ShortText Text() const;
    bool IsOurs() const { return version == kWireVersion; }
};

struct RulesInPhysInfo {
    ShortText wire;
    ShortText rules;  // empty when there should be no such key
};
RulesInPhysInfo ToPhysInfo(const Rules& rules, bool holdsBody = false);

// A stock server's unless the wire is ours. The text may be null.
Rules FromPhysInfo(const Wire& wire, const char* rules);

}  // namespace hli
