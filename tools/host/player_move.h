// The playermove_t that an engine hands to its client's HUD_PlayerMove, with a map behind its traces.
#pragma once

#include <memory>
#include <vector>

#include "common/abi/player_move.h"
#include "tools/bsp/map_world.h"

namespace hli {

// Its functions carry no context, so only the one that was made or entered last may be used.
class PlayerMove {
public:
    PlayerMove();
    PlayerMove(const PlayerMove&) = delete;
    PlayerMove& operator=(const PlayerMove&) = delete;

    abi::playermove_t& operator*() { return *move_; }
    abi::playermove_t* operator->() { return move_.get(); }

    // The world must last until the next call.
    void Enter(const bsp::MapWorld& world);
    // Forgets all that the commands so far have left of the player.
    void Place(const Vec3& origin);
    void FindLadder();
    // The map's entity for an index into physents, or kNoEntity.
    int EntityOf(int physent) const;

    // All of the map is water.
    bool isFlooded = false;
    std::uint64_t traces = 0;

private:
    void AddTraces();
    void AddBrushQueries();
    void AddServices();
    abi::pmtrace_t Traced(const Trace& trace);
    abi::pmtrace_t TraceHull(const float* start, const float* end, int hull);
    int TestPosition(const float* origin, abi::pmtrace_t* trace);
    int TrueContents(const float* point) const;

    std::unique_ptr<abi::playermove_t> move_;
    // Xash3D's has more at the end, which a client that was built for it reads.
    struct {
        abi::movevars_t shared;
        std::array<std::byte, 128> rest;
    } variables_{};
    abi::pmtrace_t line_{};
    const bsp::MapWorld* world_ = nullptr;
    std::vector<int> physentOfEntity_;
};

}  // namespace hli
