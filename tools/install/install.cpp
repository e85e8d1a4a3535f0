#include <algorithm>
#include <map>

#include "common/sticks/ready_made.h"
#include "tools/errors.h"
#include "tools/files.h"
#include "tools/install/game_info.h"
#include "tools/install/manifest.h"
#include "tools/install/steps.h"
#include "tools/install/valve_games.h"

namespace hli {

namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxTextBytes = 1 << 20;

// Empty if the library can be wrapped.
std::string ReasonToLeave(const Library& library, const std::vector<Binary>& ours) {
    const Binary* own = library.ModsOwn();
    if (!own)
        return library.WhyOriginalIsMissing();
    if (own->kind == Binary::Kind::NotALibrary)
        return Name(own->path) + " is not an ELF, PE or Mach-O library";
    if (own->kind == Binary::Kind::SourceDropIn)
        return "it was built with hlinput's source drop-in, so it has hlinput already, and a second copy would count "
               "everything twice";
    if (library.DropInAmong(ours))
        return "";

    std::string available;
    for (const Binary& other : ours) {
        if (other.kind == library.DropInKind())
            available += (available.empty() ? "" : ", ") + other.platform;
    }
    return "it is for " + library.Platform() + ", and hlinput's library is " +
           (available.empty() ? "not here" : "only here for " + available);
}

class Installer {
public:
    Installer(const fs::path& modFolder, const std::vector<Binary>& ours)
        : modFolder_(modFolder), ours_(ours), manifest_(modFolder) {}

    void AddSide(Side side, bool isAskedForAlone);
    void AddConfigs();
    Plan Finish(bool wantsClient);

private:
    void AddOwn(const Library& library);
    bool Borrow(const Borrowing& borrowing);
    void Wrap(const Library& library, const Binary& own, const Binary& dropIn, const std::string& whose);
    void NameOwnServer();
    void MakeFolder(const fs::path& folder);

