#include "common/menu/rows.h"

#include <cmath>

#include "common/text/words.h"

namespace hli {

const MenuRow* MenuRows::At(int index) const {
    const bool isInView = index >= first_ && index < std::min(first_ + kInView, count_);
    return isInView ? &inView_[static_cast<std::size_t>(index - first_)] : nullptr;
}

std::string_view MenuRows::NameOf(std::string_view choices, int index) { return ChoiceName(choices, index); }

MenuInput::Kind MenuRows::Add(const MenuRow& row, MenuRow::Kind kind) {
    const int index = count_++;
    if (index >= first_ && index < first_ + kInView)
        (inView_[static_cast<std::size_t>(index - first_)] = row).kind = kind;
    return index == chosen_ ? input_.kind : MenuInput::None;
}

// A value that was typed may lie beyond the slider's ends, and then comes back a step at a time.
double MenuRows::Slid(const SliderRange& range, double now) const {
    const double wanted = input_.kind == MenuInput::Point  ? range.min + input_.share * (range.max - range.min)
                          : input_.kind == MenuInput::Less ? now - range.step
                                                           : now + range.step;
    return std::clamp(std::round(wanted / range.step) * range.step, std::min(range.min, now), std::max(range.max, now));
}

}  // namespace hli
