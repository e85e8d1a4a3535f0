// The first page, the feel and the profiles.
#include "common/menu/pages.h"
#include "common/settings/feel_table.h"

namespace hli {
namespace {

// A round number, of which the range has 20 to 50.
double StepOf(double range) {
    const double decade = std::pow(10, std::floor(std::log10(range / 20)));
    const double steps = range / 20 / decade;
    return decade * (steps >= 5 ? 5 : steps >= 2 ? 2 : 1);
}

}  // namespace

void Pages::Main(MenuRows& rows) {
    rows.title << "hlinput";
    for (const auto& [setting, label] : {std::pair{Setting::Mode, "Mode"}, std::pair{Setting::Camera, "Camera"}}) {
        const SettingInfo& info = InfoOf(setting);
        const int chosen = game_.Chosen(setting);
        const int given = game_.Path().settings.Choice<int>(setting);
        MenuRow row(
            label, {},
            setting == Setting::Mode ? "In flight you loop and roll. In wall mode you walk up walls." : info.help);
        if (given != chosen)
            row.hint = ShortText() << "This server gives you " << ChoiceName(info.unit, given) << " instead.";
        rows.Choice(row, info.unit, chosen, [this, id = setting](int choice) {
            game_.Set(id, static_cast<float>(choice));
            return std::string();
        });
    }
    if (const auto craft = game_.OwnCraft()) {
        rows.Choice({"Craft", {}, "A ship stops when you let go, a drifter coasts on, and a plane needs speed."},
                    InfoOf(Rule::Craft).unit, static_cast<int>(*craft), [this](int choice) {
                        game_.SetOwnCraft(static_cast<Craft>(choice));
                        return std::string();
                    });
    }
    Link(rows, {"Keys...", {}, "Keys of hlinput's own. The game's binds stay as they are."}, &Pages::Keys);
    Link(rows, {"Axes...", {}, "The axes of sticks, pedals and gamepads."}, &Pages::Axes);
    Link(rows, {"Buttons...", {}, "The buttons of sticks and gamepads."}, &Pages::Buttons);
    Link(rows, {"Devices...", {}, "Live values, calibration and built-in layouts."}, &Pages::DeviceList);
    Link(rows, {"Feel...", {}, "Sensitivity, turn rates, inertia, cameras and trim."}, &Pages::Feel);
    Link(rows, {"Gamepad and head...", {}, "Gyro, flick stick, rumble and head tracking."}, &Pages::GamepadAndHead);
    rows.Action({"Profiles...", {}, "Ready-made controls, and your own."}, [this] {
        ListProfiles();
        return Go(&Pages::Profiles);
    });
    rows.Action({"Set up, step by step...", {}, "Sets up a stick or a gamepad, or else the keys."}, [this] {
        if (Devices().HasControls())
            return game_.SetUpSticks();
        SetUpKeys();
        return std::string();
    });
    SettingRow(rows, Setting::Hints, "Hints");
    SettingRow(rows, Setting::Hud, "Instruments");
    rows.Action({"Close"}, [this] { return Close(); });
}

// A switch or a choice.
void Pages::SettingRow(MenuRows& rows, Setting setting, const char* label) {
    const SettingInfo& info = InfoOf(setting);
    const Settings& settings = game_.Path().settings;
    rows.Choice({label, {}, (ShortText() << info.help << " (" << info.name << ").").View()},
                info.IsChoice() ? info.unit : "off|on",
                info.IsChoice() ? settings.Choice<int>(setting) : settings.IsOn(setting), [this, setting](int choice) {
                    game_.Set(setting, static_cast<float>(choice));
                    return std::string();
                });
}

void Pages::FeelRows(MenuRows& rows, bool areForDevices) {
    for (const FeelInfo& feel : kFeel) {
        if (feel.isForDevices != areForDevices)
            continue;
        const SettingInfo& info = InfoOf(feel.id);
        if (info.IsChoice() || info.unit == "0 or 1") {
            SettingRow(rows, feel.id, feel.label);
            continue;
        }
        const double value = game_.Path().settings[feel.id];
        MenuRow row(feel.label);
        row.value << value << ' ' << (info.unit == "factor" ? "times" : info.unit);
        row.hint << info.help << " (" << info.name << "). Enter resets it.";
        rows.Slider(row, {feel.usualMin, feel.usualMax, StepOf(feel.usualMax - feel.usualMin)}, value,
                    info.defaultValue, [this, id = feel.id](double next) {
                        game_.Set(id, static_cast<float>(next));
                        return std::string();
                    });
    }
}

void Pages::Feel(MenuRows& rows) {
    rows.title << "Feel";
    FeelRows(rows, false);
    TrimRows(rows);
    BackRow(rows);
}

void Pages::GamepadAndHead(MenuRows& rows) {
    rows.title << "Gamepad and head";
    FeelRows(rows, true);
    rows.Action({"Calibrate the gyro", {}, "It does so by itself at rest. Choose this if the view still drifts."},
                [this] {
                    news = ShortText() << game_.CalibrateGyro();
                    return std::string();
                });
    rows.Action({"Button for the gyro...", {}, "It holds the gyro off, or on if that acts only while held."},
                [this] { return game_.LearnPress("+hli_gyro", {}); });
    BackRow(rows);
}

void Pages::TrimRows(MenuRows& rows) {
    const Angles& trim = game_.Path().orders.trim;
    for (const auto& [label, axis] :
         {std::pair{"Trim, nose up", &Angles::pitch}, std::pair{"Trim, roll right", &Angles::roll},
          std::pair{"Trim, yaw right", &Angles::yaw}}) {
        MenuRow row(label, {}, "Holds the stick a little over for you. It is not saved. Enter clears it.");
        row.value << std::round(trim.*axis * 100) << '%';
        rows.Slider(row, {-0.5, 0.5, 0.02}, trim.*axis, 0, [this, changed = axis](double value) {
            Angles next = game_.Path().orders.trim;
            next.*changed = value;
            game_.SetTrim(next);
            return std::string();
        });
    }
}

// It offers a name that is free, for a player who has no keyboard.
std::string Pages::ListProfiles() {
    profiles_ = game_.ProfileNames();
    for (int number = 1; number == 1 || std::count(profiles_.begin(), profiles_.end(), profileName_) != 0; ++number)
        profileName_ = "mine-" + std::to_string(number);
    return {};
}

void Pages::Profiles(MenuRows& rows) {
    const auto done = [this](const char* what, const std::string& name, std::string problem) {
        if (problem.empty())
            news = ShortText() << what << name << '.';
        return problem;
    };
    rows.title << "Profiles";
    for (const std::string& name : profiles_) {
        rows.Action(
            {(ShortText() << "Load " << name).View(), {}, "Your present controls are kept, and can be brought back."},
            [this, done, &name] { return done("Loaded ", name, game_.LoadProfile(name)); });
    }
    rows.Action({"Name to save under...", profileName_}, [this] {
        textQuestion = {"Type the profile's name", &Pages::profileName_, {}};
        return std::string();
    });
    rows.Action({"Save", profileName_, "Keeps your bindings, calibration and feel in one file."}, [this, done] {
        const std::string problem = done("Saved ", profileName_, game_.SaveProfile(profileName_));
        return problem.empty() ? ListProfiles() : problem;
    });
    rows.Action(
        {"Bring back earlier controls", {}, "Undoes the last change that lost a binding. Again goes further back."},
        [this, done] { return done("The earlier controls are back", "", game_.Recover()); });
    BackRow(rows);
}

}  // namespace hli
