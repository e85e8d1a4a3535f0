#include "server/core/rule_change.h"

#include "common/text/words.h"

namespace hli::server {

ShortText JoinedWords(std::string_view words) {
    ShortText joined = ShortText() << TakeWord(words);
    while (!Trimmed(words).empty())
        joined << ' ' << TakeWord(words);
    return joined;
}

RuleChange::RuleChange(std::string_view words) {
    const std::string_view name = TakeWord(words);
    const ShortText text = JoinedWords(words);
    if (SameIgnoringCase(name, kLift) && text.View().empty())
        return;
    info_ = FindRule(name);
    if (!info_) {
        problem_ << "there is no setting \"" << name << '"';
    } else if (!SameIgnoringCase(text.View(), kLift)) {
        value_ = ParseRule(*info_, text.View());
        warning_ = RuleRangeWarning(*info_, text.View());
        if (!value_)
            problem_ = RuleProblem(*info_, text.View()) << ", or " << kLift;
    }
}

void RuleChange::ApplyTo(SomeRules& rules) const {
    if (!info_)
        rules = {};
    else if (value_)
        rules.Set(info_->id, *value_);
    else
        rules.Clear(info_->id);
}

}  // namespace hli::server
