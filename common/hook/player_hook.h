// The movement hook, for one player of an engine with a playermove_t. The server has one for each, and prediction one.
#pragma once

#include "common/hook/engine_move.h"
#include "common/hook/mod_move.h"
#include "common/hook/terms.h"

namespace hli {

class PlayerHook {
public:
    // Runs one command in flight or wall mode. If the step has not `moved`, the caller is to run the mod, and only the
    // command's moves may have changed. The layout must be a known one. The eye is left where the mod puts it.
    HookStep Move(abi::playermove_t& pm, const ModMove& mod, const std::optional<Vec3>& lastSurface = std::nullopt);

private:
    KeptTerms terms_;
    HullNumbers hulls_ = kStockHulls;
};

}  // namespace hli
