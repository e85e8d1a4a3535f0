#include "tools/install/plan.h"

#include "client/system/folder_lock.h"
#include "tools/files.h"
#include "tools/install/mod_folder.h"

namespace hli {

namespace {

namespace fs = std::filesystem;

fs::path TemporaryOf(fs::path path) { return path += ".hlinput-new"; }

Outcome CarryOut(const Plan& plan) {
    for (const fs::path& path : plan.touched) {
        if (IsInUse(path))
            return {Outcome::Result::GameIsRunning,
                    path.u8string() + ": is in use. Close the game, and try again. Nothing was changed.",
                    {}};
        RequireWritableFolderFor(path);
    }
    try {
        for (const std::function<void()>& step : plan.steps)
            step();
    } catch (const std::exception&) {
        std::error_code ignored;
        for (const fs::path& path : plan.touched)
            fs::remove(TemporaryOf(path), ignored);
        throw;
    }
    return plan.outcome;
}

Outcome PlanAndCarryOut(const fs::path& modFolder, const std::function<Plan()>& makePlan) try {
    RequireModFolder(modFolder);
    const FolderLock lock(modFolder.u8string(), FolderLock::kUntilFree);
    return CarryOut(makePlan());
} catch (const std::exception& failure) {
    return {Outcome::Result::Failed, failure.what(), {}};
}

}  // namespace

void Plan::Write(const fs::path& path, const std::string& bytes, const FileTraits& traits) {
    RemoveTemporaryOf(path);
    steps.emplace_back([=] { WriteNewFile(TemporaryOf(path), bytes); });
    steps.emplace_back([=] { traits.GiveTo(TemporaryOf(path)); });
    Rename(TemporaryOf(path), path);
}

void Plan::Link(const fs::path& path, const fs::path& target, const FileTraits& traits) {
    RemoveTemporaryOf(path);
    steps.emplace_back([=] {
        fs::create_symlink(target, TemporaryOf(path));
        traits.GiveTo(TemporaryOf(path));
    });
    Rename(TemporaryOf(path), path);
}

void Plan::Rename(const fs::path& from, const fs::path& to) {
    touched.insert({from, to});
    steps.emplace_back([=] { RenameOver(from, to); });
}

void Plan::Remove(const fs::path& path) {
    if (!IsTaken(path))
        return;
    touched.insert(path);
    steps.emplace_back([=] {
#ifdef _WIN32
        // Windows keeps a read-only file.
        std::error_code ignored;
        fs::permissions(path, fs::perms::owner_write, fs::perm_options::add, ignored);
#endif
        fs::remove(path);
    });
}

void Plan::RemoveTemporaryOf(const fs::path& path) { Remove(TemporaryOf(path)); }

void Plan::MakeFolder(const fs::path& folder, const FileTraits& traits) {
    touched.insert(folder);
    steps.emplace_back([=] {
        fs::create_directory(folder);
        traits.GiveTo(folder);
    });
}

void Plan::RemoveIfEmpty(const fs::path& folder) {
    steps.emplace_back([=] {
        if (fs::is_directory(fs::symlink_status(folder)) && fs::is_empty(folder))
            fs::remove(folder);
    });
}

void Plan::Append(const Plan& later) {
    steps.insert(steps.end(), later.steps.begin(), later.steps.end());
    touched.insert(later.touched.begin(), later.touched.end());
    outcome.notes.insert(outcome.notes.end(), later.outcome.notes.begin(), later.outcome.notes.end());
}

Outcome Install(const fs::path& modFolder, const std::vector<Binary>& dropIns, InstallOptions options) {
    return PlanAndCarryOut(modFolder, [&] { return PlanInstall(modFolder, dropIns, options); });
}

Outcome Uninstall(const fs::path& modFolder) {
    return PlanAndCarryOut(modFolder, [&] { return PlanUninstall(modFolder); });
}

}  // namespace hli
