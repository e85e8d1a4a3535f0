#pragma once

#include <array>
#include <atomic>
#include <optional>

namespace hli::sdl {

// From whichever thread SDL calls a watch on, one at a time, to the main one. What does not fit is dropped.
template <typename Item, unsigned Size>
class Mailbox {
public:
    void Put(const Item& item) {
        if (put_ - taken_ == Size)
            return;
        items_[put_ % Size] = item;
        ++put_;
    }

    std::optional<Item> Take() {
        if (taken_ == put_)
            return std::nullopt;
        const Item item = items_[taken_ % Size];
        ++taken_;
        return item;
    }

    template <typename Visit>
    void Peek(const Visit& visit) const {
        for (unsigned place = taken_; place != put_; ++place)
            visit(items_[place % Size]);
    }

    void Clear() { taken_ = put_.load(); }

private:
    static_assert((Size & (Size - 1)) == 0, "the counts wrap");

    std::array<Item, Size> items_{};
    std::atomic<unsigned> put_{0};
    std::atomic<unsigned> taken_{0};
};

}  // namespace hli::sdl
