#include "common/sticks/known_devices.h"

#include <gmock/gmock.h>

#include <cstdio>
#include <fstream>
#include <iterator>
#include <set>
#include <string>

namespace hli {
namespace {

using testing::HasSubstr;

std::string UsbId(const KnownDevice& device) {
    char text[16];
    std::snprintf(text, sizeof text, "%04x:%04x", device.vendor, device.product);
    return text;
}

std::string TableCells(const KnownLayout& layout) {
    std::string cells;
    for (const KnownAxis& axis : {layout.roll, layout.pitch, layout.yaw, layout.throttle})
        cells += " " + (axis.index < 0 ? "" : std::to_string(axis.index)) + (axis.invert ? ", inverted |" : " |");
    return cells;
}

void ExpectSoundLayout(DeviceRole role, const KnownLayout& layout) {
    std::set<int> used;
    for (const KnownAxis& axis : {layout.roll, layout.pitch, layout.yaw, layout.throttle}) {
        EXPECT_TRUE(axis.index >= -1 && axis.index < 8);
        EXPECT_TRUE(axis.index < 0 ? !axis.invert : used.insert(axis.index).second) << "axis " << axis.index;
    }
    EXPECT_EQ(layout.roll.index >= 0, role == DeviceRole::Stick);
    EXPECT_EQ(layout.pitch.index >= 0, role == DeviceRole::Stick);
    if (role != DeviceRole::Stick) {
        EXPECT_EQ(layout.throttle.index >= 0, role == DeviceRole::Throttle);
        EXPECT_EQ(layout.yaw.index >= 0, role == DeviceRole::Pedals);
    }
}

TEST(KnownDevices, EveryRowIsFoundByItsOwnIdAndHasASourceAndASoundLayout) {
    for (const KnownDevice& device : KnownDevices{}) {
        SCOPED_TRACE(device.name);
        EXPECT_EQ(FindKnownDevice(device.vendor, device.product), &device);
        EXPECT_THAT(device.source, HasSubstr("/"));
        EXPECT_TRUE(device.onLinux || device.onWindows);
        for (const auto& layout : {device.onLinux, device.onWindows}) {
            if (layout)
                ExpectSoundLayout(device.role, *layout);
        }
    }
}

TEST(KnownDevices, TheExtreme3dProHasRollPitchTwistAndThrottleOnAxes0To3) {
    const KnownDevice* device = FindKnownDevice(0x046d, 0xc215);
    ASSERT_NE(device, nullptr);
    EXPECT_EQ(device->role, DeviceRole::Stick);
    for (const auto& layout : {device->onLinux, device->onWindows})
        EXPECT_EQ(TableCells(layout.value_or(KnownLayout{})), " 0 | 1 | 2 | 3 |");
}

TEST(KnownDevices, CoverThePromisedHardware) {
    std::string names;
    for (const KnownDevice& device : KnownDevices{})
        names += std::string(device.name) + "\n";
    for (const char* name : {"T.16000M", "TWCS", "T.Flight Hotas", "Warthog Joystick", "Warthog Throttle", "X52",
                             "X56 Stick", "X56 Throttle", "Gladiator", "Pedals"})
        EXPECT_THAT(names, HasSubstr(name));
}

TEST(KnownDevices, NeedBothHalvesOfTheId) {
    EXPECT_EQ(FindKnownDevice(0, 0), nullptr);
    EXPECT_EQ(FindKnownDevice(0x046d, 0xb10a), nullptr);
    EXPECT_EQ(FindKnownDevice(0xc215, 0x046d), nullptr);
}

TEST(KnownDevices, AreDocumentedAsTheyAre) {
    std::ifstream file(HLINPUT_SOURCE_DIR "/docs/hardware.md");
    const std::string page(std::istreambuf_iterator<char>(file), {});
    for (const KnownDevice& device : KnownDevices{}) {
        const char* const roles[] = {"stick", "throttle", "pedals"};
        const std::string row = "| " + std::string(device.name) + " | " + UsbId(device) + " | " +
                                roles[static_cast<int>(device.role)] + " |";
        for (const auto& layout : {device.onLinux, device.onWindows})
            EXPECT_NE(page.find(row + TableCells(layout.value_or(KnownLayout{}))), page.npos) << row;
    }
}

}  // namespace
}  // namespace hli
