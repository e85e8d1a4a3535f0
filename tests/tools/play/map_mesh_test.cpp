#include "tools/play/map_mesh.h"

#include <gtest/gtest.h>

#include "tests/support/keyed_map.h"
#include "tools/host/server.h"

namespace hli::test {
namespace {

TEST(MapMesh, DrawsEachEntityThatSharesAModel) {
    const auto cornersWith = [](std::size_t copies) {
        std::vector entities{BoxOf("func_wall", {{0, 64, 0}, {32, 96, 32}}, {})};
        entities.resize(1 + copies, {"func_wall", {128, 0, 0}, {}, {{"model", "*1"}}});
        const bsp::MapWorld world(ReadMapOrThrow(KeyedMap({}, entities), "map"));
        std::vector<std::size_t> corners(1 + copies);
        for (const auto& batch : play::BuildMapMesh(world, world.Data().textures).batches) {
            if (batch.brush >= 0)
                corners.at(static_cast<std::size_t>(batch.brush)) += batch.vertexCount;
        }
        return corners;
    };
    const std::size_t one = cornersWith(0).front();
    EXPECT_GT(one, 0U);
    EXPECT_EQ(cornersWith(2), std::vector<std::size_t>(3, one));
}

}  // namespace
}  // namespace hli::test
