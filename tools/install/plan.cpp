#include "tools/install/plan.h"

#include <algorithm>
#include <optional>

#include "tools/errors.h"
#include "tools/files.h"
#include "tools/install/mod_folder.h"
#include "tools/install/valve_games.h"

namespace hli {
namespace {

namespace fs = std::filesystem;

// A link counts even if it leads nowhere.
bool IsTaken(const fs::path& path) { return fs::exists(fs::symlink_status(path)); }

std::string Name(const fs::path& path) { return path.filename().u8string(); }

// One client as it stands on the disk.
struct Client : ClientFiles {
    explicit Client(const ClientFiles& files) : ClientFiles(files) {
        if (fs::is_regular_file(client))
            loaded = ReadBinary(client);
        if (fs::is_regular_file(original))
            saved = ReadBinary(original);
    }

    bool LoadsOurs() const { return loaded && loaded->kind == Binary::Kind::DropIn; }
    bool LoadsModsOwn() const { return loaded && !LoadsOurs(); }
    bool SavedIsACopy() const { return loaded && saved && loaded->bytes == saved->bytes; }

    // The newest client of the mod's own, or null if there is none.
    const Binary* ModsOwn() const {
        if (LoadsModsOwn())
            return &*loaded;
        const bool isUsable = saved && saved->kind != Binary::Kind::DropIn && saved->kind != Binary::Kind::NotALibrary;
        return isUsable ? &*saved : nullptr;
    }