    fs::path modFolder_;
    const std::vector<Binary>& ours_;
    Manifest manifest_;
    std::string manifestBefore_ = manifest_.Text();
    Plan plan_;
    bool hasFoundAny_ = false;
    bool hasWrappedAny_ = false;
    bool hasWrappedClient_ = false;
    bool hasSourceClient_ = false;
};

void Installer::AddSide(Side side, bool isAskedForAlone) {
    std::vector<LibraryFiles> found = FindLibraries(modFolder_, side);
    if (side == Side::Server && hasSourceClient_ && !hasWrappedClient_ && !isAskedForAlone) {
        for (const LibraryFiles& files : found)
            Report(plan_, files.path,
                   "left as it is: the client is built from source, and may not predict the hook. If it does, pass "
                   "--server-only");
        return;
    }
    for (const LibraryFiles& files : found) {
        for (const LibraryFiles& other : found) {
            RefuseLink(files.path, other.path);
            RefuseLink(files.path, other.original);
        }
    }

    bool hasOwn = false;
    std::map<fs::path, LibraryFiles> borrowedEarlier;
    for (const LibraryFiles& files : found) {
        if (const Library library(files);
            library.LoadsModsOwn() || !manifest_.Find(Manifest::Kind::Borrowed, files.path)) {
            hasOwn = hasFoundAny_ = true;
            AddOwn(library);
        } else {
            borrowedEarlier.emplace(files.path, files);
        }
    }
    // A mod that has its own for one platform would not be itself with another game's on the next.
    bool hasBorrowed = false;
    for (const Borrowing& borrowing : hasOwn ? std::vector<Borrowing>{} : FindBorrowings(modFolder_, side)) {
        if (Borrow(borrowing)) {
            hasBorrowed = true;
            borrowedEarlier.erase(borrowing.to);
        }
    }
    // A copy whose lender has gone still runs, so its wrapper must not stay old.
    for (const auto& [path, files] : borrowedEarlier) {
        hasOwn = hasFoundAny_ = true;
        AddOwn(Library(files));
    }
    if (hasBorrowed && side == Side::Server)
        NameOwnServer();
    if (!hasOwn && !hasBorrowed)
        Report(plan_, modFolder_,
               std::string("has no ") + NameOf(side) + " library, and no game beside it has one to lend");
}

void Installer::AddOwn(const Library& library) {
    if (const std::string reason = ReasonToLeave(library, ours_); !reason.empty()) {
        hasSourceClient_ |=
            library.side == Side::Client && library.ModsOwn() && library.ModsOwn()->kind == Binary::Kind::SourceDropIn;
        return Report(plan_, library.path, "left as it is: " + reason);
    }
    const Binary& own = *library.ModsOwn();
    AddRemoval(plan_, library.temporary);
    // Copied rather than renamed, so that the engine never finds the library missing.
    if (library.LoadsModsOwn()) {
        manifest_.Remove(Manifest::Kind::Borrowed, library.path);
        if (IsTaken(library.original) && !library.SavedIsACopy())
            SetOlderOriginalAside(plan_, library);
        if (fs::is_symlink(own.path)) {
            plan_.steps.emplace_back(
                [target = fs::read_symlink(own.path), link = library.temporary] { fs::create_symlink(target, link); });
            AddRename(plan_, library.temporary, library.original);
        } else {
            AddWrite(plan_, library.original, own.bytes, library.temporary, fs::status(own.path).permissions(),
                     fs::last_write_time(own.path));
        }
    }
    Wrap(library, own, *library.DropInAmong(ours_), "the mod's own is ");
}

bool Installer::Borrow(const Borrowing& borrowing) {
    const Library lent(borrowing.from);
    hasFoundAny_ = true;
    if (const std::string reason = ReasonToLeave(lent, ours_); !reason.empty()) {
        Report(plan_, lent.path, "not borrowed: " + reason);
        return false;
    }
    const Binary& own = *lent.ModsOwn();
    const Library library(FilesFor(lent.side, borrowing.to));
    if ((IsTaken(library.path) || IsTaken(library.original)) &&
        !manifest_.Find(Manifest::Kind::Borrowed, library.path)) {
        Report(plan_, lent.path, "not borrowed: " + library.path.u8string() + " is in the way");
        return false;
    }
    MakeFolder(library.path.parent_path());
    manifest_.Add(Manifest::Kind::Borrowed, library.path);
    AddRemoval(plan_, library.temporary);
    if (!library.saved || library.saved->bytes != own.bytes)
        AddWrite(plan_, library.original, own.bytes, library.temporary,
                 fs::status(own.path).permissions() | fs::perms::owner_write, fs::last_write_time(own.path));
    Wrap(library, own, *lent.DropInAmong(ours_), "a copy of " + own.path.u8string() + " is ");
    return true;
}

void Installer::Wrap(const Library& library, const Binary& own, const Binary& dropIn, const std::string& whose) {
    hasWrappedAny_ = true;
    hasWrappedClient_ |= library.side == Side::Client;
    const std::string bytes = BytesToInstall(dropIn, Name(library.original));
    if (library.loaded && library.loaded->bytes == bytes)
        return Report(plan_, library.path, "hlinput is already installed");
    AddWrite(plan_, library.path, bytes, library.temporary, fs::status(own.path).permissions() | fs::perms::owner_write,
             fs::last_write_time(dropIn.path));
    Report(plan_, library.path, "installed hlinput for " + dropIn.platform + "; " + whose + Name(library.original));
}

// The engine would go straight to the other game's server, and never look in the mod's folder.
void Installer::NameOwnServer() {
    for (const GameInfo& info : ReadGameInfos(modFolder_)) {
        const std::string before = ReadFile(info.file, kMaxTextBytes);
        std::string text = before;
        for (const char* key : kServerKeys) {
            const auto within = WithinOtherGame(info.Path(key));
            const std::string named = info.Value(key);
            for (std::size_t at = 0; within && (at = text.find(named)) != text.npos;)
                text.erase(at, named.size() - within->size());
        }
        if (text == before)
            continue;
        const LibraryFiles files = FilesFor(Side::Server, info.file);
        manifest_.Add(Manifest::Kind::Edited, info.file, text);
        AddRemoval(plan_, files.temporary);
        AddWrite(plan_, files.original, before, files.temporary, fs::status(info.file).permissions(),
                 fs::last_write_time(info.file));
        AddWrite(plan_, info.file, text);
        Report(plan_, info.file, "now names the server in the mod's folder; the mod's own is " + Name(files.original));
    }
}

void Installer::MakeFolder(const fs::path& folder) {
    if (fs::exists(folder))
        return;
    MakeFolder(folder.parent_path());
    manifest_.Add(Manifest::Kind::Folder, folder);
    plan_.steps.emplace_back([folder] { fs::create_directory(folder); });
}

void Installer::AddConfigs() {
    for (const ReadyMadeConfig& config : hasWrappedClient_ ? ReadyMadeConfigs() : std::vector<ReadyMadeConfig>{}) {
        const std::string name = std::string(config.name) + ".cfg";
        const fs::path path = FindInAnyCase(modFolder_, name).value_or(modFolder_ / name);
        const Manifest::Entry* entry = manifest_.Find(Manifest::Kind::Written, path);
        const bool isOursAndOutdated =
            entry && entry->checksum != Manifest::Checksum(config.text) && entry->Describes(path);
        if (!IsTaken(path) || isOursAndOutdated) {
            manifest_.Add(Manifest::Kind::Written, path, config.text);
            AddWrite(plan_, path, std::string(config.text));
        }
    }
}

Plan Installer::Finish(bool wantsClient) {
    if (!hasFoundAny_ && wantsClient)
        throw Failure(plan_.report + modFolder_.u8string() +
                      ": nothing was installed. hlinput needs a library such as cl_dlls/client.so or client.dll");
    if (!hasWrappedAny_)
        throw Failure(plan_.report + modFolder_.u8string() + ": nothing was installed");

    // The list goes first, so that a run which is cut short leaves nothing that uninstalling does not know of.
    Plan whole{{}, plan_.report};
    if (manifest_.Text() != manifestBefore_)
        AddWrite(whole, modFolder_ / Manifest::kFileName, manifest_.Text());
    whole.steps.insert(whole.steps.end(), plan_.steps.begin(), plan_.steps.end());
    return whole;
}

}  // namespace

Plan PlanInstall(const fs::path& modFolder, const std::vector<Binary>& libraries, Sides sides) {
    RequireModFolder(modFolder);
    if (sides.client)
        RefuseValveGame(modFolder);
    Installer installer(modFolder, libraries);
    if (sides.client)
        installer.AddSide(Side::Client, !sides.server);
    if (sides.server)
        installer.AddSide(Side::Server, !sides.client);
    installer.AddConfigs();
    return installer.Finish(sides.client);
}

}  // namespace hli
