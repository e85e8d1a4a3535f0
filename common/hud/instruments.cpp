#include "common/hud/instruments.h"

#include <array>

#include "common/rules/short_text.h"

namespace hli {

namespace {

constexpr int kBallRadius = 21;

int Dots(double value) { return static_cast<int>(std::lround(value)); }

// Sky and ground as the pilot would see them through a wide lens, with the wings across the middle.
void DrawAttitude(const Canvas& canvas, int centreX, int centreY, const Quat& view) {
    constexpr Colour kSky{70, 140, 220, 220};
    constexpr Colour kGround{140, 90, 45, 220};
    const Vec3 up = glm::conjugate(view) * kUp;
    for (int y = -kBallRadius; y <= kBallRadius; ++y) {
        const int half = Dots(std::sqrt((kBallRadius + 0.5) * (kBallRadius + 0.5) - y * y) - 0.5);
        const auto isSky = [&](int x) { return up.x * kBallRadius - up.y * x - up.z * y > 0; };
        int split = -half;
        while (split <= half && isSky(split) == isSky(-half))
            ++split;
        canvas.Fill(centreX - half, centreY + y, split + half, 1, isSky(-half) ? kSky : kGround);
        canvas.Fill(centreX + split, centreY + y, half + 1 - split, 1, isSky(-half) ? kGround : kSky);
    }
    canvas.Fill(centreX - 14, centreY, 10, 1, kPaleInk);
    canvas.Fill(centreX + 5, centreY, 10, 1, kPaleInk);
    canvas.Fill(centreX, centreY - 2, 1, 3, kPaleInk);
}

void DrawMouseStick(const Canvas& canvas, const glm::dvec2& stick) {
    constexpr int kReach = 30;
    const int x = canvas.Width() / 2;
    const int y = canvas.Height() / 2;
    canvas.Frame(x - kReach - 2, y - kReach - 2, 2 * kReach + 5, 2 * kReach + 5, {255, 255, 255, 60});
    canvas.Frame(x + Dots(stick.x * kReach) - 2, y + Dots(stick.y * kReach) - 2, 5, 5, kInk);
}

}  // namespace

// At the bottom in the middle, above the line where Half-Life's own HUD has its numbers.
void DrawInstruments(const Canvas& canvas, const Readings& readings) {
    constexpr int kToSide = 45;
    constexpr int kBarWidth = 34;
    const int x = canvas.Width() / 2;
    const int y = canvas.Height() - kBallRadius - 26;
    canvas.Fill(x - 68, y - kBallRadius - 2, 137, 2 * kBallRadius + 5, {0, 0, 0, 110});
    DrawAttitude(canvas, x, y, readings.view);

    const double throttle = std::clamp(readings.throttle, 0.0, 1.0);
    canvas.Text(x - kToSide, y - 14, "THRUST", kPaleInk);
    canvas.Text(x - kToSide, y - 3, (ShortText() << Dots(throttle * 100) << '%').View(), kInk);
    canvas.Frame(x - kToSide - kBarWidth / 2, y + 8, kBarWidth + 2, 6, kPaleInk);
    canvas.Fill(x - kToSide - kBarWidth / 2 + 1, y + 9, Dots(throttle * kBarWidth), 4, kInk);

    canvas.Text(x + kToSide, y - 14, "SPEED", kPaleInk);
    canvas.Text(x + kToSide, y - 3, (ShortText() << Dots(readings.speed < 99999 ? readings.speed : 99999)).View(),
                kInk);
    if (readings.isStalled)
        canvas.Text(x + kToSide, y + 8, "STALL", kWarningInk);
    if (readings.mouseStick)
        DrawMouseStick(canvas, *readings.mouseStick);
}

void DrawAim(const Canvas& canvas, const Quat& aim, const Quat& picture) {
    // The game's usual 90 degrees across a 4:3 picture.
    constexpr double kHalfHeightAtUnitDepth = 0.75;
    constexpr int kSize = 4;
    const Vec3 seen = glm::conjugate(picture) * (aim * kForward);
    const glm::dvec2 half{canvas.Width() / 2.0, canvas.Height() / 2.0};
    const glm::dvec2 away = glm::dvec2{-seen.y, -seen.z} * (half.y / kHalfHeightAtUnitDepth);
    const double depthAtEdge =
        std::max(std::abs(away.x) / (half.x - 2 * kSize), std::abs(away.y) / (half.y - 2 * kSize));
    const glm::dvec2 place = half + away / std::max({seen.x, depthAtEdge, 1e-9});
    canvas.Frame(Dots(place.x) - kSize, Dots(place.y) - kSize, 2 * kSize + 1, 2 * kSize + 1,
                 seen.x > depthAtEdge ? kInk : kWarningInk);
    canvas.Fill(Dots(place.x), Dots(place.y), 1, 1, kInk);
}

void DrawLabel(const Canvas& canvas, std::string_view label) {
    constexpr int kTop = 14;
    const int width = static_cast<int>(label.size()) * Canvas::kLetterWidth + 8;
    canvas.Fill((canvas.Width() - width) / 2, kTop - 3, width, Canvas::kLineHeight + 3, {0, 0, 0, 170});
    canvas.Text(canvas.Width() / 2, kTop, label, kInk);
}

void DrawPrompt(const Canvas& canvas, std::string_view prompt, std::string_view keys) {
    constexpr std::size_t kLettersInLine = 46;
    constexpr int kWidth = static_cast<int>(kLettersInLine) * Canvas::kLetterWidth + 16;
    std::array<std::string_view, 8> lines;
    std::size_t count = 0;
    while (!prompt.empty() && count < 5)
        lines[count++] = TakeLine(prompt, kLettersInLine);
    const std::size_t firstOfKeys = ++count;
    while (!keys.empty() && count < lines.size())
        lines[count++] = TakeLine(keys, kLettersInLine);

    const int x = canvas.Width() / 2;
    const int top = canvas.Height() / 5;
    canvas.Fill(x - kWidth / 2, top - 8, kWidth, static_cast<int>(count) * Canvas::kLineHeight + 13, {0, 0, 0, 200});
    for (std::size_t line = 0; line < count; ++line)
        canvas.Text(x, top + static_cast<int>(line) * Canvas::kLineHeight, lines[line],
                    line < firstOfKeys ? kInk : kPaleInk);
}

}  // namespace hli
