#include "tools/host/rule_server.h"

#include <sstream>
#include <utility>

#include "server/core/ruling.h"
#include "server/hlinput.h"
#include "tools/files.h"

namespace hli {
namespace {

RuleServer* ruleServer = nullptr;

}  // namespace

RuleServer::RuleServer(Console& console) : console_(console) {
    ruleServer = this;
    AddConsole();
    AddPlayer();
    AddFiles();
    server::WrapRuling(game_);
    hli_server_init(&engine_, &globals_);
    server::FindPlayer(&entities_.Player());
}

abi::globalvars_t RuleServer::OfOnePlayer() {
    abi::globalvars_t globals{};
    globals.maxClients = 1;
    return globals;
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
    engine_.pfnCmd_Args = [] { return ruleServer->arguments_.c_str(); };
    console_.AddCommand("ent_fire", [this](const Words& words) {
        if (words.size() != 3 || !SameIgnoringCase(words[2], "use"))
            console_.Fail("usage: ent_fire NAME use, which switches the zones of that name over");
        if (!entities_.Fire(words[1]))
            console_.Fail("no entity is named \"" + words[1] + '"');
        cvarChanges_.reset();
    });
}

void RuleServer::AddPlayer() {
    // A dedicated server keeps nothing in saved games.
    engine_.pfnIsDedicatedServer = [] { return 1; };
    engine_.pfnGetPlayerUserId = [](abi::edict_t*) { return 1; };
    engine_.pfnGetInfoKeyBuffer = [](abi::edict_t*) -> char* { return nullptr; };
    engine_.pfnGetPlayerAuthId = [](abi::edict_t*) { return "ID_LOOPBACK"; };
    engine_.pfnInfoKeyValue = [](char*, const char* key) {
        static std::string name = "player";
        static std::string version = std::to_string(kWireVersion);
        return (std::string_view(key) == kClientKey ? version : name).data();
    };
    engine_.pfnGetPhysicsInfoString = [](const abi::edict_t*) { return ruleServer->told_.Text().c_str(); };
    engine_.pfnGetPhysicsKeyValue = [](const abi::edict_t*, const char* key) {
        return InfoValue(ruleServer->told_.Text(), key);
    };
    engine_.pfnSetPhysicsKeyValue = [](const abi::edict_t*, const char* key, const char* value) {
        ruleServer->told_.Set(key, value);
        ruleServer->hasToldMore_ = true;
    };
}

void RuleServer::AddFiles() {
    engine_.pfnLoadFileForMe = [](const char*, int* length) -> unsigned char* {
        std::optional<std::string>& file = ruleServer->rulesFile_;
        *length = file ? static_cast<int>(file->size()) : 0;
        return file ? reinterpret_cast<unsigned char*>(file->data()) : nullptr;
    };
    engine_.pfnFreeFile = [](void*) { ruleServer->rulesFile_.reset(); };
}

void RuleServer::StartLevel(bsp::MapWorld& world, const std::filesystem::path& file) {
    // The last level's world is gone, so nothing may fail before this one has taken its place.
    game_.pfnServerDeactivate();
    constexpr std::size_t kLargestRulesFile = 1 << 20;
    std::filesystem::path rules = file.parent_path() / file.stem();
    rules += "_rules.cfg";
    if (std::error_code ignored; !file.empty() && is_regular_file(rules, ignored))
        rulesFile_ = ReadFile(rules, kLargestRulesFile);
    printed_.clear();
    entities_.Spawn(world, game_, file.stem().u8string());
    ShowPrinted();
    cvarChanges_.reset();
}

// A script must not go on past a command that the server has refused.
void RuleServer::RunCommand(void (*command)()) {
    const Words& words = console_.Arguments();
    arguments_.clear();
    for (std::size_t index = 1; index < words.size(); ++index)
        arguments_ += '"' + words[index] + "\" ";
    printed_.clear();
    command();
    cvarChanges_.reset();
    if (constexpr std::string_view kError = server::kErrorMark; printed_.compare(0, kError.size(), kError) == 0)
        console_.Fail(printed_.substr(kError.size(), printed_.size() - kError.size() - 1));
    if (words.size() > 2)
        console_.NoteServerSetting(LowerCase(words[0]));
    ShowPrinted();
}

void RuleServer::ShowPrinted() {
    std::istringstream lines(printed_);
    for (std::string line; std::getline(lines, line);)
        console_.Print(line);
}

bool RuleServer::Update() {
    if (cvarChanges_ == console_.cvars.Changes())
        return false;
    server::ApplyRules(*server::PlayerInSlot(0));
    cvarChanges_ = console_.cvars.Changes();
    return std::exchange(hasToldMore_, false);
}

bool RuleServer::Follow(const abi::playermove_t& move, int milliseconds) {
    abi::entvars_t& vars = entities_.Player().v;
    std::copy_n(move.origin, 3, vars.origin);
    std::copy_n(move.velocity, 3, vars.velocity);
    vars.flags = move.flags;
    vars.deadflag = move.deadflag;
    abi::usercmd_t command{};
    command.msec = static_cast<std::uint8_t>(milliseconds);
    server::FollowRules(*server::PlayerInSlot(0), command);
    return std::exchange(hasToldMore_, false);
}

const Rules& RuleServer::PlayersRules() const { return server::PlayerInSlot(0)->rules; }

}  // namespace hli
