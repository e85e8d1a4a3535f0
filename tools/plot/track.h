#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "common/math/rotation.h"

namespace hli {

// A line through any number of points, in constant memory. Time is cut into at most kSlices equal slices, and of each
// only the first point, the last, and the extremes of each coordinate are kept. So no peak is lost.
class Track {
public:
    static constexpr std::size_t kSlices = 1024;

    using Stroke = std::vector<Vec3>;

    // Time is finite, starts at 0 or later and does not go back. No stroke leads to a point that is not joined.
    void Add(double time, const Vec3& point, bool joined);

    bool Empty() const { return slices_.empty(); }
    const Vec3& Last() const { return slices_.back().kept[kLast].point; }

    std::vector<Stroke> Strokes() const;

private:
    struct Sample {
        Vec3 point;
        std::uint64_t serial, stroke;
    };

    static constexpr std::size_t kLast = 1, kLeast = 2, kGreatest = 5;

    struct Slice {
        std::size_t index;
        std::array<Sample, 8> kept;  // the first, the last, the least in x, y and z, the greatest in x, y and z
    };

    static void Append(std::vector<Slice>& slices, const Slice& later);
    void DoubleSliceTime();

    std::vector<Slice> slices_;
    double sliceSeconds_ = 0x1p-14;
    std::uint64_t serial_ = 0, stroke_ = 0;
};

}  // namespace hli
