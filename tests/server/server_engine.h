// As much of an engine's server as runs players' commands through a server library, on the generated airfield.
#pragma once

#include <deque>
#include <map>

#include "client/system/shared_library.h"
#include "common/abi/server_functions.h"
#include "common/movement/body.h"
#include "tools/host/phys_info.h"
#include "tools/host/player_move.h"

namespace hli::test {

// The ABI has no context, so there is one at a time.
class ServerEngine {
public:
    struct Slot {
        abi::edict_t edict{};
        std::string name;
        int userId = 0;
        std::string id = "STEAM_ID_LAN";
        std::string heard;  // the reason for a refusal, and what they have been told
        PhysInfo physInfo;
        PlayerMove move;
    };

    enum class Kind { Dedicated, SinglePlayer };

    ServerEngine(const std::string& library, Kind kind);

    // Slots count from 1. Each name has an address of its own. The class is for the stand-in's recipes.
    Slot& Connect(int slot, const std::string& name, int playerClass = 0);
    void Place(Slot& slot, const Vec3& origin);
    void Run(Slot& slot, const abi::usercmd_t& command);
    void Hold(Slot& slot, const MoveCommand& command, double seconds);
    // A cvar and its value, or hli_player and its arguments. Returns what was printed.
    std::string Type(const std::string& line);
    const std::string& Printed() const { return printed_; }
    // The stand-in saves a player's variables whole, and a string keeps its number from one engine to the next.
    abi::entvars_t Save(Slot& slot);
    Slot& Restore(const abi::entvars_t& saved);
    static abi::string_t AllocString(const char* text);
    void NameMap(const char* name) { globals_.mapname = AllocString(name); }
    std::string Cvar(const std::string& name) const { return texts_.at(name); }

    abi::DLL_FUNCTIONS functions{};
    std::map<std::string, std::map<std::string, std::string>> userInfo;  // by the player's name
    std::string commandsQueued;

private:
    void AddConsole();
    void AddPlayers();
    static Slot& SlotOf(const abi::edict_t* edict);

    SharedLibrary library_;
    Kind kind_;
    abi::enginefuncs_t engine_{};
    abi::globalvars_t globals_{};
    bsp::MapWorld world_;
    std::array<Slot, 3> slots_;
    int userIds_ = 0;
    std::map<std::string, abi::cvar_t*> cvars_;
    std::map<std::string, std::string> texts_;
    void (*playerCommand_)() = nullptr;
    std::vector<std::string> words_;
    std::string arguments_;
    std::string printed_;
};

}  // namespace hli::test
