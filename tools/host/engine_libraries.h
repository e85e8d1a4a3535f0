// What an engine has loaded and started by the time that it starts a mod's client.
#pragma once

#include <filesystem>

#include "client/system/shared_library.h"

namespace hli {

// GAME, for a client in GAME/MOD/cl_dlls. Otherwise empty.
std::filesystem::path GameFolderOf(const std::filesystem::path& client);

// Lets a client that is loaded after this find OpenGL, and the libraries in the game's folder if there is one.
void OfferEngineLibraries(const std::filesystem::path& game);

// An engine runs in the game's folder, and some clients open its file system library from there as they start.
class InGameFolder {
public:
    explicit InGameFolder(const std::filesystem::path& game);
    InGameFolder(const InGameFolder&) = delete;
    InGameFolder& operator=(const InGameFolder&) = delete;
    ~InGameFolder();

private:
    std::filesystem::path before_;
};

// A client that links Valve's vgui.so makes labels as it starts, and these need the vgui::App that the engine has made
// by then. Returns the panel that holds the client's own, or null where there is no vgui.so.
void* StartVgui(const SharedLibrary& client);

}  // namespace hli
