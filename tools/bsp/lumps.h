#pragma once

#include <array>
#include <string_view>

#include "tools/bsp/cursor.h"
#include "tools/bsp/format.h"

namespace hli::bsp {

// The file, cut up as its header says. Throws BadMap.
class Lumps {
public:
    explicit Lumps(std::string_view file);

    std::string_view Bytes(Lump lump) const { return lumps_[IndexOf(lump)]; }
    std::size_t Count(Lump lump) const { return Bytes(lump).size() / kLumps[IndexOf(lump)].recordBytes; }
    Cursor Open(Lump lump) const { return {Bytes(lump), kLumps[IndexOf(lump)].name}; }

    // At a record, or at a byte of a lump without records.
    Cursor OpenAt(Lump lump, std::size_t index) const;

private:
    std::array<std::string_view, kLumpCount> lumps_;
};

}  // namespace hli::bsp
