// The zones in and near which one player is.
#pragma once

#include "server/core/zones.h"

namespace hli::server {

class Surroundings {
public:
    struct Near {
        const Zone* zone = nullptr;
        bool isInside = false;
        std::size_t rank = 0;  // from the nearest edge; kUnranked for one that a client cannot be sent
        ZoneBox sent;
        double toEdge = 0;
    };
    static constexpr std::size_t kUnranked = NearZones::kMost;

    // Whether the player may have crossed an edge since the last look. This is all that most commands cost.
    bool AreStale(const abi::entvars_t& player) const;
    // Returns whether they have changed.
    bool Look(Zones& zones, abi::edict_t& player);

    // Not all that have a rank could be sent, so a change in their order is a change.
    bool areCrowded = false;

    // Outermost first.
    const Near* begin() const { return near_.data(); }
    const Near* end() const { return near_.data() + count_; }

private:
    static constexpr std::size_t kMost = 24;
    using List = std::array<Near, kMost>;

    static bool IsDucked(const abi::entvars_t& player) { return (player.flags & abi::FL_DUCKING) != 0; }
    void Consider(Zone& zone, double depth, abi::edict_t& player);

    List near_{};
    std::size_t count_ = 0;
    Vec3 origin_{0};
    bool isDucked_ = false;
    double slack_ = 0;  // how far the player can go before anything but the edges of `sent` matters
};

}  // namespace hli::server
