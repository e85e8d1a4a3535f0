// A map's entities as a server library sees them, with as much of the game's own code as rules need. Nothing moves, and
// every master is on.
#pragma once

#include <deque>

#include "common/abi/server_functions.h"
#include "tools/bsp/map_world.h"

namespace hli {

// The ABI has no context, so there is one at a time.
class MapEntities {
public:
    // Fills in the engine's calls about entities and strings. Edict 0 is the world, and the players follow.
    MapEntities(abi::enginefuncs_t& engine, abi::globalvars_t& globals);
    MapEntities(const MapEntities&) = delete;
    MapEntities& operator=(const MapEntities&) = delete;

    // The game's part, for hlinput to wrap.
    static abi::DLL_FUNCTIONS Game();

    // Starts a level, once the last has ended. The world must last until then, and learns which brushes are
    // unclimbable.
    void Spawn(bsp::MapWorld& world, const abi::DLL_FUNCTIONS& game, const std::string& mapName);
    // Toggles whatever has the name, as a button would. Returns false if nothing has.
    bool Fire(std::string_view name);

    abi::edict_t& Player(int slot = 1) { return edicts_[static_cast<std::size_t>(slot)]; }

private:
    abi::edict_t& Create();
    abi::string_t Keep(const char* text);
    void TakeKey(abi::edict_t& edict, std::string_view key, const char* value);
    void SetModel(abi::edict_t& edict) const;
    void TraceModel(const float* start, const float* end, int hull, const abi::edict_t& edict,
                    abi::ServerTrace& result) const;

    abi::globalvars_t& globals_;
    const bsp::MapWorld* world_ = nullptr;
    std::deque<abi::edict_t> edicts_;
    std::deque<std::string> strings_;
};

}  // namespace hli
