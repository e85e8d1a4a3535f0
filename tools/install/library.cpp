#include "tools/install/library.h"

#include <algorithm>

#include "tools/install/mod_folder.h"

namespace hli {

namespace {

namespace fs = std::filesystem;

Binary ReadIfFile(const fs::path& path) {
    if (!fs::is_regular_file(path))
        return {path, "", Binary::Kind::NotALibrary, ""};
    return fs::is_symlink(path) ? ReadBehindWrapper(path) : ReadBinary(path);
}

Library::Saved ReadSaved(const fs::path& original, const std::vector<Manifest::Library>& entries) {
    Library::Saved saved{ReadIfFile(original), {}, false};
    // Of two entries, the one that fits counts. If that leaves a choice, the file is the mod's and must be kept.
    int best = -1;
    for (const Manifest::Library& entry : entries) {
        const bool fits = !entry.digest || entry.digest->Describes(saved.binary.bytes);
        const int rank = (fits ? 2 : 0) + (entry.isBorrowed ? 0 : 1);
        if (entry.original == original && rank > best) {
            best = rank;
            saved.entry = entry;
            saved.isWhole = fits && saved.binary.IsModsOwn();
        }
    }
    return saved;
}

}  // namespace

Binary ReadBehindWrapper(const fs::path& path) {
    Binary binary = ReadBinary(path);
    for (const fs::path& original : binary.IsOurs() ? PossibleOriginals(RealPath(path)) : std::vector<fs::path>{}) {
        if (fs::is_regular_file(original))
            binary = ReadBinary(original);
    }
    return binary;
}

Library::Library(const Manifest& manifest, const fs::path& itsPath, Side itsSide)
    : path(itsPath), side(itsSide), isLink(fs::is_symlink(path)), isOurCopy(manifest.IsAsWritten(path)) {
    if (IsTaken(path))
        loaded = ReadIfFile(path);
    for (const Manifest::Library& entry : manifest.libraries) {
        if (IsSameEntry(entry.path, path))
            entries.push_back(entry);
    }
    for (const Manifest::Library& entry : entries) {
        const auto isRead = [&](const Saved& other) { return other.entry.original == entry.original; };
        if (IsTaken(entry.original) && std::none_of(saved.begin(), saved.end(), isRead))
            saved.push_back(ReadSaved(entry.original, entries));
    }
    std::stable_partition(saved.begin(), saved.end(), [](const Saved& one) { return one.isWhole; });

    // A copy that broke off after the last part that the headers list.
    if (const Saved* original = WholeOriginal(); original && LoadsModsOwn() && !isLink &&
                                                 loaded->bytes.size() < original->binary.bytes.size() &&
                                                 StartsWith(original->binary.bytes, loaded->bytes))
        loaded->kind = Binary::Kind::CutShort;
}

bool Library::IsBorrowed() const {
    const auto isBorrowed = [](const Manifest::Library& entry) { return entry.isBorrowed && entry.link.empty(); };
    if (isOurCopy || LoadsModsOwn())
        return isOurCopy;
    if (!saved.empty())
        return isBorrowed(saved.front().entry);
    return !entries.empty() && std::all_of(entries.begin(), entries.end(), isBorrowed);
}

const Binary* Library::ModsOwn() const {
    if (LoadsModsOwn() || isOurCopy)
        return &*loaded;
    return WholeOriginal() ? &WholeOriginal()->binary : nullptr;
}

std::string Library::WhyOriginalIsLost() const {
    const std::string start = std::string("the mod's own ") + NameOf(side);
    if (saved.empty() && loaded && !LoadsOurs())
        return Name(path) + (loaded->kind == Binary::Kind::CutShort ? " is cut short. Reinstall the mod"
                                                                    : " is not an ELF, PE or Mach-O library");
    if (saved.empty())
        return start + " is neither here nor in " +
               Name(entries.empty() ? OriginalFor(path, side) : entries.front().original) + ". Reinstall the mod";
    const auto& [binary, entry, isWhole] = saved.front();
    const std::string named = start + ", " + Name(entry.original);
    const std::uint64_t had = entry.digest ? entry.digest->size.value_or(0) : 0;
    if (binary.bytes.size() < had && !binary.IsModsOwn())
        return named + ", is cut short: it has " + std::to_string(binary.bytes.size()) + " bytes, and had " +
               std::to_string(had) + ". Reinstall the mod";
    if (!binary.IsModsOwn())
        return named + ", is damaged. Reinstall the mod";
    return named + ", is damaged or has been replaced. Reinstall the mod, or if the file is good, copy it over " +
           Name(path);
}

std::string Library::Platform() const {
    if (std::string system = OtherSystemInName(path); !system.empty())
        return system;
    return ModsOwn() ? ModsOwn()->platform : loaded ? loaded->platform : "";
}

const Binary* FindDropIn(const std::vector<Binary>& dropIns, Side side, const std::string& platform) {
    const Binary::Kind kind = side == Side::Client ? Binary::Kind::DropIn : Binary::Kind::ServerDropIn;
    const auto found = std::find_if(dropIns.begin(), dropIns.end(), [&](const Binary& dropIn) {
        return dropIn.kind == kind && dropIn.platform == platform;
    });
    return found == dropIns.end() ? nullptr : &*found;
}

}  // namespace hli
