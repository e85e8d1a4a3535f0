#include "client/sdl/joysticks.h"

#include <algorithm>
#include <cstring>
#include <utility>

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
        self.samples_.Put(self.WithItsTime(copy(SensorEvent{})));
    else if ((type >= kJoyHatMotion && type <= kJoyButtonUp) || type == kControllerButtonDown ||
             type == kControllerButtonUp)
        self.presses_.Put(copy(PressEvent{}));
    self.news_ |= type == kJoyDeviceAdded || type == kJoyDeviceRemoved ? kPlugged : kMoved;
    return 1;
}

// On 32-bit Windows, the time's place in the event depends on the compiler that built SDL. So ask for it.
SensorEvent Joysticks::WithItsTime(SensorEvent event) const {
    GameController* gamepad =
        sdl_.GameControllerGetSensorDataWithTimestamp ? sdl_.GameControllerFromInstanceID(event.device) : nullptr;
    std::array<float, 3> values{};
    if (std::uint64_t time = 0;
        gamepad && sdl_.GameControllerGetSensorDataWithTimestamp(gamepad, event.sensor, &time, values.data(), 3) == 0)
        event.microseconds = time;
    return event;
}

// Over Bluetooth, Sony's gamepads have no sensors and no motors until they are asked. That lasts until they are
// switched off, and other programs may not understand them meanwhile, so it waits until a player wants either.
void Joysticks::AskForFullReports() {
    if (std::exchange(hasAskedForFullReports_, true))
        return;
    sdl_.SetHint("SDL_JOYSTICK_HIDAPI_PS4_RUMBLE", "1");
    sdl_.SetHint("SDL_JOYSTICK_HIDAPI_PS5_RUMBLE", "1");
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
    if (uses)
        AskForFullReports();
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
    // A second gamepad that lies on the desk must not turn the view.
    const auto isHeld = [this](const Entry& entry) {
        return entry.device->HasSensed() && sticks_.Devices()[entry.slot].IsInUse();
    };
    const bool anyIsHeld = std::any_of(entries_.begin(), entries_.end(), isHeld);
    std::optional<GyroTurn> turn;
    for (const Entry& entry : entries_) {
        if (GyroTurn unused; anyIsHeld && !isHeld(entry))
            entry.device->gyro.Take(unused);
        else if (entry.device->HasSensed())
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

void Joysticks::Rumble(const Motors& motors) {
    if (motors.Stronger() != 0)
        AskForFullReports();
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
