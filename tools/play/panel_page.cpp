#include "tools/play/panel_page.h"

#include "tools/play/widgets.h"

namespace hli::play {

bool PanelPage::Check(const char* refusal) const {
    if (refusal)
        sandbox_.Log().Add(refusal, true);
    return !refusal;
}

bool PanelPage::EditCondition(int& when, int& shift, bool offersUsual) {
    constexpr float kWidth = 140;
    const std::string choices =
        std::string("in every mode|in flight|on foot") + (offersUsual ? "|as the device is" : "");
    const bool isWhenChanged = Choice("##when", when, choices, kWidth);
    Hint(std::string("On foot is the standard and wall modes.") +
         (offersUsual ? " As the device is: in flight if the device is used only there, and otherwise in every mode."
                      : ""));
    ImGui::SameLine();
    const bool isShiftChanged = Tick("with shift", shift);
    Hint("Only while the button with the job \"Shift\" is held. It then takes the place of the control's plain job.");
    return isWhenChanged || isShiftChanged;
}

std::string PanelPage::ConditionText(const hli_binding& binding) {
    const std::string when = binding.when == HLI_WHEN_FLIGHT ? "in flight"
                             : binding.when == HLI_WHEN_FOOT ? "on foot"
                                                             : "";
    return binding.shift ? when + (when.empty() ? "with shift" : ", with shift") : when;
}

}  // namespace hli::play
