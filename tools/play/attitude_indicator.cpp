#include "tools/play/attitude_indicator.h"

#include <algorithm>
#include <array>

#include "tools/play/widgets.h"

namespace hli::play {
namespace {

constexpr ImU32 kSky = IM_COL32(62, 134, 214, 255);
constexpr ImU32 kGround = IM_COL32(136, 92, 52, 255);
constexpr double kDegreesToRim = 50;

// A unit disc on the screen, with y up, turned against the roll as the world is.
struct Dial {
    ImVec2 centre;
    float radius;
    double rollDegrees;

    ImVec2 At(double x, double y) const {
        const double sine = std::sin(glm::radians(rollDegrees));
        const double cosine = std::cos(glm::radians(rollDegrees));
        return {centre.x + radius * static_cast<float>(x * cosine - y * sine),
                centre.y - radius * static_cast<float>(x * sine + y * cosine)};
    }
};

void DrawGround(ImDrawList& draw, const Dial& dial, double horizon) {
    constexpr int kSteps = 32;
    if (horizon <= -1)
        return;
    const double halfArc = std::acos(-std::min(horizon, 0.999));
    for (int step = 0; step <= kSteps; ++step) {
        const double angle = halfArc * (1 - 2.0 * step / kSteps);
        draw.PathLineTo(dial.At(std::sin(angle), -std::cos(angle)));
    }
    draw.PathFillConvex(kGround);
}

void DrawLadder(ImDrawList& draw, const Dial& dial, double horizon) {
    for (int degrees = -90; degrees <= 90; degrees += 15) {
        const double y = horizon + degrees / kDegreesToRim;
        if (std::abs(y) >= 1)
            continue;
        const double half = std::min(degrees == 0 ? 1 : degrees % 30 == 0 ? 0.3 : 0.14, std::sqrt(1 - y * y));
        draw.AddLine(dial.At(-half, y), dial.At(half, y), kBright, degrees == 0 ? 2.0F : 1.0F);
    }
    draw.AddTriangleFilled(dial.At(0, 1), dial.At(0.09, 0.82), dial.At(-0.09, 0.82), kBright);
}

void DrawWings(ImDrawList& draw, const Dial& fixed) {
    const std::array wings{fixed.At(-0.6, 0),    fixed.At(-0.2, 0), fixed.At(-0.1, -0.12), fixed.At(0, 0),
                           fixed.At(0.1, -0.12), fixed.At(0.2, 0),  fixed.At(0.6, 0)};
    draw.AddPolyline(wings.data(), static_cast<int>(wings.size()), kAccent, ImDrawFlags_None, 3);
}

}  // namespace

void AttitudeIndicator(const Angles& angles, float radius) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::Dummy({2 * radius, 2 * radius});

    const Dial dial{{corner.x + radius, corner.y + radius}, radius, angles.roll};
    const double horizon = angles.pitch / kDegreesToRim;
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.AddCircleFilled(dial.centre, radius, kSky);
    DrawGround(draw, dial, horizon);
    DrawLadder(draw, dial, horizon);
    DrawWings(draw, {dial.centre, radius, 0});
    draw.AddCircle(dial.centre, radius, kBright, 0, 1.5F);
}

}  // namespace hli::play
