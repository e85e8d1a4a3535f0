#include "common/pose/sequences.h"

#include <algorithm>

#include "common/pose/attitude_wire.h"
#include "common/text/words.h"

namespace hli {
namespace {

// substr can throw, and a server would then need a newer C++ runtime.
std::string_view After(std::string_view text, std::string_view start) {
    text.remove_prefix(start.size());
    return text;
}

}  // namespace

Sequences::Sequences(const void* model) {
    if (const auto* header = static_cast<const abi::StudioHeader*>(model)) {
        first_ = reinterpret_cast<const abi::StudioSequence*>(static_cast<const char*>(model) + header->sequenceOffset);
        count_ = header->sequenceCount;
    }
}

std::string_view Sequences::NameOf(const abi::StudioSequence& sequence) {
    const std::string_view whole(sequence.name.data(), sequence.name.size());
    return whole.substr(0, whole.find('\0'));
}

std::optional<int> Sequences::Crouched(int sequence) const {
    constexpr std::string_view kStanding = "ref_";
    constexpr std::string_view kCrouched = "crouch_";
    const std::string_view name = Has(sequence) ? NameOf(first_[sequence]) : "";
    for (int other = 0; other < count_; ++other) {
        const std::string_view candidate = NameOf(first_[other]);
        // In the air the SDKs give the whole body a jump, which has no counterpart.
        const bool fits =
            StartsWith(name, kStanding)
                ? StartsWith(candidate, kCrouched) && After(candidate, kCrouched) == After(name, kStanding)
                : first_[other].activity == static_cast<int>(abi::Activity::CrouchIdle);
        if (fits)
            return other;
    }
    return std::nullopt;
}

int Sequences::CrouchedGait(int gait) const {
    const auto activity = static_cast<abi::Activity>(Has(gait) ? first_[gait].activity : 0);
    const bool moves = activity == abi::Activity::Walk || activity == abi::Activity::Run;
    const auto wanted = static_cast<int>(moves ? abi::Activity::Crawl : abi::Activity::CrouchIdle);
    const auto* found =
        std::find_if(first_, first_ + count_, [&](const auto& other) { return other.activity == wanted; });
    return gait == 0 || found == first_ + count_ ? gait : static_cast<int>(found - first_);
}

Sequences::Aim Sequences::AimOf(int sequence, double viewPitch) const {
    constexpr double kWholeBlend = 255;
    const double lowest = Has(sequence) ? first_[sequence].blendStart[0] : 0;
    const double highest = Has(sequence) ? first_[sequence].blendEnd[0] : 0;
    const double bent = std::max(lowest, std::min(-viewPitch, highest));
    const double share = highest > lowest ? (bent - lowest) / (highest - lowest) : 0.5;
    return {static_cast<std::uint8_t>(share * kWholeBlend), (-viewPitch - bent) / kViewPitchPerModelPitch};
}

}  // namespace hli
