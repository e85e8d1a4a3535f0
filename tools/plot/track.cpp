#include "tools/plot/track.h"

#include <algorithm>

namespace hli {

void Track::Add(double time, const Vec3& point, bool joined) {
    while (time >= sliceSeconds_ * kSlices)
        DoubleSliceTime();
    stroke_ += joined ? 0 : 1;
    Slice slice{static_cast<std::size_t>(time / sliceSeconds_), {}};
    slice.kept.fill({point, ++serial_, stroke_});
    Append(slices_, slice);
}

void Track::Append(std::vector<Slice>& slices, const Slice& later) {
    if (slices.empty() || slices.back().index != later.index) {
        slices.push_back(later);
        return;
    }
    std::array<Sample, 8>& kept = slices.back().kept;
    kept[kLast] = later.kept[kLast];
    for (int axis = 0; axis < 3; ++axis) {
        const std::size_t least = kLeast + static_cast<std::size_t>(axis);
        const std::size_t greatest = kGreatest + static_cast<std::size_t>(axis);
        if (later.kept[least].point[axis] < kept[least].point[axis])
            kept[least] = later.kept[least];
        if (later.kept[greatest].point[axis] > kept[greatest].point[axis])
            kept[greatest] = later.kept[greatest];
    }
}

void Track::DoubleSliceTime() {
    sliceSeconds_ *= 2;
    std::vector<Slice> merged;
    for (const Slice& slice : slices_)
        Append(merged, {slice.index / 2, slice.kept});
    slices_ = std::move(merged);
}

std::vector<Track::Stroke> Track::Strokes() const {
    std::vector<Stroke> strokes;
    Sample previous{};
    for (Slice slice : slices_) {
        std::sort(slice.kept.begin(), slice.kept.end(),
                  [](const Sample& a, const Sample& b) { return a.serial < b.serial; });
        for (const Sample& sample : slice.kept) {
            if (strokes.empty() || sample.stroke != previous.stroke)
                strokes.emplace_back();
            if (sample.serial != previous.serial)
                strokes.back().push_back(sample.point);
            previous = sample;
        }
    }
    return strokes;
}

}  // namespace hli
