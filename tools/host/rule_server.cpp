#include "tools/host/rule_server.h"

#include <sstream>
#include <utility>

#include "server/core/player.h"
#include "server/hlinput.h"

namespace hli {
namespace {

RuleServer* ruleServer = nullptr;

}  // namespace

RuleServer::RuleServer(Console& console) : console_(console) {
    ruleServer = this;
    globals_.maxClients = 1;
    AddConsole();
    AddPlayer();
    hli_server_init(&engine_, &globals_);
}

RuleServer::~RuleServer() { hli_server_init(nullptr, nullptr); }

void RuleServer::AddConsole() {
    static_assert(sizeof(abi::cvar_t) == sizeof(abi::Cvar) &&
                  offsetof(abi::cvar_t, string) == offsetof(abi::Cvar, string));
    engine_.pfnServerPrint = [](const char* text) { ruleServer->printed_ += text; };
    engine_.pfnCVarRegister = [](abi::cvar_t* cvar) {
        ruleServer->console_.cvars.Register(cvar->name, cvar->string, 0);
    };
    engine_.pfnCVarGetPointer = [](const char* name) {
        return reinterpret_cast<abi::cvar_t*>(ruleServer->console_.cvars.Find(name));
    };
    engine_.pfnCVarSetString = [](const char* name, const char* text) { ruleServer->console_.cvars.Set(name, text); };
    engine_.pfnAddServerCommand = [](const char* name, void (*command)()) {
        ruleServer->console_.AddCommand(name, [command](const Words&) { ruleServer->RunCommand(command); });
    };
    engine_.pfnCmd_Argc = [] { return static_cast<int>(ruleServer->console_.Arguments().size()); };
    engine_.pfnCmd_Argv = [](int index) {
        const Words& words = ruleServer->console_.Arguments();
        return static_cast<std::size_t>(index) < words.size() ? words[static_cast<std::size_t>(index)].c_str() : "";
    };
}

void RuleServer::AddPlayer() {
    // A dedicated server keeps nothing in saved games.
    engine_.pfnIsDedicatedServer = [] { return 1; };
    engine_.pfnIndexOfEdict = [](const abi::edict_t*) { return 1; };
    engine_.pfnPEntityOfEntIndex = [](int) { return &ruleServer->player_; };
    engine_.pfnGetPlayerUserId = [](abi::edict_t*) { return 1; };
    engine_.pfnGetInfoKeyBuffer = [](abi::edict_t*) -> char* { return nullptr; };
    engine_.pfnInfoKeyValue = [](char*, const char*) {
        static char name[] = "player";
        return static_cast<char*>(name);
    };
    engine_.pfnGetPhysicsKeyValue = [](const abi::edict_t*, const char* key) {
        return InfoValue(ruleServer->told_.Text(), key);
    };
    engine_.pfnSetPhysicsKeyValue = [](const abi::edict_t*, const char* key, const char* value) {
        ruleServer->told_.Set(key, value);
    };
}

// A script must not go on past a command that the server has refused.
void RuleServer::RunCommand(void (*command)()) {
    printed_.clear();
    command();
    cvarChanges_.reset();
    if (constexpr std::string_view kError = server::kErrorMark; printed_.compare(0, kError.size(), kError) == 0)
        console_.Fail(printed_.substr(kError.size(), printed_.size() - kError.size() - 1));
    if (console_.Arguments().size() > 2)
        console_.NoteServerSetting(LowerCase(console_.Arguments()[0]));
    std::istringstream lines(printed_);
    for (std::string line; std::getline(lines, line);)
        console_.Print(line);
}

bool RuleServer::Update() {
    if (cvarChanges_ == console_.cvars.Changes())
        return false;
    server::Player& player = *server::FindPlayer(&player_);
    server::ApplyRules(player);
    cvarChanges_ = console_.cvars.Changes();
    return std::exchange(rules_, player.rules) != player.rules;
}

}  // namespace hli
