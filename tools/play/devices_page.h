// The panel's page for each device's live values, calibration and layout.
#pragma once

#include "tools/play/panel_page.h"

namespace hli::play {

class DevicesPage : PanelPage {
public:
    using PanelPage::PanelPage;

    void Draw();

private:
    void DrawOptions(const hli_device& device, bool hasTwin);
    void DrawAxis(const hli_device& device, int deviceIndex, int axis);
    void DrawCalibration(const hli_device& device, int axis, bool isCalibrated);

    // That of the axis whose calibration is open.
    hli_calibration draft_{};
};

}  // namespace hli::play
