// Any bytes are either refused with a cause, or give a map that is safe to trace and to draw. Likewise as a WAD file.
#include <cstdint>

#include "common/story/cues.h"
#include "tests/fuzz/require.h"
#include "tools/bsp/map_world.h"
#include "tools/bsp/read_map.h"
#include "tools/bsp/wad.h"

namespace {

using namespace hli;

void CheckFaces(const bsp::Map& map) {
    for (const bsp::Model& model : map.models)
        Require(model.firstFace + model.faceCount <= map.faces.size());
    for (const bsp::Face& face : map.faces) {
        const bsp::Texture& texture = map.textures.at(face.texture);
        Require(texture.pixels.empty() || static_cast<int>(texture.pixels.size()) == texture.width * texture.height);
        if (face.lightmap) {
            const auto samples =
                static_cast<std::size_t>(face.lightmap->size.x) * static_cast<std::size_t>(face.lightmap->size.y);
            Require(face.lightmap->offset + 3 * samples <= map.light.size());
        }
    }
}

void CheckTraces(const bsp::MapWorld& world) {
    const Vec3 start = world.PlayerStart().value_or(bsp::Start{}).origin;
    const bsp::Model& bounds = world.Data().models.front();
    for (const Vec3& end : {bounds.mins, bounds.maxs, start, start - 4096.0 * kUp, Vec3{3000, -2000, 1000}}) {
        for (const Hull hull : {Hull::Standing, Hull::Ducked, Hull::Point}) {
            const Trace trace = world.Move(start, end, hull);
            Require(trace.fraction >= 0 && trace.fraction <= 1 && IsFinite(trace.end) && IsFinite(trace.normal));
            Require(trace.startSolid || world.ContentsAt(start, hull) != bsp::Contents::Solid);
        }
        world.HitsSky(start, end);
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    std::vector<bsp::Texture> textures{{"brick", 16, 16, {}, {}}};
    bsp::FillFromWad({reinterpret_cast<const char*>(data), size}, textures);
    Require(textures[0].pixels.empty() ||
            static_cast<int>(textures[0].pixels.size()) == textures[0].width * textures[0].height);

    // A server reads the entities of any map that its engine has taken.
    static Cues cues;
    cues.Read(EntityTextIn({reinterpret_cast<const char*>(data), size}));

    bsp::ReadResult result = bsp::ReadMap({reinterpret_cast<const char*>(data), size});
    Require(result.map.has_value() == result.cause.empty());
    if (result.map) {
        CheckFaces(*result.map);
        CheckTraces(bsp::MapWorld(std::move(*result.map)));
    }
    return 0;
}
