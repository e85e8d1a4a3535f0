#include "tools/play/hud.h"

#include <cstdio>
#include <glm/geometric.hpp>

#include "common/input/buttons.h"
#include "tools/play/cvar_values.h"
#include "tools/play/widgets.h"

namespace hli::play {
namespace {

constexpr float kMargin = 12;
constexpr float kValueStart = 80;
constexpr ImU32 kOutline = IM_COL32(0, 0, 0, 120);

// A window that fits its contents. The anchor is a share of the view: 0, 0 is the top left corner.
class Overlay {
public:
    Overlay(const char* name, ImVec2 view, ImVec2 anchor) {
        ImGui::SetNextWindowPos(
            {kMargin + anchor.x * (view.x - 2 * kMargin), kMargin + anchor.y * (view.y - 2 * kMargin)},
            ImGuiCond_Always, anchor);
        ImGui::SetNextWindowBgAlpha(0.78F);
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {10, 2});
        ImGui::Begin(name, nullptr,
                     ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_AlwaysAutoResize |
                         ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoBringToFrontOnFocus);
    }
    Overlay(const Overlay&) = delete;
    Overlay& operator=(const Overlay&) = delete;
    ~Overlay() {
        ImGui::End();
        ImGui::PopStyleVar();
    }
};

void ChoiceRow(const char* name, std::string_view choices, int chosen) {
    Label(name);
    for (int choice = 0; !ChoiceName(choices, choice).empty(); ++choice) {
        ImGui::SameLine(choice == 0 ? kValueStart : 0);
        Label(ChoiceName(choices, choice), choice == chosen ? kAccent : kFaint);
    }
}

std::string SecondsText(double seconds) {
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "%.2f s", seconds);
    return text.data();
}

}  // namespace

void Hud::DrawState(const ClientControls& controls, std::string_view status) const {
    DrawClientsHud();
    DrawCrosshair();
    DrawChoices(status);
    DrawAxes(controls);
}

// The instruments and the prompts, as a game shows them.
void Hud::DrawClientsHud() const {
    ImDrawList& draw = *ImGui::GetBackgroundDrawList();
    const auto at = [](int x, int y) { return ImVec2{static_cast<float>(x), static_cast<float>(y)}; };
    for (const auto& [x, y, width, height, colour] :
         host_.DrawHud(static_cast<int>(size_.x), static_cast<int>(size_.y)).drawn)
        draw.AddRectFilled(at(x, y), at(x + width, y + height), IM_COL32(colour[0], colour[1], colour[2], colour[3]));
}

void Hud::DrawChoices(std::string_view status) const {
    const Overlay overlay("choices", size_, {0, 0});
    ChoiceRow("Mode", InfoOf(Setting::Mode).unit, static_cast<int>(ModeIn(host_)));
    ChoiceRow("Camera", InfoOf(Setting::Camera).unit, ChoiceOf(host_.console, Setting::Camera));
    if (ModeIn(host_) == Mode::Flight)
        ChoiceRow("Craft", InfoOf(Rule::Craft).unit, static_cast<int>(host_.RulesInForce().Flies()));
    if (!status.empty())
        Label(status, kAlarm);
}

// The menu has room for all of them.
void Hud::DrawAxes(const ClientControls& controls) const {
    constexpr int kMostAxes = 7;
    constexpr float kBarWidth = 70;
    const bool flies = ModeIn(host_) == Mode::Flight;
    std::optional<Overlay> overlay;
    int shown = 0;
    for (const hli_binding& axis : controls.Bindings()) {
        if (!IsAxisInUse(axis, flies) || axis.shift || ++shown > kMostAxes)
            continue;
        if (!overlay)
            overlay.emplace("axes", size_, ImVec2{1, 1});
        Label(controls.LabelOf(axis.action), kFaint);
        ImGui::SameLine(kValueStart + kMargin);
        Bar(axis.value, axis.action == HLI_ACTION_THROTTLE ? BarFrom::Left : BarFrom::Middle, kBarWidth);
    }
}

