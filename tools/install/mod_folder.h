// Where the engines look for a mod's libraries. Names match in any letter case, as they do in the engines.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace hli {

std::optional<std::filesystem::path> FindInAnyCase(const std::filesystem::path& folder, const std::string& name);

// Throws a Failure that says which folder to name instead.
void RequireModFolder(const std::filesystem::path& folder);

// cl_dlls and the dllpath of gameinfo.txt, where they exist.
std::vector<std::filesystem::path> ClientFolders(const std::filesystem::path& modFolder);

enum class Side { Client, Server };

inline const char* NameOf(Side side) { return side == Side::Client ? "client" : "server"; }

// The files that one library involves. Any of them may be missing.
struct LibraryFiles {
    Side side;
    std::filesystem::path path;       // what the engine loads
    std::filesystem::path original;   // the mod's own, while ours stands in
    std::filesystem::path temporary;  // becomes one of the others once it is whole
    std::string otherSystem;          // "haiku" for client_haiku_amd64.so; a header does not always tell
};

LibraryFiles FilesFor(Side side, const std::filesystem::path& path, const std::string& otherSystem = "");

// In order of name. A library counts even if only its original is left.
std::vector<LibraryFiles> FindLibraries(const std::filesystem::path& modFolder, Side side);

// A library of another game's, which the engine loads for a mod that has none of its own.
struct Borrowing {
    LibraryFiles from;
    std::filesystem::path to;  // in the mod's folder, where the engine looks first
};

std::vector<Borrowing> FindBorrowings(const std::filesystem::path& modFolder, Side side);

// A game's description may name its server by a way through another game, such as "../valve/dlls/hl.so". This is the
// same without that start, or nothing if it has none.
std::optional<std::string> WithinOtherGame(const std::string& path);
inline constexpr const char* kServerKeys[] = {"gamedll", "gamedll_linux", "gamedll_osx"};

}  // namespace hli
