#include "tools/host/vgui.h"

#include <array>
#include <cstddef>

#include "client/shared_library.h"

namespace hli {

void StartVgui() {
    // By name, because behind the binary drop-in it is the original that links it.
    const SharedLibrary vgui("vgui.so");
    // vgui::App::App(bool externalMain). The object is far smaller than this room, and is never asked to run or draw.
    void (*construct)(void* app, bool hasExternalMain) = nullptr;
    alignas(std::max_align_t) static std::array<std::byte, 16384> app;
    if (vgui.Find("_ZN4vgui3AppC2Eb", construct)) {
        app = {};
        construct(app.data(), true);
    }
}

}  // namespace hli
