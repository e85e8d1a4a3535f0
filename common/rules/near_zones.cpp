#include "common/rules/near_zones.h"

#include <utility>

#include "common/text/commands.h"

namespace hli {
namespace {

// A zone is a comma, three of these digits for each of its six limits, and its rules.
constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr int kBase = static_cast<int>(kDigits.size());
constexpr std::array kPlaces{kBase * kBase, kBase, 1};
static_assert(2 * ZoneBox::kFarthest < kBase * kBase * kBase);

void Write(ShortText& text, const std::array<int, 3>& corner) {
    for (const int limit : corner) {
        const int number = std::clamp(limit, -ZoneBox::kFarthest, ZoneBox::kFarthest) + ZoneBox::kFarthest;
        for (const int place : kPlaces)
            text << kDigits[static_cast<std::size_t>(number / place % kBase)];
    }
}

bool Read(std::string_view& text, std::array<int, 3>& corner) {
    for (int& limit : corner) {
        limit = -ZoneBox::kFarthest;
        for (const int place : kPlaces) {
            const std::size_t digit = text.empty() ? std::string_view::npos : kDigits.find(text.front());
            if (digit == std::string_view::npos)
                return false;
            limit += static_cast<int>(digit) * place;
            text.remove_prefix(1);
        }
    }
    return true;
}

}  // namespace

NearZones::NearZones(std::string_view text) : allowed_(text.empty() ? 0 : text.front() - '0') {
    for (std::size_t comma = text.find(','); comma != std::string_view::npos; comma = text.find(',')) {
        text.remove_prefix(comma + 1);
        if (ZoneBox box; Read(text, box.mins) && Read(text, box.maxs))
            Add(box, SomeRules(FirstOf(text, text.find(','))));
    }
}

void NearZones::Add(const ZoneBox& box, const SomeRules& rules) {
    if (count_ < kMost)
        zones_[count_++] = {box, rules};
}

void NearZones::Clear(const SomeRules& these) {
    const std::size_t before = std::exchange(count_, 0);
    for (std::size_t index = 0; index < before; ++index) {
        zones_[index].rules.Clear(these);
        if (!zones_[index].rules.IsEmpty())
            zones_[count_++] = zones_[index];
    }
}

Rules NearZones::At(const Rules& outside, const Vec3& origin, bool isDucked) const {
    if (IsEmpty())
        return outside;
    Rules rules = outside;
    rules.Set(Rule::Allow, allowed_);
    for (std::size_t index = 0; index < count_; ++index) {
        if (zones_[index].box.DepthOf(origin, isDucked) > 0)
            rules = zones_[index].rules.Over(rules);
    }
    // As the wire has it.
    rules.Set(Rule::Allow, rules.HookedModes());
    return rules;
}

ShortText NearZones::Text(const Rules& outside) const {
    ShortText text;
    if (!IsEmpty())
        text << static_cast<int>(outside[Rule::Allow]);
    for (std::size_t index = 0; index < count_; ++index) {
        Write(text << ',', zones_[index].box.mins);
        Write(text, zones_[index].box.maxs);
        text << zones_[index].rules.Text().View();
    }
    return text;
}

}  // namespace hli
