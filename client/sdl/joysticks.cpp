#include "client/sdl/joysticks.h"

#include <algorithm>
#include <cstring>

namespace hli::sdl {

Joysticks::Joysticks(const Api& sdl, Sticks& sticks)
    : sdl_(sdl),
      sticks_(sticks),
      enginePumps_(sdl.WasInit(0) != 0),
      hasStarted_(sdl.InitSubSystem(kInitGameController) == 0) {
    if (!hasStarted_)
        return;
    // There, a watch installs a filter that drops the engine's window events.
    if (!sdl.IsBesideAnotherSdl())
        sdl.AddEventWatch(Watch, this);
    Check();
}

Joysticks::~Joysticks() {
    if (!hasStarted_)
        return;
    if (!sdl_.IsBesideAnotherSdl())
        sdl_.DelEventWatch(Watch, this);
    entries_.clear();
    sdl_.QuitSubSystem(kInitGameController);
}

int Joysticks::Watch(void* self, void* event) {
    std::uint32_t type = 0;
    std::memcpy(&type, event, sizeof type);
    if (type >= kJoyAxisMotion && type <= kLastControllerEvent)
        static_cast<Joysticks*>(self)->news_ |=
            type == kJoyDeviceAdded || type == kJoyDeviceRemoved ? kPlugged : kMoved;
    return 1;
}

void Joysticks::Check() {
    sinceCheck_ = 0;
    pollsAlways_ = !enginePumps_ || sdl_.IsBesideAnotherSdl() || sdl_.EventState(kJoyAxisMotion, kQuery) == 0;
    const bool anyIsGone =
        std::any_of(entries_.begin(), entries_.end(), [](const Entry& entry) { return !entry.device->IsAttached(); });
    news_ |= anyIsGone || sdl_.NumJoysticks() != countAtScan_ ? kPlugged : kMoved;
}

void Joysticks::Poll() {
    if (pollsAlways_)
        sdl_.JoystickUpdate();
    if (!enginePumps_)
        sdl_.FlushEvents(kJoyAxisMotion, kLastControllerEvent);

    if ((news_.exchange(0) & kPlugged) != 0)
        Rescan();
    for (const Entry& entry : entries_)
        sticks_.Update(entry.slot, entry.device->Read());
}

void Joysticks::OnBindings() {
    if (std::any_of(entries_.begin(), entries_.end(),
                    [this](const Entry& entry) { return entry.device->IsOutdatedBy(sticks_.Bound().raw); }))
        news_ |= kPlugged;
}

void Joysticks::Rescan() {
    for (auto entry = entries_.begin(); entry != entries_.end();) {
        if (entry->device->IsAttached() && !entry->device->IsOutdatedBy(sticks_.Bound().raw)) {
            ++entry;
        } else {
            sticks_.Unplug(entry->slot);
            entry = entries_.erase(entry);
        }
    }

    // An old SDL can tell which device an index is only by opening it. Opening is counted, and gives the same handle.
    const std::size_t known = entries_.size();
    countAtScan_ = sdl_.NumJoysticks();
    for (int index = 0; index < countAtScan_ && entries_.size() < kMaxDevices; ++index) {
        Joystick* joystick = sdl_.JoystickOpen(index);
        const auto isThis = [joystick](const Entry& entry) { return entry.device->Is(joystick); };
        if (std::any_of(entries_.begin(), entries_.end(), isThis))
            sdl_.JoystickClose(joystick);
        else if (joystick)
            entries_.push_back({std::make_unique<OpenDevice>(sdl_, joystick, index, sticks_.Bound().raw), 0});
    }

    // A new device has no values until SDL has updated it once.
    if (entries_.size() > known)
        sdl_.JoystickUpdate();
    for (std::size_t i = known; i < entries_.size(); ++i)
        entries_[i].slot = sticks_.Plug(entries_[i].device->Info(), entries_[i].device->Read());
}

bool Joysticks::AnyIsMistakenForGamepad() const {
    return std::any_of(entries_.begin(), entries_.end(),
                       [](const Entry& entry) { return entry.device->IsMistakenForGamepad(); });
}

}  // namespace hli::sdl
