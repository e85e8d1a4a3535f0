#pragma once

#include "client/system/shared_library.h"

namespace hli {

// A client that links Valve's vgui.so makes labels as it starts, and these need the vgui::App that the engine has made
// by then. Does nothing where there is no vgui.so.
void StartVgui(const SharedLibrary& client);

}  // namespace hli
