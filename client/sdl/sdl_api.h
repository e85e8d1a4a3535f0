// The SDL2 that is in the process, bound at run time.
//
// GoldSrc's SDL2 is older than any header we could build with, and Xash3D may run on SDL3 or SDL 1.2, whose functions
// have the same names as SDL2's. Linking would break on both. The tests check these declarations against SDL's own.
#pragma once

#include <array>
#include <cstdint>

#include "client/system/shared_library.h"

namespace hli::sdl {

struct Joystick;
struct GameController;

struct Guid {
    std::array<std::uint8_t, 16> bytes;
};

struct ControllerBind {
    int type;
    int index;
    int hatMask;
};

// Of a button or a hat.
struct PressEvent {
    std::uint32_t type;
    std::uint32_t milliseconds;
    std::int32_t device;
    std::uint8_t index;
    std::uint8_t value;
};

struct SensorEvent {
    std::uint32_t type;
    std::uint32_t milliseconds;
    std::int32_t device;
    std::int32_t sensor;
    std::array<float, 3> values;
    // By the sensor's own clock, or 0. It is not there before GameControllerGetSensorDataWithTimestamp.
    std::uint64_t microseconds;
};

using EventWatch = int (*)(void* context, void* event);  // an event starts with its 32-bit type

inline constexpr std::uint32_t kInitGameController = 0x2000;
inline constexpr std::uint32_t kJoyAxisMotion = 0x600;
inline constexpr std::uint32_t kJoyHatMotion = 0x602;
inline constexpr std::uint32_t kJoyButtonDown = 0x603;
inline constexpr std::uint32_t kJoyButtonUp = 0x604;
inline constexpr std::uint32_t kJoyDeviceAdded = 0x605;
inline constexpr std::uint32_t kJoyDeviceRemoved = 0x606;
inline constexpr std::uint32_t kControllerButtonDown = 0x651;
inline constexpr std::uint32_t kControllerButtonUp = 0x652;
inline constexpr std::uint32_t kControllerSensorUpdate = 0x659;
inline constexpr std::uint32_t kLastControllerEvent = 0x6ff;
inline constexpr int kQuery = -1;
inline constexpr int kBindAxis = 2;
inline constexpr int kTypeFlightStick = 4;
inline constexpr int kTypeThrottle = 9;
inline constexpr int kAccelerometer = 1;
inline constexpr int kGyroscope = 2;

// All are in SDL 2.0.0. X(result, name without SDL_, parameters)
// clang-format off
#define HLI_SDL_FUNCTIONS(X) \
    X(int, InitSubSystem, (std::uint32_t)) \
    X(void, QuitSubSystem, (std::uint32_t)) \
    X(void, Quit, ()) \
    X(std::uint32_t, WasInit, (std::uint32_t)) \
    X(const char*, GetError, ()) \
    X(int, SetHint, (const char*, const char*)) \
    X(void, AddEventWatch, (EventWatch, void*)) \
    X(void, DelEventWatch, (EventWatch, void*)) \
    X(std::uint8_t, EventState, (std::uint32_t, int)) \
    X(void, FlushEvents, (std::uint32_t, std::uint32_t)) \
    X(std::uint32_t, GetRelativeMouseState, (int*, int*)) \
    X(int, GetRelativeMouseMode, ()) \
    X(int, SetRelativeMouseMode, (int)) \
    X(int, ShowCursor, (int)) \
    X(int, NumJoysticks, ()) \
    X(void, JoystickUpdate, ()) \
    X(Joystick*, JoystickOpen, (int)) \
    X(void, JoystickClose, (Joystick*)) \
    X(int, JoystickGetAttached, (Joystick*)) \
    X(std::int32_t, JoystickInstanceID, (Joystick*)) \
    X(const char*, JoystickName, (Joystick*)) \
    X(Guid, JoystickGetGUID, (Joystick*)) \
    X(int, JoystickNumAxes, (Joystick*)) \
    X(int, JoystickNumButtons, (Joystick*)) \
    X(int, JoystickNumHats, (Joystick*)) \
    X(std::int16_t, JoystickGetAxis, (Joystick*, int)) \
    X(std::uint8_t, JoystickGetButton, (Joystick*, int)) \
    X(std::uint8_t, JoystickGetHat, (Joystick*, int)) \
    X(int, IsGameController, (int)) \
    X(GameController*, GameControllerOpen, (int)) \
    X(void, GameControllerClose, (GameController*)) \
    X(ControllerBind, GameControllerGetBindForAxis, (GameController*, int)) \
    X(std::int16_t, GameControllerGetAxis, (GameController*, int)) \
    X(std::uint8_t, GameControllerGetButton, (GameController*, int))

// These came later, and may be null.
#define HLI_NEWER_SDL_FUNCTIONS(X) \
    X(std::uint16_t, JoystickGetVendor, (Joystick*)) \
    X(std::uint16_t, JoystickGetProduct, (Joystick*)) \
    X(int, JoystickGetType, (Joystick*)) \
    X(int, JoystickRumble, (Joystick*, std::uint16_t, std::uint16_t, std::uint32_t)) \
    X(GameController*, GameControllerFromInstanceID, (std::int32_t)) \
    X(int, GameControllerHasButton, (GameController*, int)) \
    X(int, GameControllerSetSensorEnabled, (GameController*, int, int)) \
    X(float, GameControllerGetSensorDataRate, (GameController*, int)) \
    X(int, GameControllerGetSensorDataWithTimestamp, (GameController*, int, std::uint64_t*, float*, int))
// clang-format on

class Api {
public:
    Api();
    Api(const Api&) = delete;
    Api& operator=(const Api&) = delete;
    ~Api();

    // If not, no function may be called.
    bool IsLoaded() const { return problem_.empty(); }
    const std::string& Problem() const { return problem_; }
    // The engine runs on another SDL. Ours may be sdl2-compat, a layer over the engine's own SDL3 and its event queue.
    bool IsBesideAnotherSdl() const { return isBesideAnotherSdl_; }

// NOLINTNEXTLINE(bugprone-macro-parentheses): these are declarators.
#define HLI_MEMBER(result, name, parameters) result(*name) parameters = nullptr;
    HLI_SDL_FUNCTIONS(HLI_MEMBER)
    HLI_NEWER_SDL_FUNCTIONS(HLI_MEMBER)
#undef HLI_MEMBER

private:
    SharedLibrary library_;
    bool isOursAlone_ = false;
    bool isBesideAnotherSdl_ = false;
    std::string problem_;
};

}  // namespace hli::sdl
