// Seeded script lines for everything that can happen to a client, the unlikely too.
#pragma once

#include <array>

#include "common/input/buttons.h"
#include "common/settings/setting_table.h"
#include "tests/support/random.h"
#include "tests/support/script_text.h"

namespace hli::test {

class WildPlayer {
public:
    WildPlayer(std::uint32_t seed, bool isXash) : random_(seed), isXash_(isXash) {}

    static std::string Start() {
        return "+mlook; bind w +forward; bind e +rollright; bind MOUSE1 +attack; bind JOY2 +jump; bind AUX2 +duck; "
               "bind AUX29 +use\n";
    }

    // An event, and then a few frames.
    std::string Next() {
        std::string event = Event();
        const float seconds = random_.OneIn(30) ? std::abs(Wild()) : static_cast<float>(random_.Between(0, 0.03));
        const int reach = random_.OneIn(50) ? 2'000'000'000 : 200;
        const int count = 1 + random_.Below(4);
        const int right = random_.Below(reach) - reach / 2;
        return event + Line("@frames", count, seconds, right, random_.Below(reach) - reach / 2);
    }

    // Lets go of everything, by the ways a player has.
    std::string Rest() {
        std::string script = "@head 0 0 0\n@active 1\n@paused 0\n@alive 1\n@key w 0\n@key e 0\n@key MOUSE1 0\n";
        for (int device = 0; device < kDeviceCount; ++device) {
            if (IsAttached(device))
                script += Plug(device);
        }
        for (const ButtonCommand& command : kButtonCommands)
            script += '-' + std::string(command.name) + " 1\n";
        return script + "hli_throttle 0\n";
    }

private:
    static constexpr int kDeviceCount = 5;

    float Wild() {
        constexpr std::array kValues{0.0F,    1.0F,   -1.0F, 2.0F,   0.3F, 90.0F,
                                     -400.0F, 1e-38F, 3e38F, -3e38F, 1e7F, 1e-44F};
        return random_.OneIn(2) ? kValues.at(static_cast<std::size_t>(random_.Below(kValues.size())))
                                : static_cast<float>(random_.Between(-5, 5));
    }
    int Flag() { return random_.Below(2); }
    bool& IsAttached(int device) { return attached_.at(static_cast<std::size_t>(device)); }

    template <typename Table>
    const auto& Any(const Table& table) {
        return table[static_cast<std::size_t>(random_.Below(static_cast<int>(std::size(table))))];
    }

    std::string Triple(const char* start) {
        const std::array values{Wild(), Wild(), Wild()};
        return Line(start, values[0], values[1], values[2]);
    }

    std::string Plug(int device) {
        constexpr std::array kDevices{kT16000, kT16000, kThrottle, kExtreme3D, kGamepad};
        IsAttached(device) = !IsAttached(device);
        return IsAttached(device) ? Attach(device, kDevices.at(static_cast<std::size_t>(device)))
                                  : Line("@detach", device);
    }

    std::string DeviceEvent() {
        const int device = random_.Below(kDeviceCount);
        const int control = random_.Below(4);
        if (!IsAttached(device) || random_.OneIn(25))
            return Plug(device);
        if (random_.OneIn(3))
            return Line("@button", device, control, Flag());
        if (device == kDeviceCount - 1 && random_.OneIn(4))
            return Line("@gyro", device, control * 50, 100, -control);
        if (device != kDeviceCount - 1 && random_.OneIn(6))
            return Line("@hat", device, 0, random_.Below(16));
        return Line("@axis", device, control, random_.OneIn(4) ? 0 : random_.Below(65536) - 32768);
    }

    std::string SettingEvent() {
        const SettingInfo& info = Any(kSettings);
        if (info.IsChoice())
            return Line(info.name, random_.Below(static_cast<int>(info.max) + 1));
        return random_.OneIn(3) ? Line(info.name, Wild()) : std::string(info.name) + ' ' + info.defaultText + '\n';
    }

    std::string Event() {
        constexpr std::array kLines{"hli_axis roll 16000#2 1 curve 2",
                                    "hli_axis throttle pad 3 invert",
                                    "hli_axis yaw 3D 2",
                                    "hli_button 3D 0 \"+attack2; impulse 5\"",
                                    "hli_hat twcs 0 up +moveup",
                                    "hli_unbind all",
                                    "hli_learn pitch",
                                    "hli_gyro 1; hli_rumble 1",
                                    "hli_flick 1",
                                    "+hli_throttleup 2; -hli_throttleup 2",
                                    "@head 10 -20 5 1 2 3",
                                    "force_centerview",
                                    "joyadvancedupdate",
                                    "joystick 1",
                                    "impulse 101",
                                    "hli_cam_zoom 10",
                                    "hli_inertia 0.4",
                                    "hli_camera first",
                                    "@paused 0",
                                    "@active 1",
                                    "@alive 1",
                                    "hli_mod cursor_visible 0"};
        constexpr std::array kFlags{"@active", "@paused", "@alive",      "@noclip",
                                    "@key w",  "@key e",  "@key MOUSE1", "hli_mod cursor_visible"};
        const int kind = random_.Below(20);
        const char* flag = Any(kFlags);
        const std::string button = Any(kButtonCommands).name;
        // clang-format off
        switch (kind) {
            case 0: return Line("hli_mode", random_.Below(3));
            case 1: return Triple(random_.OneIn(4) ? "@angles" : "@surface");
            case 2: return random_.OneIn(2) ? Triple("hli_lookat") : Line("@hook", random_.Below(8));
            case 3: return random_.OneIn(2) ? Line("@maxspeed", Wild()) : Line("hli_mod zoom_sensitivity", Wild());
            case 4: return isXash_ ? Line(random_.OneIn(2) ? "@look 0.5" : "@move 0.5", Wild()) : "";
            case 5: return Line(flag, Flag());
            case 6: case 7: case 8: return Any(kLines) + std::string("\n");
            case 9: case 10: case 11: return SettingEvent();
            case 12: case 13: case 14: return (random_.OneIn(3) ? '+' : '-') + button + " 1\n";
            default: return DeviceEvent();
        }
        // clang-format on
    }

    Random random_;
    bool isXash_;
    std::array<bool, kDeviceCount> attached_{};
};

}  // namespace hli::test
