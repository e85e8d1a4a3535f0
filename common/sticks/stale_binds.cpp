#include "common/sticks/stale_binds.h"

#include <algorithm>
#include <vector>

#include "common/text/words.h"

namespace hli {
namespace {

struct StaleBind {
    std::string_view key;
    std::string_view command;
    std::string_view withoutAlias;
    std::string_view stock;  // Half-Life's own default, since nothing has kept what the player had

    // How much it says that the file was run. Nobody types one of its aliases by chance.
    int Evidence() const { return command != withoutAlias ? 2 : command == "+use" ? 0 : 1; }
};

constexpr int kEnoughEvidence = 4;
constexpr StaleBind kStaleBinds[] = {
    {"SPACE", "+rise", "+jump", "+jump"},
    {"CTRL", "+sink", "+duck", "+duck"},
    {"SHIFT", "+hurry", "+speed", "+speed"},
    {"z", "hli_mode standard; on_foot", "hli_mode standard", ""},
    {"x", "hli_mode flight; in_flight", "hli_mode flight", ""},
    {"v", "hli_mode wall; on_foot", "hli_mode wall", ""},
    {"z", "hli_mode standard", "hli_mode standard", ""},
    {"x", "hli_mode flight", "hli_mode flight", ""},
    {"v", "hli_mode wall", "hli_mode wall", ""},
    {"q", "+rollleft", "+rollleft", "lastinv"},
    {"e", "+rollright", "+rollright", "+use"},
    {"f", "+use", "+use", "impulse 100"},
    {"t", "+hli_throttleup", "+hli_throttleup", "impulse 201"},
    {"g", "+hli_throttledown", "+hli_throttledown", ""},
    {"ALT", "+hli_freelook", "+hli_freelook", "+strafe"},
};

struct FoundBind {
    std::string_view text;
    const StaleBind* bind;
};

std::vector<FoundBind> FindStaleBinds(std::string_view config) {
    std::vector<FoundBind> found;
    while (!config.empty()) {
        const std::string_view text = TakeCommand(config);
        const Words words = SplitWords(text);
        for (const StaleBind& bind : kStaleBinds) {
            if (words.size() == 3 && words[0] == "bind" && SameIgnoringCase(words[1], bind.key) &&
                words[2] == bind.command)
                found.push_back({text, &bind});
        }
    }
    return found;
}

}  // namespace

std::string WithBindsRepaired(std::string_view config, BindRepair how) {
    const std::vector<FoundBind> found = FindStaleBinds(config);
    int evidence = 0;
    bool givesUseBack = false;
    for (const FoundBind& one : found) {
        evidence += one.bind->Evidence();
        givesUseBack = givesUseBack || one.bind->stock == "+use";
    }
    std::string repaired(config);
    for (auto one = found.rbegin(); evidence >= kEnoughEvidence && one != found.rend(); ++one) {
        const StaleBind& bind = *one->bind;
        const bool restores = how == BindRepair::RestoreStockKeys && (bind.command != "+use" || givesUseBack);
        const std::string_view command = restores ? bind.stock : bind.withoutAlias;
        std::string line = command.empty() ? "unbind \"" : "bind \"";
        line.append(bind.key).append(command.empty() ? "" : "\" \"").append(command) += '"';
        if (command != bind.command)
            repaired.replace(static_cast<std::size_t>(one->text.data() - config.data()), one->text.size(), line);
    }
    return repaired;
}

}  // namespace hli
