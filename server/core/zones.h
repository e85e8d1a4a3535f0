// The map's triggers that carry rules, in a tree, so that those far from a player cost nothing.
#pragma once

#include "common/rules/near_zones.h"
#include "server/core/map_keys.h"

namespace hli::server {

struct Zone {
    abi::edict_t* trigger = nullptr;
    int serialNumber = 0;
    int entityIndex = 0;
    ZoneBox box;
    double volume = 0;
    bool fillsBox = true;  // otherwise only the engine knows its shape
    EntityKeys keys;

    // The smaller is taken for the inner. Of equals, the later in the map wins.
    bool GivesWayTo(const Zone& other) const {
        return volume != other.volume ? volume > other.volume : entityIndex < other.entityIndex;
    }
    bool IsOnFor(abi::edict_t& player) const;
    // For a player who is in its box.
    bool Holds(const abi::edict_t& player) const;
};

class Zones {
public:
    // More than either engine has brush models for.
    static constexpr std::size_t kMost = 2048;

    void Clear() { count_ = 0; }
    // Null if there are too many. Call Index after the last.
    Zone* Add(abi::edict_t& trigger, const EntityKeys& keys);
    void Index();
    bool IsEmpty() const { return count_ == 0; }

    // Calls visit(zone, depth) for each whose box is within the reach.
    template <typename Visit>
    void ForEachNear(const Vec3& origin, bool isDucked, double reach, const Visit& visit) {
        const auto search = [&](const auto& again, std::size_t first, std::size_t end) -> void {
            const std::size_t middle = (first + end) / 2;
            if (first == end || branches_[middle].bounds.DepthOf(origin, isDucked) < -reach)
                return;
            Zone& zone = *branches_[middle].zone;
            if (const double depth = zone.box.DepthOf(origin, isDucked); depth >= -reach)
                visit(zone, depth);
            again(again, first, middle);
            again(again, middle + 1, end);
        };
        search(search, 0, count_);
    }

private:
    // The middle branch of any range is its root, and has the bounds of it all.
    struct Branch {
        ZoneBox bounds;
        Zone* zone = nullptr;
    };

    void IndexRange(std::size_t first, std::size_t end);

    std::array<std::optional<Zone>, kMost> zones_{};
    std::array<Branch, kMost> branches_;
    std::size_t count_ = 0;
};

}  // namespace hli::server
