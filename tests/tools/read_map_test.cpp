#include "tools/bsp/read_map.h"

#include <gmock/gmock.h>

#include <limits>

#include "tests/support/random.h"
#include "tests/support/tiny_map.h"
#include "tools/bsp/map_world.h"

namespace hli::bsp {
namespace {

using test::TinyMap;
using testing::HasSubstr;
using testing::StartsWith;
using Field = TinyMap::Writer;

constexpr int kFirstFreeNode = 3;

std::string CauseOf(const std::string& bytes) {
    const ReadResult result = ReadMap(bytes);
    EXPECT_EQ(result.map.has_value(), result.cause.empty());
    return result.cause;
}

Map Read(const TinyMap& tiny) {
    ReadResult result = ReadMap(tiny.Bytes());
    if (!result.map)
        throw std::runtime_error(result.cause);
    return *result.map;
}

// Adds a model whose standing hull is a chain of clip nodes, each of which leads to the next on one side or on both.
TinyMap WithChain(int length, bool bothSides) {
    TinyMap tiny;
    for (int link = 1; link <= length; ++link) {
        const int next = link < length ? kFirstFreeNode + link : TinyMap::kEmpty;
        tiny.AddClipNode(0, next, bothSides ? next : TinyMap::kSolid);
    }
    tiny.AddModel({0, kFirstFreeNode, TinyMap::kEmpty, TinyMap::kEmpty}, 0);
    return tiny;
}

TEST(ReadMap, GivesFacesWithTexelsAndLight) {
    const Map map = Read({});
    ASSERT_EQ(map.faces.size(), 1U);
    const Face& face = map.faces[0];
    ASSERT_EQ(face.corners.size(), 3U);
    EXPECT_EQ(face.normal, kUp);
    EXPECT_EQ(face.corners[1].position, glm::vec3(0, 32, 0));
    EXPECT_EQ(face.corners[1].texel, glm::vec2(20, -32));
    EXPECT_EQ(face.corners[2].texel, glm::vec2(52, 0));
    const Lightmap lightmap = face.lightmap.value_or(Lightmap{});
    EXPECT_EQ(lightmap.offset, 3U);
    EXPECT_EQ(lightmap.size, glm::ivec2(4, 3));
    EXPECT_EQ(lightmap.firstTexel, glm::ivec2(16, -32));
}

TEST(ReadMap, LeavesAFaceUnlitIfItsSamplesAreNotAllThere) {
    TinyMap tiny;
    tiny.Overwrite(Lump::Faces, 16, Field().Int32(4));
    EXPECT_FALSE(Read(tiny).faces[0].lightmap);
}

TEST(ReadMap, GivesEmbeddedTextures) {
    const Texture texture = Read({}).textures.at(0);
    EXPECT_EQ(texture.name, "tiles");
    EXPECT_EQ(texture.pixels, std::vector<std::uint8_t>(64, 7));
    ASSERT_EQ(texture.palette.size(), 768U);
    EXPECT_EQ(texture.palette[3 * 200], 200);
    EXPECT_EQ(texture.palette.back(), 2);
}

TEST(ReadMap, AcceptsTexturesThatAreInAWadOrMissing) {
    TinyMap tiny;
    tiny.Overwrite(Lump::Textures, 32, Field().Int32(0, 0, 0, 0));
    EXPECT_EQ(Read(tiny).textures[0].width, 8);
    EXPECT_TRUE(Read(tiny).textures[0].pixels.empty());
    tiny.Overwrite(Lump::Textures, 4, Field().Int32(-1));
    EXPECT_EQ(Read(tiny).textures[0].width, 0);
}

TEST(ReadMap, AcceptsBlueShiftsOrderOfLumps) {
    TinyMap tiny;
    std::swap(tiny[Lump::Entities], tiny[Lump::Planes]);
    EXPECT_EQ(Read(tiny).planes.size(), 6U);
}

TEST(ReadMap, TakesARootJustPastTheClipNodesAsAnEmptyHull) {
    TinyMap tiny;
    tiny.AddModel({0, kFirstFreeNode, 0, 0}, 0);
    EXPECT_EQ(Read(tiny).models[2].roots[kStandingHull], TinyMap::kEmpty);
}

TEST(ReadMap, ReadsEntitiesAsEditorsWriteThem) {
    TinyMap tiny;
    tiny[Lump::Entities]
        .Append("// note\r\n{\r\n\t\"a\" \"1\"\"wad\" \"c:\\{x}//\\\"\r\n\"a\" \"-2.5  +3 x\"}")
        .Uint8(0, 9);
    const Entity entity = Read(tiny).entities.at(1);
    EXPECT_EQ(entity.Value("wad"), "c:\\{x}//\\");
    EXPECT_EQ(entity.Vector("a"), Vec3(-2.5, 3, 0));
    EXPECT_EQ(entity.Value("b"), "");
    EXPECT_TRUE(std::isfinite(ReadDecimal(std::string(400, '9') + "." + std::string(400, '9'))));
}

TEST(ReadMap, NamesOtherFormats) {
    const std::string rest = TinyMap().Bytes().substr(4);
    EXPECT_EQ(CauseOf(Field().Int32(29).Bytes() + rest), "is a version 29 map: only GoldSrc's version 30 is read");
    EXPECT_THAT(CauseOf("VBSP" + rest), StartsWith("is a Source map"));
    EXPECT_THAT(CauseOf("IBSP" + rest), StartsWith("is a Quake II or Quake III map"));
    EXPECT_THAT(CauseOf("hello"), StartsWith("is not a BSP map"));
}

TEST(ReadMap, RefusesEveryTruncation) {
    const std::string whole = TinyMap().Bytes();
    for (std::size_t size = 0; size < whole.size(); ++size)
        ASSERT_THAT(CauseOf(whole.substr(0, size)), StartsWith("is truncated")) << size;
}

TEST(ReadMap, NamesWhatIsCorrupt) {
    struct Damage {
        Lump lump;
        std::size_t offset;
        Field field;
        const char* cause;
    };
    const std::vector<Damage> damages{
        {Lump::Planes, 0, Field().Float(5), "planes, a normal is not of unit length"},
        {Lump::Planes, 12, Field().Float(std::numeric_limits<double>::quiet_NaN()), "planes, a number is not finite"},
        {Lump::Nodes, 0, Field().Int32(6), "nodes, plane 6 is used, but the map has 6"},
        {Lump::Nodes, 4, Field().Int16(3), "nodes, node 3 is used"},
        {Lump::Nodes, 6, Field().Int16(-4), "nodes, leaf 3 is used"},
        {Lump::ClipNodes, 0, Field().Int32(-1), "clip nodes, plane -1 is used"},
        {Lump::ClipNodes, 4, Field().Int16(3), "clip nodes, clip node 3 is used"},
        {Lump::ClipNodes, 4, Field().Int16(-99), "clip nodes, -99 is not a kind of contents"},
        {Lump::ClipNodes, 24, Field().Uint8(0), "clip nodes, the last record is incomplete"},
        {Lump::Leaves, 0, Field().Int32(0), "leaves, 0 is not a kind of contents"},
        {Lump::Models, 36, Field().Int32(INT32_MIN), "models, leaf 2147483647 is used"},
        {Lump::Models, 40, Field().Int32(4), "models, clip node 4 is used"},
        {Lump::Models, 56, Field().Int32(-1, 2), "models, face 4294967296 is used"},
        {Lump::Faces, 8, Field().Int16(4), "face edges, data runs past the end"},
        {Lump::Faces, 10, Field().Int16(1), "faces, texture mapping 1 is used"},
        {Lump::FaceEdges, 0, Field().Int32(INT32_MIN), "face edges, edge 2147483648 is used"},
        {Lump::Edges, 4, Field().Int16(3), "edges, vertex 3 is used"},
        {Lump::TextureMappings, 32, Field().Int32(1), "texture mappings, texture 1 is used"},
        {Lump::Textures, 4, Field().Int32(5000), "textures, data runs past the end"},
        {Lump::Textures, 24, Field().Int32(4096), "textures, data runs past the end"},
        {Lump::Entities, 0, Field().Append("x"), "entities, line 1: expected {"},
        {Lump::Entities, 25, Field().Append(" "), "entities, line 2: a quotation mark is not closed"},
        {Lump::Entities, 27, Field().Append(" "), "entities, line 4: expected a quoted key or }"},
        {Lump::Entities, 0, Field().Uint8(0), "entities, the world is missing"},
        {Lump::Entities, 29, Field().Append(R"({"model" "*2"})"), "entities, model 2 is used"},
    };
    for (const Damage& damage : damages) {
        TinyMap tiny;
        tiny.Overwrite(damage.lump, damage.offset, damage.field);
        EXPECT_THAT(CauseOf(tiny.Bytes()), StartsWith(std::string("is corrupt: in its ") + damage.cause));
    }
}

TEST(ReadMap, RefusesAMapWithoutModels) {
    TinyMap tiny;
    tiny[Lump::Models] = {};
    EXPECT_EQ(CauseOf(tiny.Bytes()), "is corrupt: in its models, the world is missing");
}

TEST(ReadMap, RefusesCycles) {
    TinyMap nodes;
    nodes.Overwrite(Lump::Nodes, 24 + 4, Field().Int16(0));
    EXPECT_EQ(CauseOf(nodes.Bytes()), "is cyclic: in its nodes, number 0 leads back to itself");
    TinyMap clipNodes;
    clipNodes.Overwrite(Lump::ClipNodes, 16 + 6, Field().Int16(2));
    EXPECT_EQ(CauseOf(clipNodes.Bytes()), "is cyclic: in its clip nodes, number 2 leads back to itself");
}

TEST(ReadMap, LimitsDepth) {
    constexpr int kLimit = kMaxTreeDepth;
    EXPECT_EQ(CauseOf(WithChain(kLimit, false).Bytes()), "");
    EXPECT_THAT(CauseOf(WithChain(kLimit + 1, false).Bytes()), StartsWith("is too deep"));
    EXPECT_THAT(CauseOf(WithChain(32000, false).Bytes()), StartsWith("is too deep"));

    TinyMap onTopOfAMeasuredTree = WithChain(kLimit, false);
    onTopOfAMeasuredTree.AddClipNode(0, kFirstFreeNode, TinyMap::kSolid);
    onTopOfAMeasuredTree.AddModel({0, kFirstFreeNode + kLimit, 0, 0}, 0);
    EXPECT_THAT(CauseOf(onTopOfAMeasuredTree.Bytes()), StartsWith("is too deep"));
}

TEST(ReadMap, LimitsSharing) {
    EXPECT_THAT(CauseOf(WithChain(200, true).Bytes()), StartsWith("is too complex"));
    TinyMap tiny = WithChain(20, true);
    tiny.AddEntity(R"("model" "*2")");
    EXPECT_EQ(CauseOf(tiny.Bytes()), "");
    tiny.AddEntity(R"("model" "*2")");
    EXPECT_THAT(CauseOf(tiny.Bytes()), StartsWith("is too complex"));
}

TEST(ReadMap, LimitsSizes) {
    TinyMap entities;
    entities[Lump::Entities].Append(std::string(kMaxEntityBytes, ' '));
    EXPECT_THAT(CauseOf(entities.Bytes()), HasSubstr("bytes of entities, and the limit is 4194304"));
    TinyMap edges;
    edges[Lump::Edges].Append(std::string(4 * kMaxRecords, '\0'));
    EXPECT_EQ(CauseOf(edges.Bytes()), "is too large: it has 1048580 edges, and the limit is 1048576");
    TinyMap textures;
    textures.Overwrite(Lump::Textures, 0, Field().Int32(INT32_MAX));
    EXPECT_THAT(CauseOf(textures.Bytes()), HasSubstr("2147483647 textures, and the limit"));
    TinyMap side;
    side.Overwrite(Lump::Textures, 24, Field().Int32(65536, 65536));
    EXPECT_THAT(CauseOf(side.Bytes()), HasSubstr("65536 texels along a texture's side"));
}

TEST(ReadMap, LimitsWhatASmallFileCanUnfoldInto) {
    TinyMap faces;
    faces[Lump::FaceEdges].Append(std::string(4 * 32000, '\0'));
    for (int face = 0; face < 200; ++face)
        faces[Lump::Faces].Int16(0, 0).Int32(0).Int16(32000, 0).Int32(-1, -1);
    EXPECT_THAT(CauseOf(faces.Bytes()), HasSubstr("face corners, and the limit"));

    TinyMap textures;
    constexpr int kCopies = 200;
    Field& lump = textures[Lump::Textures] = Field().Int32(kCopies);
    for (int copy = 0; copy < kCopies; ++copy)
        lump.Int32(4 + 4 * kCopies);
    lump.Name("big", 16).Int32(1024, 1024, 40, 40, 40, 40).Append(std::string(1 << 20, '\0'));
    EXPECT_THAT(CauseOf(textures.Bytes()), HasSubstr("texels, and the limit"));
}

TEST(ReadMap, RandomDamageIsRefusedOrLeavesAMapThatTraces) {
    TinyMap tiny;
    tiny.AddEntity(R"("classname" "func_wall" "model" "*1" "origin" "50 0 0")");
    test::Random random(1);
    int accepted = 0;
    for (int round = 0; round < 3000; ++round) {
        std::string bytes = tiny.Bytes();
        for (int hit = 0; hit < 3; ++hit)
            bytes[static_cast<std::size_t>(random.Below(static_cast<int>(bytes.size())))] =
                static_cast<char>(random.Below(256));
        if (ReadResult result = ReadMap(bytes); result.map) {
            const Trace trace = MapWorld(*result.map).Move({0, 0, 99}, {99, 0, -99}, static_cast<Hull>(round % 3));
            ASSERT_TRUE(trace.fraction >= 0 && trace.fraction <= 1 && IsFinite(trace.end)) << round;
            ++accepted;
        }
    }
    EXPECT_GT(accepted, 300);
    EXPECT_LT(accepted, 2700);
}

}  // namespace
}  // namespace hli::bsp
