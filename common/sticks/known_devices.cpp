#include "common/sticks/known_devices.h"

#include <algorithm>
#include <iterator>

namespace hli {
namespace {

// Roll, pitch, yaw and throttle, and beside them the HID axes that the device has, in the order SDL numbers them.
constexpr KnownLayout kTwistThenSlider{{0}, {1}, {2}, {3}};      // X Y Rz Slider
constexpr KnownLayout kThrottleThenTwist{{0}, {1}, {3}, {2}};    // X Y Z Rz
constexpr KnownLayout kSixAxes{{0}, {1}, {5}, {2}};              // X Y Z Rx Ry Rz
constexpr KnownLayout kNoTwist{{0}, {1}, {}, {}};                // X Y
constexpr KnownLayout kTwistOnly{{0}, {1}, {2}, {}};             // X Y Rz
constexpr KnownLayout kTwistAfterThumbStick{{0}, {1}, {4}, {}};  // X Y Rx Ry Rz
constexpr KnownLayout kGladiator{{0}, {1}, {3}, {2, true}};      // X Y Z Rx
constexpr KnownLayout kGladiatorNxt{{0}, {1}, {5}, {2, true}};   // X Y Z Rx Ry Rz
constexpr KnownLayout kThrottleOnX{{}, {}, {}, {0}};             // X
constexpr KnownLayout kThrottleOnZ{{}, {}, {}, {2}};             // X Y Z
constexpr KnownLayout kRudderAfterBrakes{{}, {}, {2}, {}};       // X Y, then Z or Rz

constexpr KnownDevice kDevices[] = {
    {0x046d, 0xc215, "Logitech Extreme 3D Pro", DeviceRole::Stick, kTwistThenSlider, kTwistThenSlider,
     "SaeedGhazi/https-gitlab.com-ssqatc-fgdata: Input/Joysticks/Logitech/extreme-3d-pro.xml"},
    {0x044f, 0xb10a, "Thrustmaster T.16000M", DeviceRole::Stick, kTwistThenSlider, kTwistThenSlider,
     "SaeedGhazi/https-gitlab.com-ssqatc-fgdata: Input/Joysticks/ThrustMaster/T16000M.xml"},
    {0x044f, 0xb687, "Thrustmaster TWCS Throttle", DeviceRole::Throttle, kThrottleOnZ, kThrottleOnZ,
     "https://github.com/SearchAndRescue2/sar2/issues/8; "
     "richardbuckle/EDRefCard: bindings/Defaults 4.0a/T16000MHOTAS.binds"},
    {0x044f, 0xb106, "Thrustmaster T.Flight Stick X", DeviceRole::Stick, kTwistThenSlider, kTwistThenSlider,
     "richardbuckle/EDRefCard: www/scripts/bindingsData.py; "
     "SaeedGhazi/https-gitlab.com-ssqatc-fgdata: Input/Joysticks/ThrustMaster/T-Flight-Stick-X.xml"},
    {0x044f, 0xb108, "Thrustmaster T.Flight Hotas X", DeviceRole::Stick, kThrottleThenTwist, kThrottleThenTwist,
     "hybridgroup/gobot: platforms/joystick/joystick_tflight_hotas_x.go; "
     "richardbuckle/EDRefCard: bindings/Defaults 4.0a/ThrustMasterTFlightHOTASX.binds"},
    {0x044f, 0xb67c, "Thrustmaster T.Flight Hotas 4", DeviceRole::Stick, kSixAxes, kSixAxes,
     "richardbuckle/EDRefCard: bindings/Defaults 4.0a/ThrustMasterHOTAS4.binds; "
     "Detcader101/farfall: crates/app/src/stick.rs"},
    {0x044f, 0xb68d, "Thrustmaster T.Flight Hotas One", DeviceRole::Stick, kSixAxes, kSixAxes,
     "richardbuckle/EDRefCard: bindings/Defaults 4.0a/TFlightHotasOne.binds; "
     "https://github.com/walterschell/tflight4/issues/4"},
    {0x044f, 0x0402, "Thrustmaster Warthog Joystick", DeviceRole::Stick, kNoTwist, kNoTwist,
     "richardbuckle/EDRefCard: bindings/Defaults 4.0a/ThrustMasterHOTASWarthog.binds"},
    {0x044f, 0x0404, "Thrustmaster Warthog Throttle", DeviceRole::Throttle, kThrottleOnZ, kThrottleOnZ,
     "SaeedGhazi/https-gitlab.com-ssqatc-fgdata: Input/Joysticks/ThrustMaster/Warthog/Warthog-Throttle.xml"},
    {0x06a3, 0x0255, "Saitek X52", DeviceRole::Stick, kSixAxes, kSixAxes,
     "nirenjan/libx52: docs/specs/x52_hid_report.txt; "
     "richardbuckle/EDRefCard: bindings/Defaults 4.0a/SaitekX52.binds"},
    {0x06a3, 0x075c, "Saitek X52", DeviceRole::Stick, kSixAxes, kSixAxes,
     "nirenjan/libx52: docs/specs/x52_hid_report.txt; "
     "richardbuckle/EDRefCard: bindings/Defaults 4.0a/SaitekX52.binds"},
    {0x06a3, 0x0762, "Saitek X52 Pro", DeviceRole::Stick, kSixAxes, kSixAxes,
     "richardbuckle/EDRefCard: www/scripts/bindingsData.py; "
     "richardbuckle/EDRefCard: bindings/Defaults 4.0a/SaitekX52Pro.binds"},
    {0x0738, 0x2215, "Saitek X55 Stick", DeviceRole::Stick, kTwistOnly, kTwistOnly,
     "richardbuckle/EDRefCard: www/scripts/bindingsData.py; "
     "richardbuckle/EDRefCard: bindings/Defaults 4.0a/SaitekX55.binds"},
    {0x0738, 0xa215, "Saitek X55 Throttle", DeviceRole::Throttle, kThrottleOnX, kThrottleOnX,
     "richardbuckle/EDRefCard: bindings/Defaults 4.0a/SaitekX55.binds"},
    {0x0738, 0x2221, "Saitek X56 Stick", DeviceRole::Stick, kTwistAfterThumbStick, kTwistAfterThumbStick,
     "richardbuckle/EDRefCard: www/scripts/bindingsData.py; "
     "richardbuckle/EDRefCard: bindings/Defaults 4.0a/SaitekX56.binds"},
    {0x0738, 0xa221, "Saitek X56 Throttle", DeviceRole::Throttle, kThrottleOnX, kThrottleOnX,
     "richardbuckle/EDRefCard: bindings/Defaults 4.0a/SaitekX56.binds"},
    {0x231d, 0x0121, "VKB Gladiator", DeviceRole::Stick, kGladiator, kGladiator,
     "richardbuckle/EDRefCard: www/scripts/bindingsData.py; "
     "richardbuckle/EDRefCard: bindings/working/KellyR VKB Gladiator.binds"},
    {0x231d, 0x0200, "VKB Gladiator NXT, right hand", DeviceRole::Stick, kGladiatorNxt, kGladiatorNxt,
     "richardbuckle/EDRefCard: www/scripts/bindingsData.py; "
     "reagentking/vkb-hotas: README.md"},
    {0x231d, 0x0201, "VKB Gladiator NXT, left hand", DeviceRole::Stick, kGladiatorNxt, kGladiatorNxt,
     "richardbuckle/EDRefCard: www/scripts/bindingsData.py; "
     "reagentking/vkb-hotas: README.md"},
    {0x044f, 0xb679, "Thrustmaster T.Flight Rudder Pedals", DeviceRole::Pedals, kRudderAfterBrakes, kRudderAfterBrakes,
     "SaeedGhazi/https-gitlab.com-ssqatc-fgdata: Input/Joysticks/ThrustMaster/T-Rudder.xml"},
    {0x06a3, 0x0763, "Saitek Pro Flight Rudder Pedals", DeviceRole::Pedals, kRudderAfterBrakes, kRudderAfterBrakes,
     "SaeedGhazi/https-gitlab.com-ssqatc-fgdata: Input/Joysticks/Saitek/Pro-Flight-Rudder-Pedals.xml"},
    {0x068e, 0x00f2, "CH Pro Pedals", DeviceRole::Pedals, kRudderAfterBrakes, kRudderAfterBrakes,
     "SaeedGhazi/https-gitlab.com-ssqatc-fgdata: Input/Joysticks/CH/pro-pedals-usb.xml"},
};

}  // namespace

const KnownDevice* FindKnownDevice(std::uint16_t vendor, std::uint16_t product) {
    for (const KnownDevice& device : kDevices) {
        if (device.vendor == vendor && device.product == product)
            return &device;
    }
    return nullptr;
}

// From JakubAndrysek/PySpaceMouse: pyspacemouse/devices.toml
bool IsKnownPuck(std::uint16_t vendor, std::uint16_t product) {
    const auto isOneOf = [product](std::initializer_list<int> products) {
        return std::count(products.begin(), products.end(), product) != 0;
    };
    return (vendor == 0x046d && isOneOf({0xc625, 0xc626, 0xc627, 0xc629, 0xc62b})) ||
           (vendor == 0x256f && isOneOf({0xc62e, 0xc632, 0xc633, 0xc635, 0xc638, 0xc63a, 0xc641, 0xc652}));
}

const KnownDevice* KnownDevices::begin() const { return std::begin(kDevices); }
const KnownDevice* KnownDevices::end() const { return std::end(kDevices); }

}  // namespace hli
