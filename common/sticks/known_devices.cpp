#include "common/sticks/known_devices.h"

#include <iterator>

namespace hli {
namespace {

constexpr KnownLayout kFourAxesInOrder{{0}, {1}, {2}, {3}};

constexpr KnownDevice kDevices[] = {
    {0x046d, 0xc215, "Logitech Extreme 3D Pro", DeviceRole::Stick, kFourAxesInOrder, std::nullopt,
     "hlinput's specification"},
};

}  // namespace

const KnownDevice* FindKnownDevice(std::uint16_t vendor, std::uint16_t product) {
    for (const KnownDevice& device : kDevices) {
        if (device.vendor == vendor && device.product == product)
            return &device;
    }
    return nullptr;
}

const KnownDevice* KnownDevices::begin() const { return std::begin(kDevices); }
const KnownDevice* KnownDevices::end() const { return std::end(kDevices); }

}  // namespace hli
