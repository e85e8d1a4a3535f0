// Solid everywhere, until rooms are cut out of it.
#pragma once

#include "tools/gamedata/brushwork.h"

namespace hli::gamedata {

class Rock {
public:
    void Cut(const Box& room);
    void Fill(const Box& box, Material material);
    // Whatever is solid in the box.
    void Paint(const Box& box, Material material);

    Brushes AsBrushes() const;

private:
    struct Piece {
        Box box;
        Material material;
    };

    // Returns what it has taken away.
    std::vector<Box> Take(const Box& box);

    std::vector<Piece> pieces_{{{Vec3{-kWorldEdge}, Vec3{kWorldEdge}}, Material::Shell}};
};

}  // namespace hli::gamedata
