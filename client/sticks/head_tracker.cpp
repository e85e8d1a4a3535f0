#include "client/sticks/head_tracker.h"

#include <cstring>

namespace hli {

// Each number is written whole, so the protocol's mutex, which could make a frame wait, is not needed.
void HeadTracker::Read(InputPath& path, float seconds) {
    if (!memory_.Bytes()) {
        untilSearch_ -= seconds;
        if (untilSearch_ <= 0) {
            untilSearch_ = 1;
            memory_.Open(kFreeTrackMemory, sizeof(FreeTrackData));
        }
        return;
    }
    const bool wasLive = IsLive();
    FreeTrackData data;
    std::memcpy(&data, memory_.Bytes(), sizeof data);
    if (!path.settings.IsOn(Setting::HeadTracker))
        freeTrack_ = {};
    path.orders.trackedHead = freeTrack_.Follow(data, seconds);
    if (IsLive() && !wasLive)
        engine_.Print("the picture follows your head tracker; hli_head_tracker 0 stops that");
}

}  // namespace hli
