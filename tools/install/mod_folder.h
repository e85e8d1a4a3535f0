// Where the engines look for a mod's client. Names match in any letter case, as they do in the engines.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace hli {

std::optional<std::filesystem::path> FindInAnyCase(const std::filesystem::path& folder, const std::string& name);

// cl_dlls and the dllpath of gameinfo.txt, where they exist. Throws a Failure if neither does.
std::vector<std::filesystem::path> ClientFolders(const std::filesystem::path& modFolder);

// The files that one client involves. Any of them may be missing.
struct ClientFiles {
    std::filesystem::path client;     // what the engine loads
    std::filesystem::path original;   // the mod's own, while ours stands in
    std::filesystem::path temporary;  // becomes one of the others once it is whole
    std::string otherSystem;          // "haiku" for client_haiku_amd64.so; a header does not always tell
};

// In order of name. A client counts even if only its original is left.
std::vector<ClientFiles> FindClients(const std::filesystem::path& modFolder);

}  // namespace hli
