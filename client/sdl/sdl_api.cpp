#include "client/sdl/sdl_api.h"

namespace hli::sdl {
namespace {

#ifdef _WIN32
constexpr const char* kLibraryName = "SDL2.dll";
constexpr const char* kNewerLibraryName = "SDL3.dll";
#else
constexpr const char* kLibraryName = "libSDL2-2.0.so.0";
constexpr const char* kNewerLibraryName = "libSDL3.so.0";
#endif

}  // namespace

Api::Api() {
    // The program's functions come first, as they would for a linked client, unless they are another SDL's.
    // That also finds an SDL2 that was built into the engine.
    SharedLibrary program = SharedLibrary::Program();
    const bool hasSdl2 = program.Address("SDL_GameControllerOpen") != nullptr;
    if (!hasSdl2) {
        isBesideAnotherSdl_ = program.Address("SDL_Init") != nullptr || SharedLibrary::IsLoaded(kNewerLibraryName);
        library_ = SharedLibrary(kLibraryName);
        if (isBesideAnotherSdl_)
            program = {};
    }
    const auto find = [&](const char* name, auto& function) {
        return program.Find(name, function) || library_.Find(name, function);
    };

#define HLI_REQUIRE(result, name, parameters) \
    if (!find("SDL_" #name, name))            \
        problem_ = "SDL2 has no SDL_" #name;
    HLI_SDL_FUNCTIONS(HLI_REQUIRE)
#undef HLI_REQUIRE
#define HLI_FIND(result, name, parameters) find("SDL_" #name, name);
    HLI_NEWER_SDL_FUNCTIONS(HLI_FIND)
#undef HLI_FIND

    if (!hasSdl2 && !library_.IsOpen())
        problem_ = "SDL2 cannot be loaded: " + library_.Error();
    isOursAlone_ = !hasSdl2 && IsLoaded() && WasInit(0) == 0;
}

// Stopping a subsystem leaves some of SDL's memory, which would be lost when the library is unloaded.
Api::~Api() {
    if (isOursAlone_ && WasInit(0) == 0)
        Quit();
}

}  // namespace hli::sdl
