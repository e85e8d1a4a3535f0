#pragma once

#include <optional>

#include "tools/install/binary.h"
#include "tools/install/mod_folder.h"

namespace hli {

// A link counts even if it leads nowhere.
inline bool IsTaken(const std::filesystem::path& path) { return exists(symlink_status(path)); }

inline std::string Name(const std::filesystem::path& path) { return path.filename().u8string(); }

// One library as it stands on the disk.
struct Library : LibraryFiles {
    explicit Library(const LibraryFiles& files) : LibraryFiles(files) {
        if (is_regular_file(path))
            loaded = ReadBinary(path);
        if (is_regular_file(original))
            saved = ReadBinary(original);
    }

    bool LoadsOurs() const { return loaded && loaded->IsOurs(); }
    bool LoadsModsOwn() const { return loaded && !LoadsOurs(); }
    bool SavedIsACopy() const { return loaded && saved && loaded->bytes == saved->bytes; }

    // The newest library of the mod's own, or null if there is none.
    const Binary* ModsOwn() const {
        if (LoadsModsOwn())
            return &*loaded;
        return saved && !saved->IsOurs() && saved->kind != Binary::Kind::NotALibrary ? &*saved : nullptr;
    }

    std::string WhyOriginalIsMissing() const {
        const std::string start = std::string("the mod's own ") + NameOf(side);
        if (saved && saved->kind == Binary::Kind::NotALibrary)
            return start + ", " + Name(original) + ", is damaged. Reinstall the mod";
        return start + " is neither here nor in " + Name(original) + ". Reinstall the mod";
    }

    // Our library for this one's side and platform, or null.
    const Binary* DropInAmong(const std::vector<Binary>& libraries) const {
        for (const Binary& library : libraries) {
            if (ModsOwn() && library.kind == DropInKind() && library.platform == Platform())
                return &library;
        }
        return nullptr;
    }

    Binary::Kind DropInKind() const { return side == Side::Client ? Binary::Kind::DropIn : Binary::Kind::ServerDropIn; }
    std::string Platform() const {
        const Binary* own = ModsOwn();
        return otherSystem.empty() && own ? own->platform : otherSystem;
    }

    std::optional<Binary> loaded, saved;
};

}  // namespace hli
