// Reads a head tracker's FreeTrack memory, whenever one is started.
#pragma once

#include "client/core/engine.h"
#include "client/core/launch.h"
#include "client/system/shared_memory.h"
#include "common/input/freetrack.h"
#include "common/input/input_path.h"

namespace hli {

class HeadTracker {
public:
    explicit HeadTracker(const Engine& engine) : engine_(engine), isOff_(engine.HasParm(kNoTrackerParm)) {}

    void Gather(InputPath& path, float seconds) {
        if (SharedMemory::kExists && !isOff_ && (path.settings.IsOn(Setting::HeadTracker) || IsLive()))
            Read(path, seconds);
    }
    bool IsLive() const { return freeTrack_.IsLive(); }

private:
    void Read(InputPath& path, float seconds);

    const Engine& engine_;
    bool isOff_;
    SharedMemory memory_;
    FreeTrack freeTrack_;
    float untilSearch_ = 0;
};

}  // namespace hli
