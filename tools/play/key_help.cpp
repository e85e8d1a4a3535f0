#include "tools/play/key_help.h"

#include "tools/play/button_jobs.h"
#include "tools/play/cvar_values.h"

namespace hli::play {

std::vector<KeyHelp> KeysFor(Sandbox& sandbox) {
    constexpr std::size_t kMostButtons = 6;
    Console& console = sandbox.TheHost().console;
    const Mode mode = ModeIn(sandbox.TheHost());
    std::vector<KeyHelp> keys{{"W A S D", mode == Mode::Wall ? "walk, up walls too" : "move"}};
    if (mode == Mode::Flight) {
        keys.insert(keys.end(), {{"Q E", "roll"},
                                 {"Space Ctrl", "up, down"},
                                 {"X Z", "throttle up, down"},
                                 {"Shift", "boost"},
                                 {"V", "craft"}});
    } else {
        keys.push_back({"Space Ctrl", "jump, duck"});
    }
    if (mode == Mode::Wall)
        keys.push_back({"G", "gravity"});
    keys.insert(keys.end(), {{"Right button", "look round"},
                             {"1 2 3", "mode"},
                             {"C, wheel", "camera, zoom"},
                             {"R", "back to the start"},
                             {"M", sandbox.Map().HasPlanet()  ? "next map"
                                   : sandbox.Map().HasGates() ? "next map, the planet"
                                                              : "next map, the airfield"},
                             {"Tab", "menu"},
                             {"` or F2", "console"},
                             {"Esc", "free the mouse"},
                             {"F1", "hide these keys"}});

    const std::vector<hli_device> devices = sandbox.Controls().Devices();
    const std::size_t most = keys.size() + kMostButtons;
    for (const hli_binding& button : JobsOf(sandbox.Controls(), console)) {
        if (keys.size() < most && button.device_index == 0 && !button.shift && AppliesIn(button, mode == Mode::Flight))
            keys.push_back({NameOf(button, devices.front()), LowerCase(NameOfJob(button.command))});
    }
    return keys;
}

}  // namespace hli::play
