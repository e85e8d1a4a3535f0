// The panel's page for the jobs of buttons, hats and zones.
#pragma once

#include "tools/play/button_jobs.h"
#include "tools/play/panel_page.h"

namespace hli::play {

class ButtonsPage : PanelPage {
public:
    explicit ButtonsPage(Sandbox& sandbox) : PanelPage(sandbox) { SetText(draft_.command, "+attack"); }

    void Draw();

private:
    void DrawCommand();
    void DrawNewZone(const std::vector<hli_device>& devices);
    void DrawJob(const Job& job, const hli_device* device, int row);
    void DrawZoneEnds(const hli_binding& zone, int row);

    // The command and the condition of the next binding.
    hli_binding draft_ = Sized<hli_binding>();

    // While a zone's slider is held, these are ahead of the client's binding.
    int draggedRow_ = -1;
    std::array<float, 2> draggedPercents_{};
};

}  // namespace hli::play
