#include "tests/server/server_engine.h"

#include <iterator>
#include <sstream>

#include "tools/gamedata/airfield.h"
#include "tools/host/server.h"
#include "tools/host/server_cvars.h"

namespace hli::test {
namespace {

ServerEngine* current = nullptr;
std::deque<std::string> strings{""};

constexpr int kClientFlag = 1 << 3;

template <typename From, typename To>
void CopyPlayer(const From& from, To& to) {
    std::copy_n(from.origin, 3, to.origin);
    std::copy_n(from.velocity, 3, to.velocity);
    std::copy_n(from.view_ofs, 3, to.view_ofs);
    std::copy_n(from.punchangle, 3, to.punchangle);
    to.flags = from.flags;
    to.movetype = from.movetype;
}

}  // namespace

ServerEngine::ServerEngine(const std::string& library, Kind kind)
    : library_(library), kind_(kind), world_(ReadMapOrThrow(gamedata::AirfieldMap(), "airfield")) {
    current = this;
    globals_.maxClients = kind == Kind::Dedicated ? static_cast<int>(slots_.size()) : 1;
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
    engine_.pfnCVarGetPointer = [](const char* name) {
        const auto found = current->cvars_.find(name);
        return found == current->cvars_.end() ? nullptr : found->second;
    };
    engine_.pfnCVarGetString = [](const char* name) {
        return current->cvars_.count(name) != 0 ? current->cvars_[name]->string : "";
    };
    engine_.pfnCVarGetFloat = [](const char* name) { return name == std::string("sv_gravity") ? 800.0F : 0.0F; };
    engine_.pfnCVarSetString = [](const char* name, const char* text) {
        current->cvars_.at(name)->string = (current->texts_[name] = text).c_str();
    };
    engine_.pfnAddServerCommand = [](const char*, void (*function)()) { current->playerCommand_ = function; };
    engine_.pfnCmd_Argc = [] { return static_cast<int>(current->words_.size()); };
    engine_.pfnCmd_Args = [] { return current->arguments_.c_str(); };
    engine_.pfnServerCommand = [](const char* text) { current->commandsQueued += text; };
}

ServerEngine::Slot& ServerEngine::SlotOf(const abi::edict_t* edict) {
    return *std::find_if(current->slots_.begin(), current->slots_.end(),
                         [&](const Slot& slot) { return &slot.edict == edict; });
}

void ServerEngine::AddPlayers() {
    using abi::edict_t;
    engine_.pfnIsDedicatedServer = [] { return current->kind_ == Kind::Dedicated ? 1 : 0; };
    engine_.pfnAllocString = AllocString;
    engine_.pfnSzFromIndex = [](abi::string_t text) { return strings.at(static_cast<std::size_t>(text)).c_str(); };
    engine_.pfnTraceHull = [](const float* start, const float* end, int, int hull, edict_t*, abi::ServerTrace* trace) {
        trace->flFraction = static_cast<float>(
            current->world_.Move(LoadVector(start), LoadVector(end), hull == 3 ? Hull::Ducked : Hull::Standing)
                .fraction);
    };
    engine_.pfnIndexOfEdict = [](const edict_t* edict) {
        return static_cast<int>(&SlotOf(edict) - current->slots_.data()) + 1;
    };
    engine_.pfnPEntityOfEntIndex = [](int index) {
        return &current->slots_.at(static_cast<std::size_t>(index) - 1).edict;
    };
    engine_.pfnGetPlayerUserId = [](edict_t* edict) { return SlotOf(edict).userId; };
    engine_.pfnGetInfoKeyBuffer = [](edict_t* edict) { return SlotOf(edict).name.data(); };
    engine_.pfnInfoKeyValue = [](char* name, const char* key) {
        return key == std::string("name") ? name : current->userInfo[name][key].data();
    };
    engine_.pfnGetPlayerAuthId = [](edict_t* edict) { return SlotOf(edict).id.c_str(); };
    engine_.pfnClientPrintf = [](edict_t* edict, int, const char* text) { SlotOf(edict).heard += text; };
    engine_.pfnSetOrigin = [](edict_t* edict, const float* origin) {
        std::copy_n(origin, 3, edict->v.origin);
        current->functions.pfnSetAbsBox(edict);
    };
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

    std::array<char, 128> refusal{};
    if (functions.pfnClientConnect(&slot.edict, name.c_str(), (name + ":27005").c_str(), refusal.data()) != 0)
        functions.pfnClientPutInServer(&slot.edict);
    slot.heard = refusal.data();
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
    CopyPlayer(*slot.move, slot.edict.v);
    slot.edict.v.flags = kClientFlag;
}

abi::string_t ServerEngine::AllocString(const char* text) {
    strings.emplace_back(text);
    return static_cast<abi::string_t>(strings.size() - 1);
}

abi::entvars_t ServerEngine::Save(Slot& slot) {
    abi::entvars_t saved{};
    functions.pfnSave(&slot.edict, &saved);
    return saved;
}

ServerEngine::Slot& ServerEngine::Restore(const abi::entvars_t& saved) {
    Slot& slot = Connect(1, "one");
    abi::entvars_t data = saved;
    functions.pfnRestore(&slot.edict, &data, 0);
    return slot;
}

void ServerEngine::Run(Slot& slot, const abi::usercmd_t& command) {
    abi::entvars_t& vars = slot.edict.v;
    abi::playermove_t& move = *slot.move;
    globals_.frametime = static_cast<float>(command.msec) / 1000;
    globals_.time += globals_.frametime;
    functions.pfnCmdStart(&slot.edict, &command, 0);
    vars.button = command.buttons;
    functions.pfnPlayerPreThink(&slot.edict);

    slot.move.Enter(world_);
    move.cmd = command;
    move.physinfo[slot.physInfo.Text().copy(move.physinfo, sizeof move.physinfo - 1)] = '\0';
    std::copy_n(command.viewangles, 3, move.angles);
    CopyPlayer(vars, move);
    functions.pfnPM_Move(&move, 1);
    CopyPlayer(move, vars);
    std::copy_n(move.angles, 3, vars.v_angle);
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
    arguments_ = line.substr(words_.at(0).size());
    printed_.clear();
    if (words_.at(0) == "hli_player")
        playerCommand_();
    else
        engine_.pfnCVarSetString(words_[0].c_str(), line.substr(words_[0].size() + 1).c_str());
    functions.pfnStartFrame();
    return printed_;
}

}  // namespace hli::test
