// The panel's page for saving, loading and bringing back whole sets of controls.
#pragma once

#include "tools/play/panel_page.h"

namespace hli::play {

class ProfilesPage : PanelPage {
public:
    using PanelPage::PanelPage;

    void Draw();

private:
    std::array<char, HLI_NAME_SIZE> typedName_{};
    Words names_;
    int lastDrawnFrame_ = -1;
};

}  // namespace hli::play
