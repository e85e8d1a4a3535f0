// hlinput's real server/, inside the host, with one player. It owns the rules' cvars and hli_player.
#pragma once

#include "common/abi/server_functions.h"
#include "common/rules/rules.h"
#include "tools/host/console.h"
#include "tools/host/phys_info.h"

namespace hli {

// The ABI has no context, so there is one at a time.
class RuleServer {
public:
    explicit RuleServer(Console& console);
    RuleServer(const RuleServer&) = delete;
    RuleServer& operator=(const RuleServer&) = delete;
    ~RuleServer();

    // Lets the server see the cvars and commands since the last call. Returns whether the player's rules have changed.
    bool Update();

    const Rules& PlayersRules() const { return rules_; }
    // What the server has told the player.
    const PhysInfo& Told() const { return told_; }

private:
    void AddConsole();
    void AddPlayer();
    void RunCommand(void (*command)());

    Console& console_;
    abi::enginefuncs_t engine_{};
    abi::globalvars_t globals_{};
    abi::edict_t player_{};
    PhysInfo told_;
    std::string printed_;
    Rules rules_;
    std::optional<unsigned> cvarChanges_;
};

}  // namespace hli
