#include "tools/play/hud.h"

#include "tools/play/attitude_indicator.h"
#include "tools/play/cvar_values.h"
#include "tools/play/widgets.h"

namespace hli::play {
namespace {

constexpr float kMargin = 12;
constexpr float kBarStart = 68;
constexpr float kBarWidth = 84;

// A window that fits its contents. The anchor is a share of the screen: 0, 0 is the top left corner.
class Overlay {
public:
    Overlay(const char* name, ImVec2 anchor) {
        const ImVec2 screen = ImGui::GetIO().DisplaySize;
        ImGui::SetNextWindowPos(
            {kMargin + anchor.x * (screen.x - 2 * kMargin), kMargin + anchor.y * (screen.y - 2 * kMargin)},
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

void DrawChoices(Console& console, Setting setting) {
    const SettingInfo& info = InfoOf(setting);
    for (int choice = 0; choice <= static_cast<int>(info.max); ++choice) {
        if (choice > 0)
            ImGui::SameLine();
        Label(ChoiceName(info.unit, choice), choice == ChoiceOf(console, setting) ? kAccent : kFaint);
    }
}

void DrawMode(Console& console, std::string_view status) {
    const Overlay overlay("mode", {0, 0});
    for (const auto& [name, setting] : {std::pair{"Mode", Setting::Mode}, std::pair{"Camera", Setting::Camera}}) {
        Label(name);
        ImGui::SameLine(kBarStart + kMargin);
        DrawChoices(console, setting);
    }
    if (!status.empty())
        Label(status, kAlarm);
}

void LabelledBar(std::string_view name, double value, BarFrom from) {
    Label(name, kFaint);
    ImGui::SameLine(kBarStart);
    Bar(value, from, kBarWidth);
}

void Reading(std::string_view name, double value) {
    Label(name, kFaint);
    ImGui::SameLine(kBarStart);
    Label(std::to_string(std::lround(value)));
}

void DrawFlightData(Host& host) {
    const Overlay overlay("flight", {0, 1});
    const abi::UserCmd& command = host.LastCommand();
    const Angles angles = LoadAngles(command.viewAngles.data());
    AttitudeIndicator(angles, 54);
    ImGui::SameLine(0, kMargin);

    ImGui::BeginGroup();
    const double fullSpeed =
        ValueOf(host.console, command.forwardMove < 0 ? Setting::BackSpeed : Setting::ForwardSpeed);
    LabelledBar("throttle", fullSpeed != 0 ? std::abs(command.forwardMove / fullSpeed) : 0, BarFrom::Left);
    if (host.Map()) {
        Reading("speed", glm::length(host.Map()->Player().body.velocity));
        Reading("height", host.Map()->Player().body.origin.z);
    }
    Reading("pitch", angles.pitch);
    Reading("yaw", angles.yaw);
    Reading("roll", angles.roll);
    ImGui::EndGroup();
}

std::string AxisName(const std::vector<Route>& routes, int slot, int axis) {
    for (const Route& route : routes) {
        if (route.slot == slot && route.use.axis == axis)
            return std::string(ChoiceName(kActionNames, static_cast<int>(route.use.action)));
    }
    return "axis " + std::to_string(axis);
}

// The panel has room for all of them.
void DrawAxes(const Sticks& sticks, Mode mode) {
    constexpr int kMostDevices = 3;
    constexpr int kMostAxes = 6;
    constexpr std::size_t kLongestName = 22;
    const Overlay overlay("axes", {1, 1});
    if (sticks.Devices().PresentCount() == 0)
        Label("No stick or gamepad", kFaint);

    int shown = 0;
    for (const int slot : sticks.Devices()) {
        const Device& device = sticks.Devices()[slot];
        if (!device.IsPresent() || shown == kMostDevices)
            continue;
        if (shown++ > 0)
            ImGui::SameLine();
        ImGui::BeginGroup();
        Label(device.info.name.substr(0, kLongestName));
        for (int axis = 0; axis < std::min(device.info.axisCount, kMostAxes); ++axis)
            LabelledBar(AxisName(sticks.Routes(mode), slot, axis), AxisPosition(device, axis), BarFrom::Middle);
        ImGui::EndGroup();
    }
}

void DrawCrosshair() {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImDrawList& draw = *ImGui::GetBackgroundDrawList();
    draw.AddCircle({screen.x / 2, screen.y / 2}, 4, IM_COL32(0, 0, 0, 120), 0, 3);
    draw.AddCircle({screen.x / 2, screen.y / 2}, 4, kBright);
}

}  // namespace

void DrawInstruments(Host& host, const Sticks& sticks, std::string_view status) {
    const auto mode = ChoiceOf<Mode>(host.console, Setting::Mode);
    const auto camera = ChoiceOf<CameraKind>(host.console, Setting::Camera);
    if (camera == CameraKind::First || (camera == CameraKind::Chase && mode == Mode::Flight))
        DrawCrosshair();
    DrawMode(host.console, status);
    DrawFlightData(host);
    DrawAxes(sticks, mode);
}

void DrawKeys(const std::vector<KeyHelp>& keys) {
    constexpr float kMeaningStart = 104;
    const Overlay overlay("keys", {1, 0});
    for (const KeyHelp& help : keys) {
        Label(help.keys, kAccent);
        ImGui::SameLine(kMeaningStart);
        Label(help.meaning);
    }
}

void DrawBanner(std::string_view text) {
    const Overlay overlay("banner", {0.5F, 0.35F});
    Label(text);
}

void DrawNotices(const ConsoleLog& log) {
    constexpr double kSecondsShown = 5;
    constexpr int kMostShown = 4;
    const auto& lines = log.Lines();
    auto first = lines.end();
    while (first != lines.begin() && lines.end() - first < kMostShown && std::prev(first)->age < kSecondsShown)
        --first;
    if (first == lines.end())
        return;

    const Overlay overlay("notices", {0, 0.25F});
    ImGui::PushTextWrapPos(ImGui::GetIO().DisplaySize.x / 2);
    for (; first != lines.end(); ++first)
        Label(first->text, first->isError ? kAlarm : kBright);
    ImGui::PopTextWrapPos();
}

}  // namespace hli::play
