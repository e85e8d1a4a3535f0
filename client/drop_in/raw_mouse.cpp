#include "client/drop_in/raw_mouse.h"

#ifdef _WIN32
#include <windows.h>

#include "client/frame/client.h"

namespace hli {
namespace {

bool ImportsSdl(const void* function) {
    HMODULE module = nullptr;
    if (!GetModuleHandleExA(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
                            static_cast<const char*>(function), &module))
        return false;
    const auto* base = reinterpret_cast<const char*>(module);
    const auto* headers =
        reinterpret_cast<const IMAGE_NT_HEADERS*>(base + reinterpret_cast<const IMAGE_DOS_HEADER*>(base)->e_lfanew);
    const DWORD place = headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress;
    for (const auto* entry = reinterpret_cast<const IMAGE_IMPORT_DESCRIPTOR*>(base + place);
         place != 0 && entry->Name != 0; ++entry) {
        if (SameIgnoringCase(base + entry->Name, "SDL2.dll"))
            return true;
    }
    return false;
}

abi::ClientFunctions wrapped;
bool isRelative = false;

// By the engine's own rule, which also drops the motion from before a change.
void FollowEngine() {
    if (!client || !client->engine.IsXash() || !client->sdl.IsLoaded() || client->sdl.IsBesideAnotherSdl())
        return;
    const sdl::Api& sdl = client->sdl;
    const bool wanted = client->mouse.HasFocus() && sdl.ShowCursor(sdl::kQuery) == 0 &&
                        client->engine->getCvarFloat("m_rawinput") != 0 &&
                        client->engine->getCvarFloat("m_ignore") == 0;
    if (std::exchange(isRelative, wanted) == wanted)
        return;
    sdl.GetRelativeMouseState(nullptr, nullptr);
    sdl.SetRelativeMouseMode(wanted ? 1 : 0);
}

}  // namespace

void KeepRawMouse(const abi::ClientFunctions& inner, abi::ClientFunctions& functions) {
    if (inner.IN_ClientLookEvent || !ImportsSdl(reinterpret_cast<const void*>(inner.HUD_Init)))
        return;
    wrapped = functions;
    functions.CL_CreateMove = [](float seconds, abi::UserCmd* command, int active) {
        FollowEngine();
        wrapped.CL_CreateMove(seconds, command, active);
    };
    functions.IN_DeactivateMouse = [] {
        wrapped.IN_DeactivateMouse();
        FollowEngine();
    };
}

}  // namespace hli
#else
void hli::KeepRawMouse(const abi::ClientFunctions&, abi::ClientFunctions&) {}
#endif
