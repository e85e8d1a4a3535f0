// hlinput.cfg in the mod's folder.
#pragma once

#include <functional>

#include "client/core/engine.h"
#include "common/sticks/bindings_file.h"

namespace hli {

// On the engine's command line, this keeps the file from being read or written. A replay passes it.
inline constexpr char kNoSaveParm[] = "-hli_nosave";

// Reports what is wrong with the file, and returns what can be used of it.
Bindings LoadBindings(const Engine& engine);

// Makes the same change to the file as it is now, so that what was edited by hand meanwhile is kept.
void ChangeSavedBindings(const Engine& engine, const std::function<void(Bindings&)>& change);

}  // namespace hli
