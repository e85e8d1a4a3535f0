#include "tools/gamedata/rock.h"

#include <utility>

namespace hli::gamedata {

std::vector<Box> Rock::Take(const Box& box) {
    std::vector<Box> taken;
    for (Piece piece : std::exchange(pieces_, {})) {
        const Box shared{glm::max(piece.box.mins, box.mins), glm::min(piece.box.maxs, box.maxs)};
        if (!glm::all(glm::lessThan(shared.mins, shared.maxs))) {
            pieces_.push_back(piece);
            continue;
        }
        for (const int axis : {kX, kY, kZ}) {
            if (piece.box.mins[axis] < shared.mins[axis])
                pieces_.push_back({Spanning(piece.box, axis, piece.box.mins[axis], shared.mins[axis]), piece.material});
            if (piece.box.maxs[axis] > shared.maxs[axis])
                pieces_.push_back({Spanning(piece.box, axis, shared.maxs[axis], piece.box.maxs[axis]), piece.material});
            piece.box = Spanning(piece.box, axis, shared.mins[axis], shared.maxs[axis]);
        }
        taken.push_back(shared);
    }
    return taken;
}

void Rock::Cut(const Box& room) { Take(room); }

void Rock::Fill(const Box& box, Material material) {
    Take(box);
    pieces_.push_back({box, material});
}

void Rock::Paint(const Box& box, Material material) {
    for (const Box& part : Take(box))
        pieces_.push_back({part, material});
}

Brushes Rock::AsBrushes() const {
    Brushes brushes;
    for (const Piece& piece : pieces_)
        Add(brushes, piece.box, piece.material);
    return brushes;
}

}  // namespace hli::gamedata
