#include "tools/replay/virtual_sticks.h"

#include <SDL.h>

#include "tools/errors.h"

namespace hli {
namespace {

SDL_JoystickType TypeOf(DeviceKind kind) {
    switch (kind) {
        case DeviceKind::Gamepad:
            return SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        case DeviceKind::FlightStick:
            return SDL_JOYSTICK_TYPE_FLIGHT_STICK;
        case DeviceKind::Throttle:
            return SDL_JOYSTICK_TYPE_THROTTLE;
        case DeviceKind::Joystick:
            break;
    }
    return SDL_JOYSTICK_TYPE_UNKNOWN;
}

// Each control is its own number. A trigger takes the positive half of its axis, so that it rests at 0 and a client
// reads the very value that the script gave.
void MapGamepad(int index) {
    std::string mapping;
    for (int axis = 0; axis < kGamepadAxes; ++axis) {
        mapping += std::string(SDL_GameControllerGetStringForAxis(static_cast<SDL_GameControllerAxis>(axis))) +
                   (axis >= kFirstTrigger ? ":+a" : ":a") + std::to_string(axis) + ',';
    }
    for (int button = 0; button < kGamepadButtons; ++button) {
        mapping += ',' +
                   std::string(SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(button))) +
                   ":b" + std::to_string(button) + ',';
    }
    AddGamepadMapping(index, mapping);
}

}  // namespace

void AddGamepadMapping(int index, const std::string& controls) {
    // SDL looks a mapping up without the checksum of the name, which is the GUID's second word.
    SDL_JoystickGUID guid = SDL_JoystickGetDeviceGUID(index);
    guid.data[2] = guid.data[3] = 0;
    std::array<char, 2 * sizeof guid + 1> text{};
    SDL_JoystickGetGUIDString(guid, text.data(), static_cast<int>(text.size()));
    SDL_GameControllerAddMapping((text.data() + (",*," + controls)).c_str());
}

void VirtualSticks::DetachAll() {
    while (!sticks_.empty())
        Detach(sticks_.begin()->first);
}

void VirtualSticks::Attach(int number, const DeviceInfo& info) {
    SDL_VirtualJoystickDesc description{};
    description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    description.type = static_cast<Uint16>(TypeOf(info.kind));
    description.naxes = static_cast<Uint16>(info.axisCount);
    description.nbuttons = static_cast<Uint16>(info.buttonCount);
    description.nhats = static_cast<Uint16>(info.hatCount);
    description.vendor_id = info.id.vendor;
    description.product_id = info.id.product;
    description.name = info.name.c_str();
    Stick& stick = sticks_[number];
    description.userdata = &stick;
    description.Rumble = [](void* self, Uint16 heavy, Uint16 light) {
        static_cast<Stick*>(self)->rumble = std::max(heavy, light) / double{0xffff};
        return 0;
    };

    const int index = SDL_JoystickAttachVirtualEx(&description);
    if (index >= 0 && info.IsGamepad())
        MapGamepad(index);
    SDL_Joystick* joystick = index >= 0 ? SDL_JoystickOpen(index) : nullptr;
    if (!joystick) {
        sticks_.erase(number);
        throw Failure(std::string("SDL cannot make a virtual joystick: ") + SDL_GetError());
    }
    stick.info = info;
    stick.joystick = joystick;

    // SDL starts a gamepad's triggers at their lowest.
    for (int axis = 0; axis < info.axisCount; ++axis)
        SetAxis(number, axis, 0);
}

void VirtualSticks::Detach(int number) {
    SDL_Joystick* joystick = Changing(number).joystick;
    const SDL_JoystickID id = SDL_JoystickInstanceID(joystick);
    for (int index = SDL_NumJoysticks(); index-- > 0;) {
        if (SDL_JoystickGetDeviceInstanceID(index) == id)
            SDL_JoystickDetachVirtual(index);
    }
    SDL_JoystickClose(joystick);
    sticks_.erase(number);
}

VirtualSticks::Stick& VirtualSticks::Changing(int number) {
    hasChanged_ = true;
    return sticks_.at(number);
}

void VirtualSticks::SetAxis(int number, int axis, int value) {
    Stick& stick = Changing(number);
    stick.controls.axes.at(static_cast<std::size_t>(axis)) = static_cast<Sint16>(value);
    SDL_JoystickSetVirtualAxis(stick.joystick, axis, static_cast<Sint16>(value));
}

void VirtualSticks::SetButton(int number, int button, bool isDown) {
    SDL_JoystickSetVirtualButton(Changing(number).joystick, button, isDown ? SDL_PRESSED : SDL_RELEASED);
}

void VirtualSticks::SetHat(int number, int hat, int mask) {
    SDL_JoystickSetVirtualHat(Changing(number).joystick, hat, static_cast<Uint8>(mask));
}

void VirtualSticks::SetGyro(int number, const Vec3& rate, const Vec3& drift) {
    Stick& stick = sticks_.at(number);
    VirtualGyro& gyro = stick.gyro ? *stick.gyro : stick.gyro.emplace(SDL_JoystickInstanceID(stick.joystick));
    gyro.rate = rate;
    gyro.drift = drift;
}

void VirtualSticks::PassTime(double seconds) {
    for (auto& [number, stick] : sticks_) {
        if (stick.gyro)
            stick.gyro->PassTime(seconds);
    }
}

double VirtualSticks::Rumble() const {
    double strongest = 0;
    for (const auto& [number, stick] : sticks_)
        strongest = std::max(strongest, stick.rumble);
    return strongest;
}

void VirtualSticks::PumpNow() {
    hasChanged_ = false;
    SDL_JoystickUpdate();
    SDL_FlushEvents(SDL_JOYAXISMOTION, SDL_FINGERDOWN - 1);
}

}  // namespace hli
