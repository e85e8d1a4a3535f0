#include "common/recording/device_recorder.h"

#include <limits>

#include "common/text/words.h"

namespace hli {
namespace {

// Away from where it is now, so that it has moved in the replay too, and near the centre only if it did start there.
std::int16_t StartOfMovedAxis(const Device& device, int axis) {
    constexpr int kEnd = std::numeric_limits<std::int16_t>::max();
    const int now = device.controls.Axis(axis);
    if (device.StartedCentred(axis) && !device.info.IsTrigger(axis))
        return now > 0 ? -Device::kNearCentre / 2 : Device::kNearCentre / 2;
    return now > kEnd * 3 / 4 ? kEnd / 2 : kEnd;
}

}  // namespace

bool DeviceRecorder::WritePlugEvents(const DeviceSet& devices, ScriptText& script) {
    bool attached = false;
    while (plugEvents_ < devices.PlugEvents()) {
        ++plugEvents_;
        for (const int slot : devices) {
            if (devices[slot].pluggedAt == plugEvents_) {
                WriteAttach(slot, devices[slot], script);
                attached = true;
            } else if (devices[slot].unpluggedAt == plugEvents_) {
                script.Line("@detach", slot);
            }
        }
    }
    return attached;
}

void DeviceRecorder::WriteAttach(int slot, const Device& device, ScriptText& script) {
    const DeviceInfo& info = device.info;
    script.Add("@attach", slot, ChoiceName(kDeviceKindNames, static_cast<int>(info.kind)), "\"");
    script.Append(info.name);
    script.Append("\"");
    if (!info.IsGamepad())
        script.Add(info.axisCount, info.buttonCount, info.hatCount);
    script.Add(info.id.Text().data(), "at");

    Controls& start = written_[static_cast<std::size_t>(slot)] = {device.atPlugIn.axes, {}, {}};
    for (int axis = 0; axis < info.axisCount; ++axis) {
        if (device.HasMoved(axis))
            start.axes[static_cast<std::size_t>(axis)] = StartOfMovedAxis(device, axis);
        script.Add(start.Axis(axis));
    }
    script.Line();
}

void DeviceRecorder::WriteControls(const DeviceSet& devices, ScriptText& script) {
    for (const int slot : devices) {
        const Device& device = devices[slot];
        if (!device.IsPresent())
            continue;
        const Controls& now = device.controls;
        Controls& before = written_[static_cast<std::size_t>(slot)];
        for (int axis = 0; axis < device.info.axisCount; ++axis) {
            if (now.Axis(axis) != before.Axis(axis))
                script.Line("@axis", slot, axis, now.Axis(axis));
        }
        for (int button = 0; button < device.info.buttonCount; ++button) {
            if (now.IsDown(button) != before.IsDown(button))
                script.Line("@button", slot, button, int{now.IsDown(button)});
        }
        for (int hat = 0; hat < device.info.hatCount; ++hat) {
            if (now.Hat(hat) != before.Hat(hat))
                script.Line("@hat", slot, hat, now.Hat(hat));
        }
        before = now;
    }
}

}  // namespace hli
