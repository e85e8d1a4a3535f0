#include "tools/play/panel.h"

#include "common/input/buttons.h"
#include "common/text/numbers.h"
#include "tools/play/cvar_values.h"
#include "tools/play/widgets.h"

namespace hli::play {
namespace {

const ImVec2 kUsualSize{780, 450};
constexpr float kFieldWidth = 240;

struct FeelSlider {
    Setting setting;
    float least;
    float most;
};

constexpr FeelSlider kFeelSliders[] = {{Setting::Sensitivity, 0.1F, 20}, {Setting::RollSpeed, 10, 400},
                                       {Setting::PitchSpeed, 10, 400},   {Setting::YawSpeed, 10, 400},
                                       {Setting::Inertia, 0, 2},         {Setting::AutoLevel, 0, 180},
                                       {Setting::WallEase, 0, 2},        {Setting::CameraLag, 0, 1}};

void HelpOnHover(const SettingInfo& info) {
    if (ImGui::IsItemHovered())
        ImGui::SetTooltip("%s (%s)", info.help, std::string(info.unit).c_str());
}

std::string PressedText(const Device& device) {
    std::string text = "Pressed:";
    for (int button = 0; button < device.info.buttonCount; ++button)
        text += device.controls.IsDown(button) ? "  button " + std::to_string(button) : "";
    for (int hat = 0; hat < device.info.hatCount; ++hat) {
        for (int direction = 0; !ChoiceName(kHatDirections, direction).empty(); ++direction) {
            if (device.controls.IsPushed(hat, direction))
                text += "  hat " + std::to_string(hat) + ' ' + std::string(ChoiceName(kHatDirections, direction));
        }
    }
    return text;
}

}  // namespace

bool Panel::Draw() {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({screen.x / 2, screen.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::min(kUsualSize.x, screen.x), std::min(kUsualSize.y, screen.y)});
    bool isOpen = true;
    ImGui::Begin("Controls", &isOpen,
                 ImGuiWindowFlags_NoCollapse | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
    Paragraph("Bindings are saved in " + (sandbox_.ModFolder() / "hlinput.cfg").u8string());

    const auto page = [this](const char* name, const std::function<void()>& draw) {
        const bool isShown = ImGui::BeginTabItem(name);
        if (ImGui::IsItemClicked())
            StopLearning();
        if (!isShown)
            return;
        ImGui::BeginChild("page");
        draw();
        ImGui::EndChild();
        ImGui::EndTabItem();
    };
    if (ImGui::BeginTabBar("pages")) {
        page("Axes", [this] { axes_.Draw(); });
        page("Buttons", [this] { DrawButtons(); });
        page("Devices", [this] { DrawDevices(); });
        page("Feel", [this] { DrawFeel(); });
        ImGui::EndTabBar();
    }
    ImGui::End();
    return isOpen;
}

void Panel::StopLearning() {
    axes_.StopLearning();
    beforePress_.reset();
}

void Panel::DrawButtons() {
    DrawButtonLearning();
    ImGui::Separator();
    const Sticks& sticks = sandbox_.TheSticks();
    for (const PressBinding& press : sticks.Bound().presses) {
        ImGui::PushID(press.Line().c_str());
        if (ImGui::SmallButton("Remove"))
            sandbox_.Run(CommandsToRemove(sticks, press));
        ImGui::SameLine();
        Label(press.Line());
        ImGui::PopID();
    }
}

void Panel::DrawButtonLearning() {
    Paragraph("Choose or type a command, click Learn, and press a button or push a hat.");
    ImGui::SetNextItemWidth(kFieldWidth);
    const auto isQuote = [](ImGuiInputTextCallbackData* input) { return static_cast<int>(input->EventChar == '"'); };
    ImGui::InputText("##command", command_.data(), command_.size(), ImGuiInputTextFlags_CallbackCharFilter, isQuote);
    ImGui::SameLine(0, 0);
    if (ImGui::BeginCombo("##commands", nullptr, ImGuiComboFlags_NoPreview | ImGuiComboFlags_PopupAlignLeft)) {
        Words commands{"hli_mode standard", "hli_mode flight", "hli_mode wall"};
        for (const ButtonCommand& command : kButtonCommands)
            commands.push_back(std::string("+") + command.name);
        for (const std::string& command : commands) {
            if (ImGui::Selectable(command.c_str()))
                command_[command.copy(command_.data(), kMaxCommandLength)] = '\0';
        }
        ImGui::EndCombo();
    }

    const Sticks& sticks = sandbox_.TheSticks();
    ImGui::SameLine();
    if (ImGui::Button(beforePress_ ? "Cancel" : "Learn"))
        beforePress_ = beforePress_ ? nullptr : std::make_unique<DeviceSet>(sticks.Devices());
    if (!beforePress_)
        return;
    ImGui::SameLine();
    Label("Press the button now", kAccent);
    if (auto press = NewPress(*beforePress_, sticks.Devices())) {
        press->command = command_.data();
        sandbox_.Run(CommandsToLearn(sticks, *press));
        beforePress_.reset();
    } else {
        *beforePress_ = sticks.Devices();
    }
}

void Panel::DrawDevices() {
    constexpr int kAxesInRow = 4;
    const DeviceSet& devices = sandbox_.TheSticks().Devices();
    if (devices.PresentCount() == 0)
        Paragraph("SDL sees no stick or gamepad. Plug one in at any time.");
    for (const int slot : devices) {
        const Device& device = devices[slot];
        if (!device.IsPresent())
            continue;
        ImGui::PushID(slot);
        Paragraph(Describe(device.info), kBright);
        for (int axis = 0; axis < device.info.axisCount; ++axis) {
            if (axis % kAxesInRow != 0)
                ImGui::SameLine(0, 20);
            Label("axis " + std::to_string(axis), kFaint);
            ImGui::SameLine();
            Bar(AxisPosition(device, axis), BarFrom::Middle, 100);
        }
        Paragraph(PressedText(device));
        if (ImGui::Button("Remove its bindings, and use the built-in layout"))
            sandbox_.Run("hli_unbind " + devices.PatternFor(slot).Quoted());
        ImGui::Separator();
        ImGui::PopID();
    }
}

void Panel::DrawFeel() {
    Console& console = sandbox_.TheHost().console;
    Paragraph(
        "These are cvars, which last for this run. To keep one, put it in sandbox.cfg beside hlinput.cfg, or in a "
        "mod's own config.");
    ImGui::PushItemWidth(kFieldWidth);
    for (const FeelSlider& slider : kFeelSliders) {
        const SettingInfo& info = InfoOf(slider.setting);
        if (float value = ValueOf(console, info.id);
            ImGui::SliderFloat(info.name, &value, slider.least, slider.most, "%.2f"))
            sandbox_.Run(info.name + (' ' + NumberText(value).String()));
        HelpOnHover(info);
    }
    for (const Setting setting : {Setting::MouseRole, Setting::MouseX}) {
        const SettingInfo& info = InfoOf(setting);
        const std::string choice(ChoiceName(info.unit, ChoiceOf(console, setting)));
        if (ImGui::Button(choice.c_str(), {kFieldWidth, 0}))
            sandbox_.Run(std::string("cycle ") + info.name);
        HelpOnHover(info);
        ImGui::SameLine(0, ImGui::GetStyle().ItemInnerSpacing.x);
        Label(info.name);
    }
    ImGui::PopItemWidth();
}

}  // namespace hli::play
