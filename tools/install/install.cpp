// Decides what each of a mod's libraries and descriptions should become.
#include <algorithm>
#include <map>

#include "common/sticks/ready_made.h"
#include "tools/gamedata/fgd.h"
#include "tools/install/changes.h"
#include "tools/install/starting_mode.h"
#include "tools/install/valve_games.h"

namespace hli {

namespace {

namespace fs = std::filesystem;

using Libraries = std::vector<const Library*>;

constexpr const char* kLoaderReason = "it is Metamod or a bot, and hlinput goes in front of the server that it loads";

class Installer {
public:
    Installer(const Survey& survey, const std::vector<Binary>& dropIns)
        : survey_(survey), dropIns_(dropIns), changes_(survey) {}

    Plan MakePlan(const InstallOptions& options);

private:
    // Another game's library, and where a copy of it would go.
    struct Loan {
        Binary lent;
        const Library* to;
        bool canBeWrapped;
    };

    void AddSide(Side side);
    void LeaveSide(Side side);
    void AddOwn(const Library& library, const Libraries& all);
    std::vector<Loan> LoansFor(const LibraryPlace& place, Side side) const;
    void Borrow(const LibraryPlace& place, Side side);
    bool CanNameOwnServer(const GameInfo& info, const std::string& key);
    void AddConfigs();
    std::string ReasonToLeave(const Binary& own, const std::string& platform, Side side) const;
    void CountWrapped(const Library& library);

