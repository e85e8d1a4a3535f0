// A client with the habits of real ones that a host must allow for. ODD_CLIENT names one more.
#include <dlfcn.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <string_view>

#include "client/abi/client_functions.h"
#include "client/drop_in/exports.h"

// The engine's, so this library does not link it.
extern "C" void glEnd();
extern "C" void StartInterface();  // in vgui.so

using namespace hli::abi;

namespace {

const EngineFunctions* engine = nullptr;
bool isInXash = false;
bool hasStudio = false;
bool goesForward = false;
float lookYaw = 0;

bool Has(std::string_view habit) {
    const char* chosen = std::getenv("ODD_CLIENT");
    return chosen && habit == chosen;
}

void CrashIf(std::string_view habit) {
    if (Has(habit))
        std::raise(SIGSEGV);
}

__attribute__((constructor)) void OnLoad() { CrashIf("crashes in loading"); }

// NOLINTNEXTLINE(misc-no-recursion)
int Recurse(int depth) {
    const volatile int kept = depth;
    return depth < 0 ? 0 : Recurse(depth + 1) + kept;
}

int MouseCounts() {
    int x = 0;
    if (Has("reads the pointer")) {
        std::array<int, 2> pointer{};
        engine->getMousePos(&pointer);
        engine->setMousePos(engine->getWindowCentreX(), engine->getWindowCentreY());
        x = pointer[0] - engine->getWindowCentreX();
    } else if (!Has("has no mouse")) {
        static void* const sdl = dlopen("libSDL2-2.0.so.0", RTLD_NOW);
        reinterpret_cast<unsigned (*)(int*, int*)>(dlsym(sdl, "SDL_GetRelativeMouseState"))(&x, nullptr);
    }
    return x;
}

void Init() {
    engine->registerCvar("odd_without_default", nullptr, 0);
    engine->addCommand("+forward", [] { goesForward = !Has("has no keys"); });
    engine->addCommand("-forward", [] { goesForward = false; });
    engine->addCommand("odd_abort", [] { std::abort(); });
    glEnd();
    StartInterface();
}

void CreateMove(float, UserCmd* command, int) {
    CrashIf("crashes in a frame");
    if (Has("exits"))
        std::exit(0);
    if (Has("recurses"))
        Recurse(0);
    if (!hasStudio)
        return;
    engine->getViewAngles(command->viewAngles.data());
    command->viewAngles[1] += isInXash ? lookYaw : -0.022F * static_cast<float>(MouseCounts());
    lookYaw = 0;
    engine->setViewAngles(command->viewAngles.data());
    command->forwardMove = goesForward ? 400 : 0;
}

template <typename Result, typename... Parameters>
void MakeIdle(Result (*&function)(Parameters...)) {
    function = [](Parameters...) { return Result(); };
}

}  // namespace

HLI_EXPORT int HUD_MobilityInterface(const int* version) {
    isInXash = *version == 2;
    return 0;
}

HLI_EXPORT void GetClientAPI(ClientFunctions* client) {
#define HLI_IDLE(result, name, parameters, arguments) MakeIdle(client->name);
    HLI_REQUIRED_EXPORTS(HLI_IDLE)
    HLI_XASH_INPUT_EXPORTS(HLI_IDLE)
#undef HLI_IDLE
    client->Initialize = [](const EngineFunctions* functions, int) {
        engine = functions;
        return Has("needs its folder") ? static_cast<int>(access("mod/cl_dlls", F_OK) == 0) : 1;
    };
    client->HUD_Init = Init;
    client->HUD_GetStudioModelInterface = [](int, void*, void*) {
        hasStudio = true;
        return 0;
    };
    client->CL_CreateMove = CreateMove;
    client->IN_ClientLookEvent = [](float yaw, float) { lookYaw += Has("has no mouse") ? 0 : yaw; };
}
