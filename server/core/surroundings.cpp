#include "server/core/surroundings.h"

#include <algorithm>
#include <utility>

#include "common/movement/trace.h"
#include "server/core/rule_cvars.h"

namespace hli::server {
namespace {

constexpr double kLongestStride = 48;

// How far prediction may run ahead of what the client has been told, with 300 ms of lag.
double ReachOf(const abi::entvars_t& player) {
    constexpr double kLag = 0.3;
    constexpr double kFromRest = 64;
    return kLongestStride + kFromRest + kLag * glm::length(LoadVector(player.velocity));
}

// Prediction remembers nothing from one command to the next. So that rules which stay do not end at the far side of a
// thin zone, that side is sent as if it were far away.
ZoneBox WithoutFarSides(ZoneBox box, const Vec3& origin, bool isDucked) {
    constexpr int kFar = 2048;
    const Vec3 half = HalfSize(isDucked ? Hull::Ducked : Hull::Standing);
    for (int axis = 0; axis < 3; ++axis) {
        int& low = box.mins[static_cast<std::size_t>(axis)];
        int& high = box.maxs[static_cast<std::size_t>(axis)];
        if (origin[axis] + half[axis] <= low)
            high += kFar;
        else if (origin[axis] - half[axis] >= high)
            low -= kFar;
    }
    return box;
}

}  // namespace

void Surroundings::Consider(Zone& zone, double depth, abi::edict_t& player) {
    if (!zone.IsOnFor(player))
        return;
    if (!zone.fillsBox || zone.keys.stays)
        slack_ = std::min(slack_, zone.fillsBox ? std::abs(depth) : std::max(-depth, 0.0));
    const bool isInside = depth > 0 && zone.Holds(player);
    if (!isInside && !zone.fillsBox)
        return;
    if (zone.keys.FollowAnchor())
        NoteChangeOfRules();

    const Near found{&zone, isInside, kUnranked,
                     zone.keys.stays ? WithoutFarSides(zone.box, origin_, isDucked_) : zone.box, std::abs(depth)};
    const auto mattersMore = [](const Near& one, const Near& other) {
        if (one.isInside != other.isInside)
            return one.isInside;
        return one.isInside ? other.zone->GivesWayTo(*one.zone) : one.toEdge < other.toEdge;
    };
    if (count_ < kMost) {
        near_[count_++] = found;
        return;
    }
    Near& least = *std::max_element(near_.begin(), near_.end(), mattersMore);
    slack_ = std::min({slack_, found.toEdge, least.toEdge});
    if (mattersMore(found, least))
        least = found;
}

bool Surroundings::AreStale(const abi::entvars_t& player) const {
    const Vec3 origin = LoadVector(player.origin);
    const Vec3 moved = glm::abs(origin - origin_);
    const double farthest = std::max({moved.x, moved.y, moved.z});
    return farthest > slack_ || IsDucked(player) != isDucked_ || std::any_of(begin(), end(), [&](const Near& one) {
               return farthest >= one.toEdge && (one.sent.DepthOf(origin, isDucked_) > 0) != one.isInside;
           });
}

bool Surroundings::Look(Zones& zones, abi::edict_t& player) {
    const List before = near_;
    const std::size_t countBefore = std::exchange(count_, 0);
    origin_ = LoadVector(player.v.origin);
    isDucked_ = IsDucked(player.v);
    slack_ = zones.IsEmpty() ? ZoneBox::kFarthest : kLongestStride;
    const double reach = ReachOf(player.v);
    zones.ForEachNear(origin_, isDucked_, reach, [&](Zone& zone, double depth) { Consider(zone, depth, player); });

    Near* const first = near_.data();
    std::sort(first, first + count_, [](const Near& one, const Near& other) { return one.toEdge < other.toEdge; });
    for (std::size_t index = 0, rank = 0; index < count_ && rank < kUnranked; ++index) {
        if (Near& one = near_[index]; one.zone->fillsBox && one.toEdge <= reach)
            one.rank = rank++;
    }
    std::sort(first, first + count_,
              [](const Near& one, const Near& other) { return one.zone->GivesWayTo(*other.zone); });
    return !std::equal(
        begin(), end(), before.data(), before.data() + countBefore, [&](const Near& now, const Near& then) {
            return now.zone == then.zone && now.isInside == then.isInside &&
                   (areCrowded ? now.rank == then.rank : (now.rank == kUnranked) == (then.rank == kUnranked)) &&
                   now.sent == then.sent;
        });
}

}  // namespace hli::server
