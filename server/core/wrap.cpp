// hli_server_wrap: what hlinput does round the mod's own functions.
#include "server/core/player.h"
#include "server/core/rule_cvars.h"
#include "server/hlinput.h"

using namespace hli;
using namespace hli::server;

namespace {

abi::DLL_FUNCTIONS inner{};

// A wrong cvar is reported even while the server is empty.
void StartFrame() {
    if (HasEngine())
        RulesForAll();
    inner.pfnStartFrame();
}

void ClientPutInServer(abi::edict_t* edict) {
    inner.pfnClientPutInServer(edict);
    if (Player* player = FindPlayer(edict))
        ApplyRules(*player);
}

}  // namespace

void hli_server_wrap(void* dll_functions) {
    auto& table = *static_cast<abi::DLL_FUNCTIONS*>(dll_functions);
    if (table.pfnStartFrame == StartFrame)
        return;
    inner = table;
    table.pfnStartFrame = StartFrame;
    table.pfnClientPutInServer = ClientPutInServer;
}
