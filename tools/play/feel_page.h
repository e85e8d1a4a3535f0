// The panel's page for rates, the mouse, the camera and trim.
#pragma once

#include "tools/play/panel_page.h"

namespace hli::play {

class FeelPage : PanelPage {
public:
    using PanelPage::PanelPage;

    void Draw();

private:
    void DrawSetting(const hli_feel& feel);
    void DrawTrim();
};

}  // namespace hli::play
