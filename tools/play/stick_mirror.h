// The devices and bindings as the client has them, for showing. The client reads the sticks for itself.
#pragma once

#include "client/sdl/joysticks.h"
#include "tools/play/console_log.h"

namespace hli::play {

class StickMirror {
public:
    // Reads the devices from SDL, and asks the client for its bindings.
    void Update(Console& console, ConsoleLog& log);

    const Sticks& Get() const { return *sticks_; }

private:
    sdl::Api sdl_;
    std::unique_ptr<Sticks> sticks_ = std::make_unique<Sticks>();
    sdl::Joysticks joysticks_{sdl_, *sticks_};
    Words bindingLines_;
};

}  // namespace hli::play
