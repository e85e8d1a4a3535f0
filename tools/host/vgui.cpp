#include "tools/host/vgui.h"

#include <array>
#include <cstddef>

namespace hli {

void StartVgui(const SharedLibrary& client) {
    // vgui::App::App(bool externalMain). The object is far smaller than this room, and is never asked to run or draw.
    void (*construct)(void* app, bool hasExternalMain) = nullptr;
    alignas(std::max_align_t) static std::array<std::byte, 16384> app;
    constexpr const char* kName = "_ZN4vgui3AppC2Eb";
    // Behind the binary drop-in it is the original that links it.
    const SharedLibrary byName = client.Address(kName) ? SharedLibrary() : SharedLibrary("vgui.so");
    if (client.Find(kName, construct) || byName.Find(kName, construct)) {
        app = {};
        construct(app.data(), true);
    }
}

}  // namespace hli
