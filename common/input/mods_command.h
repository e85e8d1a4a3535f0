// The stage that takes a wrapped mod's command for the keys, the mouse and the stock stick.
#pragma once

#include "common/input/frame.h"

namespace hli {

void TakeModsCommand(const FrameContext& frame, const ModCommand& mod, Demand& demand);

}  // namespace hli
