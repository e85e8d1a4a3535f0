#include "tools/bsp/lumps.h"

#include <utility>

#include "tools/bsp/map_limits.h"

namespace hli::bsp {
namespace {

void CheckVersion(std::string_view file) {
    const std::string_view mark = file.substr(0, 4);
    const std::int32_t version = Cursor(mark, "header").Int32();
    if (version == kVersion)
        return;
    std::string kind = "is not a BSP map";
    if (mark == "VBSP")
        kind = "is a Source map";
    else if (mark == "IBSP")
        kind = "is a Quake II or Quake III map";
    else if (version >= 0 && version < 256)
        kind = "is a version " + std::to_string(version) + " map";
    throw BadMap(kind + ": only GoldSrc's version 30 is read");
}

std::string_view CutLump(std::string_view file, Cursor& header, const char* name) {
    const std::uint64_t offset = header.Uint32();
    const std::uint64_t size = header.Uint32();
    if (size == 0)
        return {};
    if (offset + size > file.size())
        throw BadMap(std::string("is truncated: its ") + name + " lump ends at byte " + std::to_string(offset + size) +
                     ", and the file has " + std::to_string(file.size()));
    return file.substr(static_cast<std::size_t>(offset), static_cast<std::size_t>(size));
}

bool HoldsEntities(std::string_view lump) { return lump.find("\"classname\"") != std::string_view::npos; }

}  // namespace

Lumps::Lumps(std::string_view file) {
    CheckLimit(file.size(), kMaxFileBytes, "bytes");
    if (file.size() >= 4)
        CheckVersion(file);
    if (file.size() < kHeaderBytes)
        throw BadMap("is truncated: it has " + std::to_string(file.size()) + " bytes, and the header alone takes " +
                     std::to_string(kHeaderBytes));

    Cursor header(file.substr(4), "header");
    for (std::size_t index = 0; index < kLumpCount; ++index)
        lumps_[index] = CutLump(file, header, kLumps[index].name);

    // Blue Shift's maps have the same version, with these two exchanged.
    if (!HoldsEntities(Bytes(Lump::Entities)) && HoldsEntities(Bytes(Lump::Planes)))
        std::swap(lumps_[IndexOf(Lump::Entities)], lumps_[IndexOf(Lump::Planes)]);

    CheckLimit(Count(Lump::Entities), kMaxEntityBytes, "bytes of entities");
    for (std::size_t index = 0; index < kLumpCount; ++index) {
        const auto lump = static_cast<Lump>(index);
        if (Bytes(lump).size() % kLumps[index].recordBytes != 0)
            Open(lump).Refuse("the last record is incomplete");
        if (kLumps[index].recordBytes > 1)
            CheckLimit(Count(lump), kMaxRecords, kLumps[index].name);
    }
}

Cursor Lumps::OpenAt(Lump lump, std::size_t index) const {
    Cursor cursor = Open(lump);
    cursor.Bytes(index * kLumps[IndexOf(lump)].recordBytes);
    return cursor;
}

}  // namespace hli::bsp
