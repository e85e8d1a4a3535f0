#include <algorithm>

#include "common/binary/drop_in.h"
#include "tools/errors.h"
#include "tools/files.h"
#include "tools/install/changes.h"

namespace hli {

namespace {

namespace fs = std::filesystem;

// hlinput may be installed in that game too, before or after.
bool LeadsIntoOtherGame(const fs::path& link, const fs::path& modFolder) {
    const fs::path mod = RealPath(modFolder);
    for (fs::path folder = RealPath(link).parent_path(); folder != mod && folder.has_relative_path();
         folder = folder.parent_path()) {
        if (IsMod(folder))
            return true;
    }
    return false;
}

// Such a link looks like a second copy of the mod's library, and is none.
void RefuseLinkToOriginal(const Library& library) {
    for (const Library::Saved& saved : library.saved) {
        if (library.isLink && !fs::is_symlink(saved.entry.original) &&
            RealPath(library.path) == RealPath(saved.entry.original))
            throw Failure(library.path.u8string() + ": is a link to " + Name(saved.entry.original) +
                          ", which hlinput would replace. Put a copy in the link's place, and try again.");
    }
}

// Where the wrapper is, for a mod that loads it through a link: from a mod beside this one, and from anywhere.
Words WaysToFolderOf(const fs::path& library, const fs::path& modFolder) {
    const fs::path folder = RealPath(library.parent_path());
    return {"$ORIGIN/../../" + folder.lexically_relative(RealPath(modFolder).parent_path()).generic_u8string(),
            folder.generic_u8string()};
}

}  // namespace

void Changes::Wrap(const Library& library, const Binary& dropIn) {
    RefuseLinkToOriginal(library);
    const Library::Saved* saved = library.LoadsModsOwn() ? nullptr : library.WholeOriginal();
    const fs::path source = saved ? saved->entry.original : library.path;
    Manifest::Library entry = saved ? saved->entry : Manifest::Library();
    entry.path = library.path;
    entry.side = library.side;
    entry.original = OriginalFor(library.path, library.side);
    entry.isBorrowed |= library.isOurCopy;
    if (fs::is_symlink(source) && LeadsIntoOtherGame(source, survey_.folder)) {
        entry.isBorrowed = true;
        entry.link = fs::read_symlink(source).u8string();
    }

    Binary own = *library.ModsOwn();
    if (const fs::path target = library.path.parent_path() / fs::u8path(entry.link); fs::is_regular_file(target)) {
        if (Binary newest = ReadBehindWrapper(target);
            newest.kind == Binary::Kind::Foreign && newest.platform == own.platform)
            own = std::move(newest);
    }
    const bool staysALink = fs::is_symlink(source) && !entry.isBorrowed;
    if (staysALink)
        own.path = source;
    entry.digest = staysALink ? std::nullopt : std::optional(Digest::Of(own.bytes));
    PutWrapper(library, own, entry, dropIn);
}

void Changes::Borrow(const Library& library, const Binary& lent, const Binary* dropIn) {
    MakeFolder(library.path.parent_path());
    if (dropIn)
        return PutWrapper(
            library, lent,
            {library.path, OriginalFor(library.path, library.side), library.side, Digest::Of(lent.bytes), true, ""},
            *dropIn);
    FileTraits traits = owner_;
    traits.permissions = fs::status(lent.path).permissions() | fs::perms::owner_write;
    AddFile(library.path, lent.bytes, traits);
    Note(library.path,
         "is a plain copy of " + lent.path.u8string() + ", so that the mod still runs on " + lent.platform);
}

void Changes::PutWrapper(const Library& library, const Binary& own, const Manifest::Library& entry,
                         const Binary& dropIn) {
    next_.libraries.push_back(entry);
    const bool staysALink = !entry.digest;
    FileTraits traits = FileTraits::Of(own.path);
    if (entry.isBorrowed || staysALink) {
        traits.user = owner_.user;
        traits.group = owner_.group;
        traits.permissions = fs::status(own.path).permissions() | fs::perms::owner_write;
    }

    // The original is copied and not renamed, so that the engine never finds the library missing.
    bool isSaved = false;
    for (const Library::Saved& saved : library.saved) {
        if (saved.entry.original != entry.original)
            continue;
        isSaved =
            !library.LoadsModsOwn() && saved.binary.bytes == own.bytes && fs::is_symlink(entry.original) == staysALink;
        if (!saved.entry.isBorrowed && saved.binary.bytes != own.bytes)
            Dispose(library, saved, &own);
    }
    if (!isSaved && staysALink)
        plan_.Link(entry.original, fs::read_symlink(own.path), traits);
    else if (!isSaved)
        plan_.Write(entry.original, own.bytes, traits);

    const std::string bytes = BytesToInstall(dropIn, entry.original, WaysToFolderOf(library.path, survey_.folder));
    if (library.LoadsOurs() && library.loaded->bytes == bytes && isSaved) {
        Note(library.path, "hlinput is already installed");
    } else {
        KeepIfUnknown(library);
        traits.permissions = fs::status(own.path).permissions() | fs::perms::owner_write;
        traits.time = fs::last_write_time(dropIn.path);
        plan_.Write(library.path, bytes, traits);
        const bool isFreshCopy = entry.isBorrowed && own.path.parent_path() != library.path.parent_path();
        Note(library.path, "installed hlinput for " + dropIn.platform + "; " +
                               (isFreshCopy ? "a copy of " + own.path.u8string() : "the mod's own") + " is " +
                               Name(entry.original));
    }

    for (const Library::Saved& saved : library.saved) {
        if (saved.entry.original != entry.original)
            Dispose(library, saved, &own);
    }
    // Version 2 numbered a Linux server's older originals in a way that Metamod takes for servers.
    const fs::path earlierName = OriginalPath(library.path.native());
    for (const fs::path& older : SortedEntries(library.path.parent_path())) {
        if (entry.original.extension() != earlierName.extension() && older.extension() == earlierName.extension() &&
            StartsWith(Name(older), earlierName.stem().u8string() + '-'))
            plan_.Rename(older, FreeNumberedName(entry.original));
    }
}

void Changes::Unwrap(const Library& library) {
    RefuseLinkToOriginal(library);
    const Library::Saved* whole = library.WholeOriginal();
    const Library::Saved* restored = nullptr;
    const Manifest::Library* entry = !library.saved.empty()     ? &library.saved.front().entry
                                     : !library.entries.empty() ? &library.entries.back()
                                                                : nullptr;
    if (library.isOurCopy) {
        Note(library.path, "removed the copy of the other game's library");
    } else if (library.LoadsModsOwn() || (!library.LoadsOurs() && !entry)) {
        Note(library.path, "hlinput is not installed");
    } else if (entry && entry->isBorrowed && entry->link.empty()) {
        KeepIfUnknown(library);
        plan_.Remove(library.path);
        Note(library.path, "removed hlinput, and the copy of the other game's library");
    } else if (entry && entry->isBorrowed) {
        KeepIfUnknown(library);
        plan_.Link(library.path, fs::u8path(entry->link), owner_);
        Note(library.path, "is a link to " + entry->link + " again");
    } else if (whole) {
        KeepIfUnknown(library);
        plan_.Rename(whole->entry.original, library.path);
        restored = whole;
        Note(library.path, std::string("the mod's own ") + NameOf(library.side) + " is back");
    } else if (library.loaded || !library.saved.empty()) {
        return GiveUp(library);
    }
    for (const Library::Saved& saved : library.saved) {
        if (&saved != restored)
            Dispose(library, saved, library.ModsOwn());
    }
}

void Changes::Leave(const Library& library) {
    LeaveFile(library.path);
    for (const Library::Saved& saved : library.saved) {
        next_.libraries.push_back(saved.entry);
        if (saved.isWhole && !fs::is_symlink(saved.entry.original))
            next_.libraries.back().digest = Digest::Of(saved.binary.bytes);
    }
    if (library.saved.empty() && library.LoadsOurs())
        next_.libraries.insert(next_.libraries.end(), library.entries.begin(), library.entries.end());
}

void Changes::GiveUp(const Library& library) {
    Leave(library);
    lost_ +=
        (lost_.empty() ? "" : "\n") + library.path.u8string() + ": left as it is: " + library.WhyOriginalIsLost() + '.';
}

// An original that is no longer needed goes if it is a copy, and otherwise gets a number.
void Changes::Dispose(const Library& library, const Library::Saved& saved, const Binary* newest) {
    if (saved.entry.isBorrowed || (newest && newest->bytes == saved.binary.bytes))
        return plan_.Remove(saved.entry.original);
    const fs::path older = FreeNumberedName(OriginalFor(library.path, library.side));
    plan_.Rename(saved.entry.original, older);
    Note(library.path, "the mod has updated it; the older one is kept as " + Name(older));
}

// The stump of a library is of use to nobody, but anything else might be.
void Changes::KeepIfUnknown(const Library& library) {
    if (!library.loaded || library.loaded->kind != Binary::Kind::NotALibrary || !fs::is_regular_file(library.path))
        return;
    const fs::path aside = FreeNumberedName(fs::path(library.path) += ".damaged");
    plan_.Rename(library.path, aside);
    Note(library.path, "was not a library, and is kept as " + Name(aside));
}

// client.original-1.so for client.original.so, and hl.so.original-1 for hl.so.original.
fs::path Changes::FreeNumberedName(const fs::path& path) const {
    const fs::path extension = HasLibraryExtension(path) ? path.extension() : fs::path();
    for (int number = 1;; ++number) {
        fs::path numbered = extension.empty() ? path : fs::path(path).replace_extension();
        (numbered += '-' + std::to_string(number)) += extension;
        if (!IsTaken(numbered) && plan_.touched.count(numbered) == 0)
            return numbered;
    }
}

}  // namespace hli
