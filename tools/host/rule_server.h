// hlinput's real server/, inside the host, with one player. It owns the rules' cvars, hli_player and the map's keys.
#pragma once

#include <filesystem>

#include "common/rules/rules.h"
#include "tools/host/console.h"
#include "tools/host/map_entities.h"
#include "tools/host/phys_info.h"

namespace hli {

// The ABI has no context, so there is one at a time.
class RuleServer {
public:
    explicit RuleServer(Console& console);
    RuleServer(const RuleServer&) = delete;
    RuleServer& operator=(const RuleServer&) = delete;
    ~RuleServer();

    // The world must last until the next level. The file is empty for a generated map, which has no rules beside it.
    void StartLevel(bsp::MapWorld& world, const std::filesystem::path& file);

    // Lets the server see the cvars and commands since the last call. Returns whether it has told the player more.
    bool Update();
    // The same for where the player is, before a command of this length.
    bool Follow(const abi::playermove_t& move, int milliseconds);

    const Rules& PlayersRules() const;
    // What the server has told the player.
    const PhysInfo& Told() const { return told_; }

private:
    static abi::globalvars_t OfOnePlayer();
    void AddConsole();
    void AddPlayer();
    void AddFiles();
    void RunCommand(void (*command)());
    void ShowPrinted();

    Console& console_;
    abi::enginefuncs_t engine_{};
    abi::globalvars_t globals_ = OfOnePlayer();
    MapEntities entities_{engine_, globals_};
    abi::DLL_FUNCTIONS game_ = MapEntities::Game();
    PhysInfo told_;
    bool hasToldMore_ = false;
    std::string printed_;
    std::string arguments_;
    std::optional<std::string> rulesFile_;
    std::optional<unsigned> cvarChanges_;
};

}  // namespace hli
