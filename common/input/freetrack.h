// The FreeTrack protocol, as OpenTrack writes it. docs/hardware.md names the sources.
#pragma once

#include <cstdint>

#include "common/input/head.h"

namespace hli {

inline constexpr char kFreeTrackMemory[] = "FT_SharedMem";

// The start of that memory.
struct FreeTrackData {
    std::uint32_t count = 0;  // of the poses so far
    std::int32_t cameraWidth = 0;
    std::int32_t cameraHeight = 0;
    float yaw = 0;  // radians: left, down and left
    float pitch = 0;
    float roll = 0;
    float x = 0;  // millimetres: left, up and back
    float y = 0;
    float z = 0;
};

// The memory outlives its writer, so a pose counts only while new ones keep coming.
class FreeTrack {
public:
    HeadPose Follow(const FreeTrackData& data, double seconds);
    bool IsLive() const { return secondsLeft_ > 0; }

private:
    std::optional<std::uint32_t> count_;
    double secondsLeft_ = 0;
};

}  // namespace hli
