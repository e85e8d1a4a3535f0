#include "common/sticks/stale_binds.h"
#include "tools/files.h"
#include "tools/install/changes.h"
#include "tools/install/starting_mode.h"

namespace hli {

namespace {

namespace fs = std::filesystem;

// While hlinput is installed, the game repairs these itself.
void RepairBinds(Changes& changes, const fs::path& modFolder) {
    for (const auto& name : kEngineConfigs) {
        const auto file = FindInAnyCase(modFolder, std::string(name));
        if (!file || !fs::is_regular_file(*file) || fs::file_size(*file) > kMaxTextBytes)
            continue;
        const std::string before = ReadFile(*file, kMaxTextBytes);
        if (const std::string after = WithBindsRepaired(before, BindRepair::RestoreStockKeys); after != before) {
            changes.Rewrite(*file, after, FileTraits::Of(*file));
            changes.Note(*file, "the keys that keyboard-mouse.cfg had bound have their usual commands again");
        }
    }
}

}  // namespace

Plan PlanUninstall(const fs::path& modFolder) {
    const Survey survey(modFolder);
    Changes changes(survey);
    // A description must name the other game's server again before the borrowed one goes.
    for (const GameInfo& info : survey.asAuthored)
        changes.Describe(info, {});
    RepairBinds(changes, modFolder);
    HandOverMode(changes, modFolder, std::nullopt);
    for (const Side side : {Side::Client, Side::Server}) {
        for (const Library* library : survey.Libraries(survey.asTheyStand, side)) {
            if (!survey.IsLoader(*library) || !library->entries.empty())
                changes.Unwrap(*library);
        }
    }
    Plan plan = changes.Finish();
    if (plan.outcome.notes.empty() && plan.outcome.result == Outcome::Result::Done)
        plan.Note(modFolder, "hlinput is not installed");
    return plan;
}

}  // namespace hli
