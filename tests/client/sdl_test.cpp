// Our own declarations of SDL2, and life with an engine that does not look after it.
#include <SDL.h>
#include <gtest/gtest.h>

#include <type_traits>

#include "client/sdl/joysticks.h"
#include "tools/host/sdl_joysticks.h"

namespace hli::sdl {
namespace {

static_assert(kInitGameController == SDL_INIT_GAMECONTROLLER && kQuery == SDL_QUERY);
static_assert(kJoyAxisMotion == SDL_JOYAXISMOTION && kLastControllerEvent == SDL_FINGERDOWN - 1);
static_assert(kJoyDeviceAdded == SDL_JOYDEVICEADDED && kJoyDeviceRemoved == SDL_JOYDEVICEREMOVED);
static_assert(kJoyHatMotion == SDL_JOYHATMOTION && kJoyButtonDown == SDL_JOYBUTTONDOWN &&
              kJoyButtonUp == SDL_JOYBUTTONUP);
static_assert(kControllerButtonDown == SDL_CONTROLLERBUTTONDOWN && kControllerButtonUp == SDL_CONTROLLERBUTTONUP);
static_assert(kControllerSensorUpdate == SDL_CONTROLLERSENSORUPDATE);
static_assert(kAccelerometer == SDL_SENSOR_ACCEL && kGyroscope == SDL_SENSOR_GYRO);
static_assert(offsetof(PressEvent, value) == offsetof(SDL_JoyHatEvent, value) &&
              offsetof(PressEvent, value) == offsetof(SDL_ControllerButtonEvent, state));
static_assert(offsetof(SensorEvent, microseconds) == offsetof(SDL_ControllerSensorEvent, timestamp_us));
static_assert(kBindAxis == SDL_CONTROLLER_BINDTYPE_AXIS);
static_assert(kTypeFlightStick == SDL_JOYSTICK_TYPE_FLIGHT_STICK && kTypeThrottle == SDL_JOYSTICK_TYPE_THROTTLE);
static_assert(kGamepadAxes == SDL_CONTROLLER_AXIS_MAX && kFirstTrigger == SDL_CONTROLLER_AXIS_TRIGGERLEFT);
static_assert(offsetof(ControllerBind, index) == offsetof(SDL_GameControllerButtonBind, value));

template <typename Type>
constexpr std::size_t kSize = sizeof(std::conditional_t<std::is_void_v<Type>, char[99], Type>);

template <typename OurResult, typename... Ours, typename SdlResult, typename... Sdls>
constexpr bool HaveTheSameShape(OurResult (*)(Ours...), SdlResult (*)(Sdls...)) {
    return kSize<OurResult> == kSize<SdlResult> && ((kSize<Ours> == kSize<Sdls>)&&...);
}

#define HLI_CHECK(result, name, parameters) static_assert(HaveTheSameShape(decltype(Api::name){}, SDL_##name));
HLI_SDL_FUNCTIONS(HLI_CHECK)
HLI_NEWER_SDL_FUNCTIONS(HLI_CHECK)
#undef HLI_CHECK

class Polling : public testing::Test {
protected:
    // Plugs in a stick and moves it, without ever pumping SDL.
    void ExpectSeesAStick(Joysticks& joysticks) {
        SDL_VirtualJoystickDesc description{};
        description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        description.naxes = 2;
        description.vendor_id = 0x046d;
        description.product_id = 0xc215;
        const int index = SDL_JoystickAttachVirtualEx(&description);
        joysticks.PassTime(1);
        joysticks.Poll();
        const int slot = sticks->Devices().Find({"046d:c215"});
        ASSERT_NE(slot, DeviceSet::kNone);

        SDL_JoystickSetVirtualAxis(SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index)), 1, 12345);
        ASSERT_TRUE(joysticks.HasNews());
        joysticks.Poll();
        EXPECT_EQ(sticks->Devices()[slot].controls.Axis(1), 12345);
        SDL_JoystickDetachVirtual(index);
    }

    Api api;
    std::unique_ptr<Sticks> sticks = std::make_unique<Sticks>();
};

TEST_F(Polling, StartsAndUpdatesSdlWhenNobodyElseDoes) {
    SDL_Quit();
    {
        Joysticks joysticks(api, *sticks);
        ExpectSeesAStick(joysticks);
        joysticks.Poll();
        EXPECT_FALSE(SDL_HasEvents(SDL_JOYAXISMOTION, SDL_JOYDEVICEREMOVED)) << "nobody would take them";
    }
    EXPECT_EQ(SDL_WasInit(0), 0U);
}

TEST_F(Polling, WorksWithEventsOffAndWithAnSdlTooOldToTellIds) {
    const SdlJoysticks started(SdlJoysticks::Hardware::Hidden);
    SDL_JoystickEventState(SDL_IGNORE);
    api.JoystickGetVendor = api.JoystickGetProduct = nullptr;
    api.JoystickGetType = nullptr;
    Joysticks joysticks(api, *sticks);
    ExpectSeesAStick(joysticks);
    SDL_JoystickEventState(SDL_ENABLE);
}

TEST_F(Polling, TakesNoEventFromTheEngine) {
    const SdlJoysticks started(SdlJoysticks::Hardware::Hidden);
    Joysticks joysticks(api, *sticks);
    const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_UNKNOWN, 2, 0, 0);
    joysticks.Poll();
    EXPECT_EQ(sticks->Devices().PresentCount(), 1);
    EXPECT_TRUE(SDL_HasEvent(SDL_JOYDEVICEADDED));
    SDL_JoystickDetachVirtual(index);
}

}  // namespace
}  // namespace hli::sdl
