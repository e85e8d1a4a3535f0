#include "tools/list_devices.h"

#include "client/sdl/joysticks.h"
#include "common/sticks/report.h"
#include "tools/errors.h"
#include "tools/host/sdl_joysticks.h"

namespace hli {

void ListDevices(std::ostream& out) {
    const SdlJoysticks started(SdlJoysticks::Hardware::Seen);
    const sdl::Api sdl;
    if (!sdl.IsLoaded())
        throw Failure(sdl.Problem());
    const auto sticks = std::make_unique<Sticks>();
    sdl::Joysticks(sdl, *sticks).Poll();

    out << Report(*sticks);
    if (sticks->Devices().PresentCount() == 0)
        out << "SDL sees no stick or gamepad. On Linux, check that you may read its file in /dev/input.\n";
}

}  // namespace hli
