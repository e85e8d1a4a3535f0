// One of a mod's libraries as it stands on the disk, held against what the manifest says of it.
#pragma once

#include <optional>

#include "tools/install/manifest.h"

namespace hli {

// If the file is a wrapper, as another game's may be, this is its original.
Binary ReadBehindWrapper(const std::filesystem::path& path);

struct Library {
    struct Saved {
        Binary binary;
        Manifest::Library entry;
        bool isWhole = false;
    };

    Library(const Manifest& manifest, const std::filesystem::path& path, Side side);

    bool LoadsOurs() const { return loaded && loaded->IsOurs() && !isLink; }
    bool LoadsModsOwn() const { return loaded && loaded->IsModsOwn() && !isOurCopy; }
    bool IsBuiltWithHlinput() const { return LoadsModsOwn() && loaded->kind == Binary::Kind::SourceDropIn; }
    // It is here only because we have brought it from another game.
    bool IsBorrowed() const;

    const Saved* WholeOriginal() const { return !saved.empty() && saved.front().isWhole ? &saved.front() : nullptr; }
    // The newest whole library of the mod's own, or null if there is none.
    const Binary* ModsOwn() const;
    std::string WhyOriginalIsLost() const;
    std::string Platform() const;

    std::filesystem::path path;
    Side side;
    bool isLink = false;
    bool isOurCopy = false;        // of another game's library, with no wrapper
    std::optional<Binary> loaded;  // a link is followed, to behind any wrapper
    std::vector<Saved> saved;      // the whole ones first; only an upgrade that was cut short has two
    std::vector<Manifest::Library> entries;
};

// Our library for this side and platform, or null.
const Binary* FindDropIn(const std::vector<Binary>& dropIns, Side side, const std::string& platform);

}  // namespace hli