    std::optional<Binary> loaded, saved;
};

void Report(Plan& plan, const Client& client, const std::string& text) {
    plan.report += client.client.u8string() + ": " + text + "\n";
}

std::string OriginalIsMissing(const Client& client) {
    if (client.saved && client.saved->kind == Binary::Kind::NotALibrary)
        return "the mod's own client, " + Name(client.original) + ", is damaged. Reinstall the mod";
    return "the mod's own client is neither here nor in " + Name(client.original) + ". Reinstall the mod";
}

void AddRename(Plan& plan, const fs::path& from, const fs::path& to) {
    plan.steps.emplace_back([=] { RenameOver(from, to); });
}

void AddRemoval(Plan& plan, const fs::path& path) {
    if (IsTaken(path))
        plan.steps.emplace_back([=] { fs::remove(path); });
}

// A file system without permissions or times, such as FAT, refuses them, and then there is nothing to keep.
void CheckAttributeWasSet(const fs::path& path, const std::error_code& error) {
    if (error && error != std::errc::operation_not_permitted && error != std::errc::operation_not_supported &&
        error != std::errc::function_not_supported)
        throw Failure(path.u8string() + ": its time and permissions cannot be set: " + error.message());
}

void AddWrite(Plan& plan, const fs::path& path, const std::string& bytes, fs::perms permissions,
              fs::file_time_type time) {
    plan.steps.emplace_back([=] { WriteNewFile(path, bytes); });
    plan.steps.emplace_back([=] {
        std::error_code error;
        fs::last_write_time(path, time, error);
        CheckAttributeWasSet(path, error);
        fs::permissions(path, permissions, error);
        CheckAttributeWasSet(path, error);
    });
}

// The mod has a newer client than the saved one, which moves to the first free NAME.original-N.EXT.
void SetOlderOriginalAside(Plan& plan, const Client& client) {
    fs::path older;
    for (int number = 1; older.empty() || IsTaken(older); ++number) {
        older = client.original.parent_path() / client.original.stem();
        older += "-" + std::to_string(number) + client.original.extension().u8string();
    }
    AddRename(plan, client.original, older);
    Report(plan, client, "the mod has updated it; the older one is kept as " + Name(older));
}

// Copies rather than renames, so that the engine never finds the client missing.
void SaveOriginal(Plan& plan, const Client& client, const Binary& own) {
    if (IsTaken(client.original) && !client.SavedIsACopy())
        SetOlderOriginalAside(plan, client);
    if (fs::is_symlink(own.path))
        plan.steps.emplace_back(
            [target = fs::read_symlink(own.path), link = client.temporary] { fs::create_symlink(target, link); });
    else
        AddWrite(plan, client.temporary, own.bytes, fs::status(own.path).permissions(), fs::last_write_time(own.path));
    AddRename(plan, client.temporary, client.original);
}

void Wrap(Plan& plan, const Client& client, const Binary& own, const Binary& library) {
    AddRemoval(plan, client.temporary);
    if (client.loaded && client.loaded->bytes == library.bytes) {
        Report(plan, client, "hlinput is already installed");
        return;
    }
    if (client.LoadsModsOwn())
        SaveOriginal(plan, client, own);
    AddWrite(plan, client.temporary, library.bytes, fs::status(own.path).permissions() | fs::perms::owner_write,
             fs::last_write_time(library.path));
    AddRename(plan, client.temporary, client.client);
    Report(plan, client, "installed hlinput for " + library.platform + "; the mod's own is " + Name(client.original));
}

const Binary* LibraryFor(const std::string& platform, const std::vector<Binary>& libraries) {
    const auto found = std::find_if(libraries.begin(), libraries.end(),
                                    [&](const Binary& library) { return library.platform == platform; });
    return found == libraries.end() ? nullptr : &*found;
}

// Empty if the client can be wrapped.
std::string ReasonToLeave(const Client& client, const std::vector<Binary>& libraries) {
    const Binary* own = client.ModsOwn();
    if (!own)
        return OriginalIsMissing(client);
    if (own->kind == Binary::Kind::NotALibrary)
        return Name(own->path) + " is not an ELF, PE or Mach-O library";
    if (own->kind == Binary::Kind::SourceDropIn)
        return "it was built with hlinput's source drop-in, so it has all of hlinput already, and a second copy would "
               "count every input twice";
    const std::string platform = client.otherSystem.empty() ? own->platform : client.otherSystem;
    if (LibraryFor(platform, libraries))
        return "";
    std::string available;
    for (const Binary& library : libraries)
        available += (available.empty() ? "" : ", ") + library.platform;
    return "it is for " + platform + ", and hlinput's library is only here for " + available;
}

void RefuseLink(const fs::path& link, const fs::path& target) {
    if (fs::is_symlink(link) && fs::exists(link) && fs::is_regular_file(fs::symlink_status(target)) &&
        fs::equivalent(link, target))
        throw Failure(link.u8string() + ": is a link to " + Name(target) +
                      ", which hlinput would replace. Put a copy in the link's place, and try again.");
}

// Such a link looks like a second copy of the mod's client, and is none.
void RefuseLinksBetween(const std::vector<ClientFiles>& clients) {
    for (const ClientFiles& files : clients) {
        for (const ClientFiles& other : clients) {
            RefuseLink(files.client, other.client);
            RefuseLink(files.client, other.original);
        }
    }
}

void Unwrap(Plan& plan, const Client& client) {
    if (!client.LoadsModsOwn()) {
        AddRename(plan, client.original, client.client);
        Report(plan, client, "the mod's own client is back");
        return;
    }
    if (client.SavedIsACopy())
        AddRemoval(plan, client.original);
    else if (IsTaken(client.original))
        SetOlderOriginalAside(plan, client);
    Report(plan, client, "hlinput is not installed");
}

}  // namespace

Plan PlanInstall(const fs::path& modFolder, const std::vector<Binary>& libraries) {
    RefuseValveGame(modFolder);
    const std::vector<ClientFiles> clients = FindClients(modFolder);
    RefuseLinksBetween(clients);

    Plan plan;
    bool anyWrapped = false;
    for (const ClientFiles& files : clients) {
        const Client client(files);
        if (const std::string reason = ReasonToLeave(client, libraries); !reason.empty()) {
            Report(plan, client, "left as it is: " + reason);
            continue;
        }
        const Binary& own = *client.ModsOwn();
        Wrap(plan, client, own, *LibraryFor(own.platform, libraries));
        anyWrapped = true;
    }
    if (clients.empty())
        throw Failure(modFolder.u8string() + ": has no client library, such as cl_dlls/client.so or client.dll");
    if (!anyWrapped)
        throw Failure(plan.report + modFolder.u8string() + ": nothing was installed");
    return plan;
}

Plan PlanUninstall(const fs::path& modFolder) {
    Plan plan;
    std::string lost;
    for (const ClientFiles& files : FindClients(modFolder)) {
        RefuseLink(files.client, files.original);
        const Client client(files);
        AddRemoval(plan, client.temporary);
        if (client.ModsOwn())
            Unwrap(plan, client);
        else if (client.LoadsOurs())
            lost += client.client.u8string() + ": hlinput was left in place: " + OriginalIsMissing(client) + ".\n";
    }
    // Last, so that the other clients are put back all the same.
    if (!lost.empty())
        plan.steps.emplace_back([message = plan.report + lost + modFolder.u8string() + ": not wholly uninstalled"] {
            throw Failure(message);
        });
    if (plan.report.empty())
        plan.report = modFolder.u8string() + ": has no client library, so hlinput is not installed\n";
    return plan;
}

std::string CarryOut(const Plan& plan) {
    for (const std::function<void()>& step : plan.steps)
        step();
    return plan.report;
}

}  // namespace hli
