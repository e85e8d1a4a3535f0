// What hli_draw_hud shows.
#pragma once

#include <glm/ext/vector_double2.hpp>
#include <optional>

#include "common/hud/canvas.h"
#include "common/math/rotation.h"

namespace hli {

struct Readings {
    Quat view = kNoRotation;
    double throttle = 0;
    double speed = 0;
    bool isStalled = false;
    std::optional<glm::dvec2> mouseStick;  // right and down, from -1 to 1
};

void DrawInstruments(const Canvas& canvas, const Readings& readings);
// A mark where the aim is in a picture that the head has turned, or at the edge that is nearest to it.
void DrawAim(const Canvas& canvas, const Quat& aim, const Quat& picture);
// A state that the picture itself does not show.
void DrawLabel(const Canvas& canvas, std::string_view label);
void DrawPrompt(const Canvas& canvas, std::string_view prompt, std::string_view keys);

}  // namespace hli
