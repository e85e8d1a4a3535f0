// The words after hli_player, which the console and a map's file share.
#pragma once

#include "common/rules/rules.h"

namespace hli::server {

inline constexpr char kPlayerCommand[] = "hli_player";
inline constexpr std::string_view kLift = "default";

// Gravity has several words, with or without quotes.
ShortText JoinedWords(std::string_view words);

// "SETTING VALUE", "SETTING default" or "default".
class RuleChange {
public:
    explicit RuleChange(std::string_view words);

    // Empty if it can be applied.
    const ShortText& Problem() const { return problem_; }
    const ShortText& Warning() const { return warning_; }
    bool NamesNoRule() const { return !info_ && !problem_.View().empty(); }

    void ApplyTo(SomeRules& rules) const;

private:
    const RuleInfo* info_ = nullptr;
    std::optional<RuleValue> value_;
    ShortText problem_;
    ShortText warning_;
};

}  // namespace hli::server
