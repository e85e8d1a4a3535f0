#include "tools/gamedata/model_writer.h"

#include "tools/gamedata/byte_writer.h"
#include "tools/gamedata/convex.h"

namespace hli::gamedata {

namespace {

constexpr int kHeaderBytes = 244;
constexpr int kFrames = 9;
constexpr double kLargestAim = 45;
constexpr double kStepsPerUnit = 64;  // of a height, and of a degree
constexpr int kSkinSide = 16;
constexpr Box kHull{{-16, -16, -36}, {16, 16, 36}};

// Each function appends a table, and returns where in the file it starts.
class ModelWriter {
public:
    explicit ModelWriter(const ModelSource& source) : source_(source) {}

    std::string Write() {
        const std::size_t bones = Bones();
        const std::size_t hitboxes = Hitboxes();
        const std::size_t sequences = SequenceTable();
        const std::size_t group = Here();
        out_.Name("default", 32).Name("", 64).Int32(0, 0);
        const std::size_t body = Body();
        const std::size_t skins = Here();
        out_.Int16(0);
        const std::size_t texture = Here();
        const std::size_t pixels = texture + 80;
        Texture(pixels);

        ByteWriter file;
        file.Append("IDST").Int32(10).Name("hlinput.mdl", 64).Int32(Here()).Vector(kUp * 28.0);
        file.Vector(Vec3{0}).Vector(Vec3{0}).Vector(Vec3{0}).Vector(Vec3{0}).Int32(0);  // no boxes, and no flags
        file.Int32(source_.bones.size(), bones, 0, hitboxes, source_.parts.size(), hitboxes);
        file.Int32(source_.sequences.size(), sequences, 1, group, 1, texture, pixels, 1, 1, skins, 1, body);
        return file.Name("", kHeaderBytes - file.Size()).Append(out_.Bytes()).Bytes();
    }

private:
    std::size_t Here() { return kHeaderBytes + out_.AlignToFour().Size(); }

    std::size_t Bones() {
        const std::size_t start = Here();
        for (const ModelSource::Bone& bone : source_.bones) {
            out_.Name(bone.name, 32).Int32(bone.parent, 0, -1, -1, -1, -1, -1, -1).Vector(Vec3{0}).Vector(Vec3{0});
            out_.Vector(Vec3{1 / kStepsPerUnit}).Vector(Vec3{glm::radians(1 / kStepsPerUnit)});
        }
        return start;
    }

    std::size_t Hitboxes() {
        const std::size_t start = Here();
        for (const ModelSource::Part& part : source_.parts)
            out_.Int32(part.bone, part.hitGroup).Vector(part.box.mins).Vector(part.box.maxs);
        return start;
    }

    // For each blend and bone, the offsets of its six tracks from that entry. Then the tracks.
    std::size_t Animation(const ModelSource::Sequence& sequence) {
        constexpr int kEntryBytes = 12;
        constexpr int kTrackBytes = 2 + 2 * kFrames;
        const std::size_t start = Here();
        const auto bones = static_cast<int>(source_.bones.size());
        const int entries = bones * (sequence.aims ? 2 : 1);
        for (int entry = 0; entry < entries; ++entry) {
            const int tracks = (entries - entry) * kEntryBytes + entry * 2 * kTrackBytes;
            out_.Int16(0, 0, tracks, 0, tracks + kTrackBytes, 0);
        }
        for (int entry = 0; entry < entries; ++entry) {
            const double aim = !sequence.aims ? 0 : entry < bones ? kLargestAim : -kLargestAim;
            for (const auto track : {&ModelSource::Place::height, &ModelSource::Place::pitch}) {
                out_.Uint8(kFrames, kFrames);
                for (int frame = 0; frame < kFrames; ++frame)
                    out_.Int16(sequence.place(entry < bones ? entry : entry - bones, frame / (kFrames - 1.0), aim).*
                                   track *
                               kStepsPerUnit);
            }
        }
        return start;
    }

    std::size_t SequenceTable() {
        constexpr int kLoops = 1;
        constexpr int kAboutX = 8;
        std::vector<std::size_t> animations;
        animations.reserve(source_.sequences.size());
        for (const ModelSource::Sequence& sequence : source_.sequences)
            animations.push_back(Animation(sequence));
        const std::size_t start = Here();
        auto animation = animations.begin();
        for (const ModelSource::Sequence& sequence : source_.sequences) {
            const bool ends = sequence.activity == abi::Activity::Die || sequence.activity == abi::Activity::Hop ||
                              sequence.name.find("shoot") != std::string::npos;
            const double aim = sequence.aims ? kLargestAim : 0;
            out_.Name(sequence.name, 32).Float(16).Int32(ends ? 0 : kLoops, static_cast<int>(sequence.activity), 1);
            out_.Int32(0, start, kFrames, 0, start, 0, 0).Vector(kForward * sequence.stride).Int32(0, 0);
            out_.Vector(kHull.mins)
                .Vector(kHull.maxs)
                .Int32(sequence.aims ? 2 : 1, *animation++, sequence.aims ? kAboutX : 0, 0);
            out_.Float(-aim).Float(0).Float(aim).Float(0).Int32(0, 0, 0, 0, 0, 0);
        }
        return start;
    }

    // Each side of each box is a fan of four corners with one normal, and takes its part's colour from one texel.
    std::size_t Body() {
        ByteWriter corners, cornerBones, normals, normalBones, fans;
        int texel = 0;
        for (const ModelSource::Part& part : source_.parts) {
            for (const Side& side : ConvexOf(part.box)) {
                fans.Int16(-static_cast<int>(side.polygon.size()));
                for (const Vec3& corner : side.polygon) {
                    fans.Int16(cornerBones.Size(), normalBones.Size(), kSkinSide / 2, texel * 2 + 1);
                    corners.Vector(corner);
                    cornerBones.Uint8(part.bone);
                }
                normals.Vector(side.plane.normal);
                normalBones.Uint8(part.bone);
            }
            ++texel;
        }
        const auto append = [&](const ByteWriter& table) {
            const std::size_t start = Here();
            out_.Append(table.Bytes());
            return start;
        };
        const std::array at{append(cornerBones), append(corners), append(normalBones), append(normals),
                            append(fans.Int16(0))};
        const std::size_t mesh = Here();
        out_.Int32(2 * normalBones.Size(), at[4], 0, normalBones.Size(), 0);
        const std::size_t model = Here();
        out_.Name("boxes", 64)
            .Int32(0)
            .Float(0)
            .Int32(1, mesh, cornerBones.Size(), at[0], at[1], normalBones.Size(), at[2], at[3], 0, 0);
        const std::size_t start = Here();
        out_.Name("body", 64).Int32(1, 1, model);
        return start;
    }

    void Texture(std::size_t pixels) {
        out_.Name("parts.bmp", 64).Int32(0, kSkinSide, kSkinSide, pixels);
        for (int texel = 0; texel < kSkinSide * kSkinSide; ++texel)
            out_.Uint8(texel / kSkinSide / 2);
        for (std::size_t entry = 0; entry < bsp::kPaletteColours; ++entry) {
            const Vec3& colour = source_.parts[std::min(entry, source_.parts.size() - 1)].colour;
            out_.Uint8(colour.x, colour.y, colour.z);
        }
    }

    const ModelSource& source_;
    ByteWriter out_;
};

}  // namespace

std::string WriteModel(const ModelSource& source) { return ModelWriter(source).Write(); }

}  // namespace hli::gamedata
