// Preloaded into an engine or the sandbox, this plugs an SDL virtual device into it, from inside its own event loop.
// The file that HLINPUT_VIRTUAL_STICK names is read in each frame. It holds "stick", "gamepad" or "unknown",
// then four axes, and then the buttons as a sum of bits, if any are down. A gamepad's gyro may follow: degrees a second
// about its right, up and back, and for how many seconds. It starts when that time changes. The file's name with
// ".rumble" added gets a line for each change of the motors.
#include <SDL.h>
#include <dlfcn.h>

#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <utility>

namespace {

constexpr int kButtons = 12;
constexpr int kButtonsOfGamepad = 15;  // with the d-pad

bool hasGyro = false;

int NoteRumble(void*, Uint16 heavy, Uint16 light) {
    if (std::FILE* file = std::fopen((std::string(std::getenv("HLINPUT_VIRTUAL_STICK")) + ".rumble").c_str(), "a")) {
        std::fprintf(file, "%d %d\n", heavy, light);
        std::fclose(file);
    }
    return 0;
}

// SDL's virtual devices have no sensors, so these are the events that a real one would send, 250 times a second.
void SendGyro(SDL_Joystick* device, const std::array<float, 3>& rates, int samples) {
    constexpr Uint64 kMillisecondsApart = 4;
    static Uint64 sent = SDL_GetTicks64();
    static int asked = 0;
    static int left = 0;
    hasGyro = true;
    if (std::exchange(asked, samples) != samples)
        left = samples;
    for (; sent + kMillisecondsApart <= SDL_GetTicks64(); left -= left > 0 ? 1 : 0) {
        SDL_Event event{};
        event.csensor = {SDL_CONTROLLERSENSORUPDATE,         0, SDL_JoystickInstanceID(device), SDL_SENSOR_GYRO, {},
                         (sent += kMillisecondsApart) * 1000};
        for (std::size_t axis = 0; axis < rates.size() && left > 0; ++axis)
            event.csensor.data[axis] = rates.at(axis) * static_cast<float>(M_PI / 180);
        SDL_PushEvent(&event);
    }
}

SDL_Joystick* Attach(bool isGamepad, bool isKnown) {
    SDL_VirtualJoystickDesc description{};
    description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    description.type = isGamepad ? SDL_JOYSTICK_TYPE_GAMECONTROLLER : SDL_JOYSTICK_TYPE_UNKNOWN;
    description.naxes = isGamepad ? 6 : 4;
    description.nbuttons = isGamepad ? kButtonsOfGamepad : kButtons;
    description.vendor_id = isKnown ? 0x046d : 0;
    description.product_id = isKnown ? 0xc215 : 0;
    description.Rumble = NoteRumble;
    return SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
}

void FollowFile() {
    static SDL_Joystick* device = nullptr;
    std::FILE* file =
        SDL_WasInit(SDL_INIT_JOYSTICK) != 0 ? std::fopen(std::getenv("HLINPUT_VIRTUAL_STICK"), "r") : nullptr;
    if (!file)
        return;
    std::array<char, 16> kind{};
    std::array<Sint16, 4> axes{};
    int buttons = 0;
    if (std::fscanf(file, "%15s %hd %hd %hd %hd %d", kind.data(), axes.data(), &axes[1], &axes[2], &axes[3],
                    &buttons) >= 5) {
        device = device ? device : Attach(kind[0] == 'g', kind[0] == 's');
        for (int button = 0; button < SDL_JoystickNumButtons(device); ++button)
            SDL_JoystickSetVirtualButton(device, button, (buttons >> button & 1) != 0 ? SDL_PRESSED : SDL_RELEASED);
        for (int axis = 0; axis < 4; ++axis)
            SDL_JoystickSetVirtualAxis(device, axis, axes.at(static_cast<std::size_t>(axis)));
        std::array<float, 3> rates{};
        if (float seconds = 0; std::fscanf(file, "%f %f %f %f", rates.data(), &rates[1], &rates[2], &seconds) == 4)
            SendGyro(device, rates, static_cast<int>(std::lround(seconds * 250)));
    }
    std::fclose(file);
}

}  // namespace

SDL_bool SDL_GameControllerHasSensor(SDL_GameController*, SDL_SensorType) { return hasGyro ? SDL_TRUE : SDL_FALSE; }

int SDL_PollEvent(SDL_Event* event) {
    static const auto real = reinterpret_cast<int (*)(SDL_Event*)>(dlsym(RTLD_NEXT, "SDL_PollEvent"));
    const int hasEvent = real(event);
    if (!hasEvent)
        FollowFile();
    return hasEvent;
}
