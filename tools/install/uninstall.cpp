#include "tools/errors.h"
#include "tools/files.h"
#include "tools/install/manifest.h"
#include "tools/install/steps.h"

namespace hli {

namespace {

namespace fs = std::filesystem;

void Unwrap(Plan& plan, const Library& library) {
    if (!library.LoadsModsOwn()) {
        AddRename(plan, library.original, library.path);
        return Report(plan, library.path, std::string("the mod's own ") + NameOf(library.side) + " is back");
    }
    if (library.SavedIsACopy())
        AddRemoval(plan, library.original);
    else if (IsTaken(library.original))
        SetOlderOriginalAside(plan, library);
    Report(plan, library.path, "hlinput is not installed");
}

void RestoreDescription(Plan& plan, const Manifest::Entry& entry, const LibraryFiles& files) {
    if (!IsTaken(files.original))
        return;
    if (entry.Describes(files.path) || ReadBinary(files.path).bytes == ReadBinary(files.original).bytes)
        return AddRename(plan, files.original, files.path);
    throw Failure(files.path.u8string() +
                  ": has been changed since hlinput was installed. Take its gamedll lines from " +
                  Name(files.original) + ", delete that file, and uninstall again.");
}

void TakeBack(Plan& plan, const Manifest::Entry& entry, const LibraryFiles& files) {
    if (entry.kind == Manifest::Kind::Borrowed) {
        if (Library(files).LoadsOurs())
            AddRemoval(plan, files.path);
        AddRemoval(plan, files.original);
        Report(plan, files.path, "removed hlinput, and the copy of the other game's library");
    } else if (entry.kind == Manifest::Kind::Written && entry.Describes(files.path)) {
        AddRemoval(plan, files.path);
    } else if (entry.kind == Manifest::Kind::Folder) {
        plan.steps.emplace_back([folder = files.path] {
            if (fs::is_directory(folder) && fs::is_empty(folder))
                fs::remove(folder);
        });
    }
}

}  // namespace

Plan PlanUninstall(const fs::path& modFolder) {
    RequireModFolder(modFolder);
    const Manifest manifest(modFolder);
    Plan plan;
    std::string lost;
    for (const Side side : {Side::Client, Side::Server}) {
        for (const LibraryFiles& files : FindLibraries(modFolder, side)) {
            if (manifest.Find(Manifest::Kind::Borrowed, files.path))
                continue;
            RefuseLink(files.path, files.original);
            const Library library(files);
            AddRemoval(plan, library.temporary);
            if (library.ModsOwn())
                Unwrap(plan, library);
            else if (library.LoadsOurs())
                lost +=
                    library.path.u8string() + ": hlinput was left in place: " + library.WhyOriginalIsMissing() + ".\n";
        }
    }

    // A description must name the other game's server again before the borrowed one goes.
    const auto filesOf = [&](const Manifest::Entry& entry) {
        return FilesFor(Side::Client, modFolder / PathFromText(entry.path));
    };
    for (const Manifest::Entry& entry : manifest.Entries()) {
        AddRemoval(plan, filesOf(entry).temporary);
        if (entry.kind == Manifest::Kind::Edited)
            RestoreDescription(plan, entry, filesOf(entry));
    }
    for (const Manifest::Entry& entry : manifest.Entries())
        TakeBack(plan, entry, filesOf(entry));
    AddRemoval(plan, FilesFor(Side::Client, modFolder / Manifest::kFileName).temporary);
    AddRemoval(plan, modFolder / Manifest::kFileName);

    // Last, so that the other libraries are put back all the same.
    if (!lost.empty())
        plan.steps.emplace_back([message = plan.report + lost + modFolder.u8string() + ": not wholly uninstalled"] {
            throw Failure(message);
        });
    if (plan.report.empty())
        Report(plan, modFolder, "has no library of its own, so hlinput is not installed");
    return plan;
}

}  // namespace hli
