#include "tools/bsp/read_map.h"

#include <new>

#include "tools/bsp/read_parts.h"

namespace hli::bsp {

ReadResult ReadMap(std::string_view bytes, std::string_view entities) noexcept {
    try {
        const Lumps lumps(bytes);
        Map map;
        ReadTrees(lumps, map);
        ReadEntities(lumps, entities.empty() ? lumps.Bytes(Lump::Entities) : entities, map);
        CheckTrees(map);
        ReadSurfaces(lumps, map);
        return {std::move(map), {}};
    } catch (const BadMap& bad) {
        return {std::nullopt, bad.what()};
    } catch (const std::bad_alloc&) {
        return {std::nullopt, "does not fit in memory"};
    }
}

}  // namespace hli::bsp
