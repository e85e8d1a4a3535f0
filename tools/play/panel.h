// The controls panel, which stands beside the view so that it covers none of it.
#pragma once

#include "tools/play/axes_page.h"
#include "tools/play/buttons_page.h"
#include "tools/play/devices_page.h"
#include "tools/play/feel_page.h"
#include "tools/play/profiles_page.h"

namespace hli::play {

class Panel : PanelPage {
public:
    // It has this much of the window's right side.
    static constexpr float kWidth = 500;

    using PanelPage::PanelPage;

    // False if the player closes it.
    bool Draw();

private:
    void DrawPages(float height);
    void DrawFooter();

    AxesPage axes_{sandbox_};
    ButtonsPage buttons_{sandbox_};
    DevicesPage devices_{sandbox_};
    FeelPage feel_{sandbox_};
    ProfilesPage profiles_{sandbox_};
};

}  // namespace hli::play