    const Survey& survey_;
    const std::vector<Binary>& dropIns_;
    Changes changes_;
    std::map<const Library*, fs::path> borrowedFrom_;
    Libraries toUnwrap_;
    bool hasWrappedAny_ = false;
    bool hasWrappedClient_ = false;
    bool hasNewlyWrappedClient_ = false;
    bool hasSourceClient_ = false;
};

// Empty if the library can be wrapped.
std::string Installer::ReasonToLeave(const Binary& own, const std::string& platform, Side side) const {
    if (!own.IsModsOwn())
        return "it is damaged, or is not an ELF, PE or Mach-O library";
    if (own.kind == Binary::Kind::SourceDropIn)
        return "it was built with hlinput's source drop-in, so it has hlinput already, and a second copy would count "
               "everything twice";
    if (side == Side::Server && survey_.ServersBehind(own))
        return kLoaderReason;
    if (FindDropIn(dropIns_, side, platform))
        return "";
    if (platform == kAndroid)
        return "it is for Android, where a game loads its libraries from the app. Such a mod needs hlinput's source "
               "drop-in";
    std::string available;
    for (const Binary& dropIn : dropIns_) {
        if (FindDropIn(dropIns_, side, dropIn.platform) == &dropIn)
            available += (available.empty() ? "" : ", ") + dropIn.platform;
    }
    return "it is for " + platform + ", and hlinput's library is " +
           (available.empty() ? "not here" : "only here for " + available);
}

void Installer::CountWrapped(const Library& library) {
    hasWrappedAny_ = true;
    hasWrappedClient_ |= library.side == Side::Client;
    hasNewlyWrappedClient_ |= library.side == Side::Client && library.saved.empty();
}

void Installer::AddSide(Side side) {
    const Libraries libraries = survey_.Libraries(survey_.asAuthored, side);
    // A mod that has its own for one platform would not be itself with another game's on the next.
    const bool hasOwn = std::any_of(libraries.begin(), libraries.end(), [&](const Library* library) {
        return !library->IsBorrowed() && !survey_.IsLoader(*library);
    });
    for (const LibraryPlace& place : PlacesOf(survey_.folder, survey_.asAuthored, side)) {
        if (!hasOwn || !place.game.empty())
            Borrow(place, side);
    }
    std::map<const GameInfo*, Words> keysToEdit;
    for (const GameInfo& info : survey_.asAuthored) {
        for (const char* key : kServerKeys) {
            if (side == Side::Server && CanNameOwnServer(info, key))
                keysToEdit[&info].emplace_back(key);
        }
    }
    for (const Library* library : libraries) {
        if (borrowedFrom_.count(library) == 0)
            AddOwn(*library, libraries);
    }
    // A description names a copy only while the copy is there.
    for (const GameInfo& info : survey_.asAuthored) {
        if (side == Side::Server)
            changes_.Describe(info, keysToEdit[&info]);
    }
    const auto isOfThisSide = [&](const auto& loan) { return loan.first->side == side; };
    if (libraries.empty() && std::none_of(borrowedFrom_.begin(), borrowedFrom_.end(), isOfThisSide))
        changes_.Note(survey_.folder,
                      std::string("has no ") + NameOf(side) + " library, and no game beside it has one to lend");
}

void Installer::LeaveSide(Side side) {
    for (const Library* library : survey_.Libraries(survey_.asTheyStand, side))
        changes_.Leave(*library);
    if (side == Side::Server)
        changes_.LeaveDescriptions();
}

// This also brings up to date a borrowed one whose lender has gone, since it still runs.
void Installer::AddOwn(const Library& library, const Libraries& all) {
    const Binary* own = library.ModsOwn();
    if (!own && (library.IsBorrowed() || (!library.loaded && library.saved.empty())))
        return toUnwrap_.push_back(&library);
    if (!own && (library.LoadsOurs() || !library.entries.empty() || library.loaded->kind == Binary::Kind::CutShort))
        return changes_.GiveUp(library);

    std::string reason = own ? ReasonToLeave(*own, library.Platform(), library.side) : library.WhyOriginalIsLost();
    for (const Library* other : all) {
        if (reason.empty() && library.isLink && !other->isLink && RealPath(library.path) == RealPath(other->path))
            reason = "it is a link to " + Name(other->path) + ", which gets hlinput";
    }
    if (reason.empty()) {
        CountWrapped(library);
        return changes_.Wrap(library, *FindDropIn(dropIns_, library.side, library.Platform()));
    }

    hasSourceClient_ |= library.side == Side::Client && library.IsBuiltWithHlinput();
    const bool staysAsItIs = library.isOurCopy || (library.LoadsOurs() && reason != kLoaderReason);
    if (staysAsItIs || library.entries.empty()) {
        changes_.Leave(library);
        changes_.Note(library.path, "left as it is: " + reason);
    } else {
        toUnwrap_.push_back(&library);
        changes_.Note(library.path, "is not to have hlinput: " + reason);
    }
}

std::vector<Installer::Loan> Installer::LoansFor(const LibraryPlace& place, Side side) const {
    std::vector<Loan> loans;
    for (const fs::path& game : GamesToFallBackOn(survey_.folder, survey_.asAuthored, place)) {
        for (const fs::path& path : LibrariesAt(game, place)) {
            const Library& to =
                survey_.LibraryAt(ResolveInAnyCase(survey_.folder, place.folder / path.filename()), side);
            if (!fs::is_regular_file(path) ||
                std::any_of(loans.begin(), loans.end(), [&](const Loan& loan) { return loan.to == &to; }))
                continue;
            Binary lent = ReadBehindWrapper(path);
            if (const std::string system = OtherSystemInName(path); !system.empty())
                lent.platform = system;
            const bool canBeWrapped = ReasonToLeave(lent, lent.platform, side).empty();
            loans.push_back({std::move(lent), &to, canBeWrapped});
        }
    }
    return loans;
}

void Installer::Borrow(const LibraryPlace& place, Side side) {
    for (const auto& [lent, to, canBeWrapped] : LoansFor(place, side)) {
        if (borrowedFrom_.count(to) != 0)
            continue;
        if (!canBeWrapped) {
            changes_.Note(lent.path, "not borrowed: " + ReasonToLeave(lent, lent.platform, side));
        } else if ((to->loaded || !to->saved.empty()) && !to->IsBorrowed()) {
            changes_.Note(lent.path, "not borrowed: " + to->path.u8string() + " is in the way");
        } else {
            borrowedFrom_[to] = lent.path;
            CountWrapped(*to);
            changes_.Borrow(*to, lent, FindDropIn(dropIns_, side, lent.platform));
        }
    }
}

// The engine would go straight to the other game's server, and never look in the mod's folder. One line can stand for
// several platforms, and all of them need a copy, even those that hlinput has no drop-in for.
bool Installer::CanNameOwnServer(const GameInfo& info, const std::string& key) {
    const auto place = PlaceOfServer(survey_.folder, info.Path(key));
    if (!place || place->game.empty())
        return false;
    std::vector<Loan> missing;
    bool hasLender = false, hasWrapper = false;
    for (Loan& loan : LoansFor(*place, Side::Server)) {
        if (!info.Decides(key, loan.to->path) || !loan.lent.IsModsOwn())
            continue;
        hasLender = true;
        if (const auto from = borrowedFrom_.find(loan.to); from != borrowedFrom_.end()) {
            if (from->second != loan.lent.path)
                return false;
            hasWrapper |= loan.canBeWrapped;
        } else if (loan.to->IsBorrowed() && loan.to->LoadsOurs() && loan.to->ModsOwn() && !survey_.IsLoader(*loan.to)) {
            hasWrapper = true;  // from a run that had a drop-in for it
        } else if ((loan.to->loaded && !loan.to->IsBorrowed()) || !loan.to->entries.empty()) {
            return false;
        } else {
            missing.push_back(std::move(loan));
        }
    }
    for (const fs::path& copy : hasLender ? std::vector<fs::path>{} : LibrariesAt(survey_.folder, *place))
        changes_.LeaveFile(copy);
    if (!hasLender)
        return std::any_of(survey_.manifest.edits.begin(), survey_.manifest.edits.end(),
                           [&](const Manifest::Edit& edit) {
                               return edit.path == info.file && edit.key == key && edit.was == info.Value(key);
                           });
    for (const Loan& loan : hasWrapper ? missing : std::vector<Loan>{}) {
        borrowedFrom_[loan.to] = loan.lent.path;
        changes_.Borrow(*loan.to, loan.lent, nullptr);
    }
    return hasWrapper;
}

void Installer::AddConfigs() {
    for (const ReadyMadeConfig& config : ReadyMadeConfigs()) {
        const fs::path path = ResolveInAnyCase(survey_.folder, std::string(config.name) + ".cfg");
        if (hasWrappedClient_ || survey_.manifest.IsAsWritten(path))
            changes_.AddFile(path, std::string(config.text), FileTraits::OwnerOf(survey_.folder));
    }
    if (const fs::path path = ResolveInAnyCase(survey_.folder, gamedata::kFgdName);
        hasWrappedAny_ || survey_.manifest.IsAsWritten(path))
        changes_.AddFile(path, gamedata::Fgd(), FileTraits::OwnerOf(survey_.folder));
}

Plan Installer::MakePlan(const InstallOptions& options) {
    options.client ? AddSide(Side::Client) : LeaveSide(Side::Client);
    if (options.server && hasSourceClient_ && !hasWrappedClient_) {
        for (const Library* library : survey_.Libraries(survey_.asTheyStand, Side::Server)) {
            if (survey_.IsLoader(*library) || library->IsBuiltWithHlinput()) {
                AddOwn(*library, {});
                continue;
            }
            changes_.Leave(*library);
            changes_.Note(library->path,
                          "left as it is: the client is built from source, and may not predict the hook. If it does, "
                          "pass --server-only");
        }
        changes_.LeaveDescriptions();
    } else {
        options.server ? AddSide(Side::Server) : LeaveSide(Side::Server);
    }
    for (const Library* library : toUnwrap_)
        changes_.Unwrap(*library);
    AddConfigs();
    if (options.mode && (hasWrappedClient_ || hasSourceClient_))
        HandOverMode(changes_, survey_.folder, options.mode);

    const bool mendsSomething = !changes_.IsEmpty();
    Plan plan = changes_.Finish();
    if (!hasWrappedAny_ && !mendsSomething) {
        const std::string lost = plan.outcome.cause.empty() ? "" : plan.outcome.cause + '\n';
        return {{},
                {},
                {Outcome::Result::Failed, lost + survey_.folder.u8string() + ": nothing was installed",
                 plan.outcome.notes}};
    }
    if (hasNewlyWrappedClient_ && survey_.ServersCheckClient() && !options.acceptsClientCheck)
        return {{},
                {},
                {Outcome::Result::NeedsAgreement,
                 survey_.folder.u8string() +
                     ": liblist.gam has crcclientdll, so the mod's GoldSrc servers drop each player whose "
                     "client differs from their own. With hlinput you could play alone, and on servers that "
                     "have the same hlinput, but on no others until you uninstall it.",
                 {}}};
    return plan;
}

}  // namespace

Plan PlanInstall(const fs::path& modFolder, const std::vector<Binary>& dropIns, InstallOptions options) {
    const Survey survey(modFolder);
    if (options.client)
        RefuseValveGame(modFolder);
    return Installer(survey, dropIns).MakePlan(options);
}

}  // namespace hli
