// What the sandbox draws over the view. None of it takes input.
#pragma once

#include <imgui.h>

#include <glm/ext/matrix_float4x4.hpp>

#include "tools/host/host.h"
#include "tools/play/client_controls.h"
#include "tools/play/console_log.h"
#include "tools/play/time_trial.h"

namespace hli::play {

struct KeyHelp {
    std::string keys;
    std::string meaning;
};

class Hud {
public:
    // The view has the window's top left corner.
    Hud(Host& host, ImVec2 viewSize) : host_(host), size_(viewSize) {}

    // The mode and a status, the crosshair, and the live axes.
    void DrawState(const ClientControls& controls, std::string_view status) const;
    // The clock, and a pointer to the next gate.
    void DrawTimeTrial(const TimeTrial& trial, const glm::mat4& worldToClip) const;

    void DrawKeys(const std::vector<KeyHelp>& keys) const;
    void DrawBanner(std::string_view text) const;
    // The console's latest lines, for a few seconds.
    void DrawNotices(const ConsoleLog& log) const;

private:
    void DrawChoices(std::string_view status) const;
    void DrawAxes(const ClientControls& controls) const;
    void DrawCrosshair() const;
    void DrawClientsHud() const;
    void DrawPointer(const glm::vec4& clip) const;

    Host& host_;
    ImVec2 size_;
};

}  // namespace hli::play
