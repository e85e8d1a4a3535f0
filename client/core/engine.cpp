#include "client/core/engine.h"

#include <algorithm>

#include "client/core/launch.h"
#include "client/core/listeners.h"
#include "client/system/system_text.h"
#include "common/text/numbers.h"

namespace hli {
namespace {

// Nothing tells the length of the table, so its last entry is read only in an engine that is known to have it.
bool HasFilteredCommands(const abi::EngineFunctions& functions, bool isXash) {
    if (isXash)
        return functions.findCvar("cl_filterstuffcmd") != nullptr;
    // GoldSrc's sv_version ends with its build number.
    constexpr int kBuildKnownToHaveIt = 8684;
    const abi::Cvar* version = functions.findCvar("sv_version");
    const std::string_view text = version ? version->string : "";
    return LeadingInteger(text.substr(text.rfind(',') + 1)) >= kBuildKnownToHaveIt;
}

// What any server may run anyway.
bool IsHarmless(std::string_view line) {
    constexpr std::string_view kPlain =
        "impulse|force_centerview|hli_menu|hli_mode|hli_camera|hli_cam_zoom|hli_throttle|hli_trim|invnext|invprev|"
        "lastinv|hli_center_stick|hli_gyro_calibrate|"
        "slot1|slot2|slot3|slot4|slot5|slot6|slot7|slot8|slot9|slot10";
    const std::string_view name = line.substr(0, line.find_first_of(" \n"));
    const bool isButton = name.find_first_of("+-") == 0 && FindButtonCommand(name);
    return isButton || FindChoice(kPlain, name) >= 0;
}

}  // namespace

Engine::Engine(const abi::EngineFunctions& functions)
    : functions_(functions),
      isXash_(functions.findCvar("host_ver") != nullptr),
      canFilter_(HasFilteredCommands(functions, isXash_)) {}

std::string Engine::PathInModFolder(std::string_view name) const {
    // Both engines run in the folder that holds the mods.
    const char* folder = functions_.getGameDirectory();
    return PathFrom(folder && *folder ? folder : ".") + '/' + std::string(name);
}

std::string Engine::PathFrom(const char* engines) const {
    return isXash_ || HasParm(kHostParm) ? engines : FromSystemCodePage(engines);
}

void Engine::Tell(const char* text) const {
    Print(text);
    functions_.centerPrint(text);
}

Words Engine::Arguments() const {
    Words words;
    for (int index = 0; index < functions_.argumentCount(); ++index)
        words.emplace_back(functions_.argument(index));
    return words;
}

void Engine::Print(std::string_view lines, std::string_view prefix) const {
    // The engines' own buffers are small.
    constexpr std::size_t kLongestLine = 900;
    for (; !lines.empty(); prefix = "  ") {
        const std::size_t length = std::min({lines.find('\n'), lines.size(), kLongestLine});
        functions_.print("%.*s%.*s\n", static_cast<int>(prefix.size()), prefix.data(), static_cast<int>(length),
                         lines.data());
        lines.remove_prefix(length + (lines.substr(length, 1) == "\n" ? 1 : 0));
    }
}

void Engine::Announce(int event, std::string_view lines, std::string_view prefix, const hli_binding* binding) const {
    if (!TellListeners(event, lines, binding))
        Print(lines, prefix);
}

void Engine::RunUntrusted(const char* line) const {
    if (canFilter_)
        functions_.filteredClientCommand(line);
    else if (IsHarmless(line))
        functions_.clientCommand(line);
    else
        Print(line, "hlinput: this engine cannot run the command safely; bind it to a JOY or AUX key instead: ");
}

}  // namespace hli