// There is nothing to shoot, so it is the crosshair that shows a trigger at work.
void Hud::DrawCrosshair() const {
    const auto camera = ChoiceOf<CameraKind>(host_.console, Setting::Camera);
    const bool flies = ModeIn(host_) == Mode::Flight;
    const bool fires = (host_.LastCommand().buttons & (Bits(Button::Attack) | Bits(Button::Attack2))) != 0;
    if (!fires && camera != CameraKind::First && !(camera == CameraKind::Chase && flies))
        return;
    const float radius = fires ? 12 : 4;
    ImDrawList& draw = *ImGui::GetBackgroundDrawList();
    draw.AddCircle({size_.x / 2, size_.y / 2}, radius, kOutline, 0, 4);
    draw.AddCircle({size_.x / 2, size_.y / 2}, radius, fires ? kAccent : kBright, 0, fires ? 2 : 1);
}

void Hud::DrawTimeTrial(const TimeTrial& trial, const glm::mat4& worldToClip) const {
    using gamedata::airfield::kGates;
    const GateRun& run = trial.Run();
    DrawPointer(worldToClip * glm::vec4(kGates.at(run.NextGate()).centre, 1));

    const Overlay overlay("trial", size_, {0, 0.2F});
    if (run.IsRunning())
        Label("Gate " + std::to_string(run.NextGate() + 1) + " of " + std::to_string(kGates.size()) + ", " +
              SecondsText(run.Seconds()));
    else if (const auto& latest = trial.Latest())
        Label((latest->isBest ? "A new best time: " : "Finished in ") + SecondsText(latest->seconds), kAccent);
    else
        Label("The first gate starts the clock");
    if (const auto best = trial.Best())
        Label("Best: " + SecondsText(*best), kFaint);
}

// A diamond on a place that is in view, and otherwise an arrowhead that points the way to it.
void Hud::DrawPointer(const glm::vec4& clip) const {
    constexpr float kSize = 11;
    const glm::vec2 half{size_.x / 2, size_.y / 2};
    const glm::vec2 away = glm::vec2{clip.x, -clip.y} * half;
    ImDrawList& draw = *ImGui::GetBackgroundDrawList();
    const auto point = [&](glm::vec2 fromCentre) { return ImVec2{half.x + fromCentre.x, half.y + fromCentre.y}; };
    if (std::max(std::abs(clip.x), std::abs(clip.y)) < clip.w) {
        draw.AddNgon(point(away / clip.w), kSize, kOutline, 4, 5);
        draw.AddNgon(point(away / clip.w), kSize, kAccent, 4, 2.5F);
        return;
    }
    const glm::vec2 out = glm::length(away) > 0 ? glm::normalize(away) : glm::vec2{0, 1};
    const glm::vec2 base = out * std::min(half.x, half.y) * 0.6F;
    const glm::vec2 side = glm::vec2{out.y, -out.x} * kSize;
    draw.AddTriangle(point(base + out * 2.0F * kSize), point(base - side), point(base + side), kOutline, 4);
    draw.AddTriangleFilled(point(base + out * 2.0F * kSize), point(base - side), point(base + side), kAccent);
}

void Hud::DrawKeys(const std::vector<KeyHelp>& keys) const {
    float meaningStart = 0;
    for (const KeyHelp& help : keys)
        meaningStart = std::max(meaningStart, ImGui::CalcTextSize(help.keys.c_str()).x + 2 * kMargin);
    const Overlay overlay("keys", size_, {1, 0});
    for (const KeyHelp& help : keys) {
        Label(help.keys, kAccent);
        ImGui::SameLine(meaningStart);
        Label(help.meaning);
    }
}

void Hud::DrawBanner(std::string_view text) const {
    const Overlay overlay("banner", size_, {0.5F, 0.35F});
    Label(text);
}

void Hud::DrawNotices(const ConsoleLog& log) const {
    constexpr int kMostShown = 4;
    const auto& lines = log.Lines();
    auto first = lines.end();
    while (first != lines.begin() && lines.end() - first < kMostShown && std::prev(first)->IsRecent())
        --first;
    if (first == lines.end())
        return;

    const Overlay overlay("notices", size_, {0, 0.4F});
    ImGui::PushTextWrapPos(size_.x * 0.4F);
    for (; first != lines.end(); ++first)
        Label(first->text, first->isError ? kAlarm : kBright);
    ImGui::PopTextWrapPos();
}

}  // namespace hli::play
