#include "tests/server/server_engine.h"

#include <iterator>
#include <sstream>

#include "tools/gamedata/airfield.h"
#include "tools/host/server.h"
#include "tools/host/server_cvars.h"

namespace hli::test {
namespace {

ServerEngine* current = nullptr;

}  // namespace

ServerEngine::ServerEngine(const std::string& library)
    : library_(library), world_(ReadMapOrThrow(gamedata::AirfieldMap(), "airfield")) {
    current = this;
    globals_.maxClients = static_cast<int>(slots_.size());
    AddConsole();
    AddPlayers();

    abi::GiveFnptrsToDllFunction* give = nullptr;
    abi::GetEntityApi2Function* ask = nullptr;
    if (!library_.Find("GiveFnptrsToDll", give) || !library_.Find("GetEntityAPI2", ask))
        throw std::runtime_error(library + " is no server: " + library_.Error());
    int version = abi::kServerInterfaceVersion;
    give(&engine_, &globals_);
    ask(&functions, &version);
    functions.pfnGameInit();
}

void ServerEngine::AddConsole() {
    engine_.pfnServerPrint = [](const char* text) { current->printed_ += text; };
    engine_.pfnCVarRegister = [](abi::cvar_t* cvar) {
        current->cvars_[cvar->name] = cvar;
        current->texts_[cvar->name] = cvar->string;
    };
    engine_.pfnCVarGetPointer = [](const char* name) { return current->cvars_.at(name); };
    engine_.pfnCVarSetString = [](const char* name, const char* text) {
        current->cvars_.at(name)->string = (current->texts_[name] = text).c_str();
    };
    engine_.pfnAddServerCommand = [](const char*, void (*function)()) { current->playerCommand_ = function; };
    engine_.pfnCmd_Argc = [] { return static_cast<int>(current->words_.size()); };
    engine_.pfnCmd_Argv = [](int index) { return current->words_.at(static_cast<std::size_t>(index)).c_str(); };
}

ServerEngine::Slot& ServerEngine::SlotOf(const abi::edict_t* edict) {
    return *std::find_if(current->slots_.begin(), current->slots_.end(),
                         [&](const Slot& slot) { return &slot.edict == edict; });
}

void ServerEngine::AddPlayers() {
    using abi::edict_t;
    engine_.pfnIsDedicatedServer = [] { return 1; };
    engine_.pfnIndexOfEdict = [](const edict_t* edict) {
        return static_cast<int>(&SlotOf(edict) - current->slots_.data()) + 1;
    };
    engine_.pfnPEntityOfEntIndex = [](int index) {
        return &current->slots_.at(static_cast<std::size_t>(index) - 1).edict;
    };
    engine_.pfnGetPlayerUserId = [](edict_t* edict) { return SlotOf(edict).userId; };
    engine_.pfnGetInfoKeyBuffer = [](edict_t* edict) { return SlotOf(edict).name.data(); };
    engine_.pfnInfoKeyValue = [](char* name, const char*) { return name; };
    engine_.pfnGetModelPtr = [](edict_t*) -> void* { return nullptr; };
    engine_.pfnGetPhysicsKeyValue = [](const edict_t* edict, const char* key) {
        return InfoValue(SlotOf(edict).physInfo.Text(), key);
    };
    engine_.pfnSetPhysicsKeyValue = [](const edict_t* edict, const char* key, const char* value) {
        SlotOf(edict).physInfo.Set(key, value);
    };
}

ServerEngine::Slot& ServerEngine::Connect(int number, const std::string& name, int playerClass) {
    Slot& slot = slots_.at(static_cast<std::size_t>(number) - 1);
    slot.edict = {};
    slot.edict.v.playerclass = playerClass;
    slot.name = name;
    slot.userId = ++userIds_;
    slot.physInfo = {};
    Place(slot, world_.PlayerStart().value_or(bsp::Start{}).origin + kUp);
    slot.move->player_index = number - 1;

    functions.pfnClientPutInServer(&slot.edict);
    return slot;
}

void ServerEngine::Place(Slot& slot, const Vec3& origin) {
    const int index = slot.move->player_index;
    slot.move.Enter(world_);
    slot.move.Place(origin);
    slot.move->player_index = index;
    CvarTable defaults;
    ServerCvars(defaults).Fill(*slot.move->movevars);
    slot.move->maxspeed = slot.move->movevars->maxspeed;
}

void ServerEngine::Run(Slot& slot, const abi::usercmd_t& command) {
    abi::entvars_t& vars = slot.edict.v;
    abi::playermove_t& move = *slot.move;
    globals_.frametime = static_cast<float>(command.msec) / 1000;
    functions.pfnCmdStart(&slot.edict, &command, 0);
    vars.button = command.buttons;
    functions.pfnPlayerPreThink(&slot.edict);

    slot.move.Enter(world_);
    move.cmd = command;
    move.physinfo[slot.physInfo.Text().copy(move.physinfo, sizeof move.physinfo - 1)] = '\0';
    std::copy_n(command.viewangles, 3, move.angles);
    functions.pfnPM_Move(&move, 1);
    std::copy_n(move.origin, 3, vars.origin);
    std::copy_n(move.velocity, 3, vars.velocity);
    std::copy_n(move.angles, 3, vars.v_angle);
    std::copy_n(move.view_ofs, 3, vars.view_ofs);
    std::copy_n(move.punchangle, 3, vars.punchangle);
    vars.flags = move.flags;
    functions.pfnPlayerPostThink(&slot.edict);
}

void ServerEngine::Hold(Slot& slot, const MoveCommand& held, double seconds) {
    abi::usercmd_t command{};
    command.msec = 10;
    command.buttons = static_cast<std::uint16_t>(held.buttons);
    StoreAngles(held.angles, command.viewangles);
    command.forwardmove = static_cast<float>(held.moves.forward);
    command.upmove = static_cast<float>(held.moves.up);
    PackIntent(held.intent, command.impact_index, command.impact_position);
    for (int frame = 0; frame < seconds * 100; ++frame)
        Run(slot, command);
}

std::string ServerEngine::Type(const std::string& line) {
    std::istringstream words(line);
    words_.assign(std::istream_iterator<std::string>(words), {});
    printed_.clear();
    if (words_.at(0) == "hli_player")
        playerCommand_();
    else
        engine_.pfnCVarSetString(words_[0].c_str(), words_.at(1).c_str());
    functions.pfnStartFrame();
    return printed_;
}

}  // namespace hli::test
