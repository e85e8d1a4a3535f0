// The panel's page for learning axes and tuning their curves.
#pragma once

#include "tools/play/panel_page.h"

namespace hli::play {

class AxesPage : PanelPage {
public:
    using PanelPage::PanelPage;

    void Draw();

private:
    void DrawAction(int action, const std::vector<hli_binding>& axes, const std::vector<hli_device>& devices);
    void DrawEditor(const hli_binding& saved, const hli_device* device);
    void DrawCurve(const hli_device* device) const;
    bool IsChosen(const hli_binding& axis) const;

    int learnsWhen_ = HLI_WHEN_USUAL;
    int learnsShift_ = 0;

    // While a slider is held, this is ahead of the client's binding.
    hli_binding chosen_{};
    bool isDragging_ = false;
};

}  // namespace hli::play
