#include "common/movement/hook_terms.h"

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

}  // namespace

HookTerms TermsIn(const char* physInfo) {
    const ShortText allowedModes = ValueIn(physInfo, kAllowedModesKey);
    HookTerms terms;
    terms.rules = FromPhysInfo(allowedModes.CString(), ValueIn(physInfo, kRulesKey).CString());
    terms.hasRules = WireVersionOf(allowedModes.CString()) > 1 && terms.rules != Rules();
    if (HoldsBody(allowedModes.CString()))
        terms.heldOn = ParseSurface(ValueIn(physInfo, kSurfaceKey).CString()).value_or(kUp);
    terms.longJump = ValueIn(physInfo, "slj").View() == "1";
    return terms;
}

const HookTerms& KeptTerms::In(const char* physInfo) {
    if (std::strcmp(physInfo_.data(), physInfo) != 0) {
        const std::size_t length = std::min(std::strlen(physInfo), physInfo_.size() - 1);
        std::memcpy(physInfo_.data(), physInfo, length);
        physInfo_[length] = '\0';
        terms_ = TermsIn(physInfo_.data());
    }
    return terms_;
}

}  // namespace hli
