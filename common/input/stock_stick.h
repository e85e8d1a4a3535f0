// The joy* cvars: stock's one stick with six axes.
#pragma once

#include "common/input/frame.h"
#include "common/sticks/device.h"

namespace hli {

inline constexpr std::size_t kStockAxes = 6;

// What each axis does. As in stock, joyadvaxis* are read only by joyadvancedupdate and when a stick arrives.
struct StockAxisMap {
    std::array<int, kStockAxes> codes{};
    bool isStale = true;

    void Update(const Settings& settings);
};

void StockStickMove(const FrameContext& frame, const StockAxisMap& map, const std::array<int, kStockAxes>& axes,
                    Demand& demand);

}  // namespace hli
