#pragma once

namespace hli {

// A client that links Valve's vgui.so makes labels as it starts, and these need the vgui::App that the engine has made
// by then. Call it once the client is loaded.
void StartVgui();

}  // namespace hli
