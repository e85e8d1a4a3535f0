#include "tools/install/steps.h"

#include "tools/errors.h"
#include "tools/files.h"

namespace hli {

namespace {

namespace fs = std::filesystem;

// A file system without permissions or times, such as FAT, refuses them, and then there is nothing to keep.
void CheckAttributeWasSet(const fs::path& path, const std::error_code& error) {
    if (error && error != std::errc::operation_not_permitted && error != std::errc::operation_not_supported &&
        error != std::errc::function_not_supported)
        throw Failure(path.u8string() + ": its time and permissions cannot be set: " + error.message());
}

}  // namespace

void Report(Plan& plan, const fs::path& path, const std::string& text) {
    plan.report += path.u8string() + ": " + text + "\n";
}

void AddRename(Plan& plan, const fs::path& from, const fs::path& to) {
    plan.steps.emplace_back([=] { RenameOver(from, to); });
}

void AddRemoval(Plan& plan, const fs::path& path) {
    if (IsTaken(path))
        plan.steps.emplace_back([=] { fs::remove(path); });
}

void AddWrite(Plan& plan, const fs::path& path, const std::string& bytes) {
    const fs::path temporary = FilesFor(Side::Client, path).temporary;
    AddRemoval(plan, temporary);
    plan.steps.emplace_back([=] { WriteNewFile(temporary, bytes); });
    AddRename(plan, temporary, path);
}

void AddWrite(Plan& plan, const fs::path& path, const std::string& bytes, const fs::path& temporary,
              fs::perms permissions, fs::file_time_type time) {
    plan.steps.emplace_back([=] { WriteNewFile(temporary, bytes); });
    plan.steps.emplace_back([=] {
        std::error_code error;
        fs::last_write_time(temporary, time, error);
        CheckAttributeWasSet(temporary, error);
        fs::permissions(temporary, permissions, error);
        CheckAttributeWasSet(temporary, error);
    });
    AddRename(plan, temporary, path);
}

void SetOlderOriginalAside(Plan& plan, const Library& library) {
    fs::path older;
    for (int number = 1; older.empty() || IsTaken(older); ++number) {
        older = library.original.parent_path() / library.original.stem();
        older += "-" + std::to_string(number) + library.original.extension().u8string();
    }
    AddRename(plan, library.original, older);
    Report(plan, library.path, "the mod has updated it; the older one is kept as " + Name(older));
}

void RefuseLink(const fs::path& link, const fs::path& target) {
    if (fs::is_symlink(link) && fs::exists(link) && fs::is_regular_file(fs::symlink_status(target)) &&
        fs::equivalent(link, target))
        throw Failure(link.u8string() + ": is a link to " + Name(target) +
                      ", which hlinput would replace. Put a copy in the link's place, and try again.");
}

std::string CarryOut(const Plan& plan) {
    for (const std::function<void()>& step : plan.steps)
        step();
    return plan.report;
}

}  // namespace hli
