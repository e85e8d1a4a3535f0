// The zones whose edges a player may soon cross. They travel in physinfo, and the hook on each side looks the rules up
// where a command starts, so prediction changes them on the same command as the server.
#pragma once

#include "common/math/rotation.h"
#include "common/rules/rules.h"

namespace hli {

inline constexpr char kZonesKey[] = "hlz";

// As for any trigger, a player is in a zone while their hull overlaps it.
struct ZoneBox {
    static constexpr int kFarthest = 70'000;

    std::array<int, 3> mins{};
    std::array<int, 3> maxs{};

    // How far the player can go along every axis and stay inside. Negative, it is how far they can and stay outside.
    double DepthOf(const Vec3& origin, bool isDucked) const {
        const std::array<double, 3> halves{16, 16, isDucked ? 18.0 : 36.0};
        const std::array<double, 3> centre{origin.x, origin.y, origin.z};
        double depth = kFarthest;
        for (std::size_t axis = 0; axis < 3; ++axis)
            depth = std::min(depth, halves[axis] + std::min(centre[axis] - mins[axis], maxs[axis] - centre[axis]));
        return depth;
    }

    bool operator==(const ZoneBox& other) const { return mins == other.mins && maxs == other.maxs; }
};

class NearZones {
public:
    static constexpr std::size_t kMost = 5;

    NearZones() = default;
    // From Text. Whatever is malformed is left out.
    explicit NearZones(std::string_view text);

    // Later zones overrule earlier ones. One too many is left out.
    void Add(const ZoneBox& box, const SomeRules& rules);
    // Takes these rules out of every zone so far, and drops the zones that have no others.
    void Clear(const SomeRules& these);
    bool IsEmpty() const { return count_ == 0; }

    Rules At(const Rules& outside, const Vec3& origin, bool isDucked) const;

    // It starts with the hli_allow of outside, which the wire leaves out under a forced mode that a zone may lift.
    ShortText Text(const Rules& outside) const;

private:
    struct Zone {
        ZoneBox box;
        SomeRules rules;
    };

    std::array<Zone, kMost> zones_{};
    std::size_t count_ = 0;
    int allowed_ = 0;
};

}  // namespace hli
