// What versions 1 and 2 made of a recording's devices, said in today's commands.
#pragma once

#include <memory>

#include "common/sticks/sticks.h"
#include "tools/replay/virtual_sticks.h"

namespace hli {

class OlderDevices {
public:
    explicit OlderDevices(const VirtualSticks& attached) : attached_(attached) {}

    // Returns whether the command names a device.
    static bool Disguise(Words& words);
    // For each of the recording's commands, before it runs.
    void Note(const Words& words);
    // What must run before the next frame.
    Words BeforeFrame();

private:
    void FollowPlugs();
    bool WasRead(int slot, int axis) const;

    const VirtualSticks& attached_;
    std::unique_ptr<Sticks> sticks_ = std::make_unique<Sticks>();
    std::map<int, int> slots_;  // by the script's numbers
    Bindings bindings_;
    bool isStale_ = false;
    bool usesStockPath_ = false;
};

}  // namespace hli
