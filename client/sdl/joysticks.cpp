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
    Rumble({});
    entries_.clear();
    sdl_.QuitSubSystem(kInitGameController);
}

int Joysticks::Watch(void* context, void* event) {
    auto& self = *static_cast<Joysticks*>(context);
    const auto copy = [event](auto part) {
        std::memcpy(&part, event, sizeof part);
        return part;
    };
    const std::uint32_t type = copy(std::uint32_t{});
    if (type < kJoyAxisMotion || type > kLastControllerEvent || (type == kControllerSensorUpdate && !self.usesGyros_))
        return 1;
    if (type == kControllerSensorUpdate)
        self.samples_.Put(copy(SensorEvent{}));
    else if ((type >= kJoyHatMotion && type <= kJoyButtonUp) || type == kControllerButtonDown ||
             type == kControllerButtonUp)
        self.presses_.Put(copy(PressEvent{}));
    self.news_ |= type == kJoyDeviceAdded || type == kJoyDeviceRemoved ? kPlugged : kMoved;
    return 1;
}

void Joysticks::Check() {
    sinceCheck_ = 0;
    pollsAlways_ = !enginePumps_ || sdl_.IsBesideAnotherSdl() || sdl_.EventState(kJoyAxisMotion, kQuery) == 0;
    const bool anyIsGone =
        std::any_of(entries_.begin(), entries_.end(), [](const Entry& entry) { return !entry.device->IsAttached(); });
    news_ |= anyIsGone || sdl_.NumJoysticks() != countAtScan_ ? kPlugged : kMoved;
    // Xash3D switches a gamepad's off when another is touched.
    if (usesGyros_)
        UseGyros(true, false);
}

void Joysticks::Pump() {
    if (pollsAlways_)
        sdl_.JoystickUpdate();
    if (!enginePumps_)
        sdl_.FlushEvents(kJoyAxisMotion, kLastControllerEvent);

    if ((news_.exchange(0) & kPlugged) != 0)
        Rescan();
}

bool Joysticks::Apply(const PressEvent& press) {
    return std::any_of(entries_.begin(), entries_.end(), [&](const Entry& entry) {
        Controls controls = sticks_.Devices()[entry.slot].controls;
        const bool counts = entry.device->Apply(press, controls);
        if (counts)
            sticks_.Update(entry.slot, controls);
        return counts;
    });
}

void Joysticks::Read() {
    for (const Entry& entry : entries_)
        sticks_.Update(entry.slot, entry.device->Read());
}

void Joysticks::PeekAtPresses() {
    Pump();
    Read();
    presses_.Peek([this](const PressEvent& press) {
        if (press.type == kControllerButtonDown)
            Apply(press);
    });
}

void Joysticks::UseGyros(bool uses, bool engineUsesThem) {
    usesGyros_ = uses;
    for (const Entry& entry : entries_) {
        entry.device->SwitchSensor(kAccelerometer, uses);
        if (uses || !engineUsesThem)
            entry.device->SwitchSensor(kGyroscope, uses);
    }
}

std::optional<GyroTurn> Joysticks::TakeGyroTurn(bool followsGravity) {
    while (const auto sample = samples_.Take()) {
        for (const Entry& entry : entries_) {
            if (entry.device->HasSent(sample->device))
                entry.device->Sense(*sample, followsGravity);
        }
    }
    std::optional<GyroTurn> turn;
    for (const Entry& entry : entries_) {
        if (entry.device->HasSensed())
            entry.device->gyro.Take(turn ? *turn : turn.emplace());
    }
    return turn;
}

bool Joysticks::RecalibrateGyros() {
    for (const Entry& entry : entries_)
        entry.device->gyro.Recalibrate();
    return usesGyros_ &&
           std::any_of(entries_.begin(), entries_.end(), [](const Entry& entry) { return entry.device->HasSensed(); });
}

void Joysticks::Rumble(const Motors& motors) const {
    for (const Entry& entry : entries_) {
        if (sticks_.Devices()[entry.slot].IsInUse())
            entry.device->Rumble(motors.heavy, motors.light);
    }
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
    if (usesGyros_)
        UseGyros(true, false);
    for (std::size_t i = known; i < entries_.size(); ++i)
        entries_[i].slot = sticks_.Plug(entries_[i].device->Info(), entries_[i].device->Read());
}

bool Joysticks::AnyIsMistakenForGamepad() const {
    return std::any_of(entries_.begin(), entries_.end(),
                       [](const Entry& entry) { return entry.device->IsMistakenForGamepad(); });
}

}  // namespace hli::sdl
