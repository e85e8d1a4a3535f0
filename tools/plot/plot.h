// A picture of a replay: its angles, its moves and its path.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "common/math/rotation.h"
#include "common/movement/moves.h"
#include "tools/plot/track.h"

namespace hli {

struct PlotSample {
    double time = 0;  // seconds from the start of the replay to the end of this frame
    Angles angles;
    Moves moves;
    std::optional<Vec3> position;
};

// Takes constant memory for any number of samples. The same samples give the same bytes, in any locale.
class Plot {
public:
    // A sample with a number that is not finite, or is beyond a million million, is left out and counted.
    void Add(const PlotSample& sample);

    // With no positions, the path is the one that stock noclip movement would fly.
    std::string Svg() const;

private:
    void AddAngles(const Angles& angles);
    void AddMoves(const Moves& moves);
    void AddPosition(const Vec3& position, double seconds);
    void Reckon(const PlotSample& sample, double seconds);

    std::string Caption() const;

    std::array<Track, 3> angles_, moves_;  // their points are time and value
    Track measuredPath_, reckonedPath_;
    double time_ = 0;
    unsigned long long frames_ = 0, framesLeftOut_ = 0;
};

}  // namespace hli
