#include "server/core/level_change.h"

#include "server/core/player.h"

namespace hli::server {
namespace {

struct Traveller {
    ShortText address;  // empty for nobody
    SomeRules rules;
};

abi::DLL_FUNCTIONS beforeLevelChanges{};
// Both go by slot.
std::array<ShortText, kMaxPlayers> addresses;
std::array<Traveller, kMaxPlayers> travellers;

// In single player the rules are in the saved game, and a new game has none.
bool IsMultiplayer() { return HasEngine() && Globals().maxClients > 1; }

ShortText& AddressOf(const Player& player) { return addresses[static_cast<std::size_t>(player.index)]; }

void EndLevel() {
    constexpr int kBotFlag = 1 << 13;  // all bots have one address
    for (int slot = 1; IsMultiplayer() && slot <= Globals().maxClients; ++slot) {
        const Player* player = FindPlayer(Engine().pfnPEntityOfEntIndex(slot));
        if (player && !AddressOf(*player).View().empty() && (player->edict->v.flags & kBotFlag) == 0)
            travellers[static_cast<std::size_t>(player->index)] = {AddressOf(*player), player->ownRules};
    }
    addresses.fill({});
    beforeLevelChanges.pfnServerDeactivate();
}

int Connect(abi::edict_t* edict, const char* name, const char* address, char* refusal) {
    if (Player* player = IsMultiplayer() && address && *address != '\0' ? FindPlayer(edict) : nullptr) {
        AddressOf(*player) = ShortText() << address;
        for (Traveller& traveller : travellers) {
            if (traveller.address.View() != address)
                continue;
            // GoldSrc keeps the userid, and with it the rules.
            if (player->ownRules.IsEmpty())
                player->ownRules = traveller.rules;
            traveller = {};
        }
    }
    return beforeLevelChanges.pfnClientConnect(edict, name, address, refusal);
}

void Disconnect(abi::edict_t* edict) {
    beforeLevelChanges.pfnClientDisconnect(edict);
    if (const Player* player = FindPlayer(edict))
        AddressOf(*player) = {};
}

}  // namespace

void WrapLevelChanges(abi::DLL_FUNCTIONS& table) {
    beforeLevelChanges = table;
    table.pfnServerDeactivate = EndLevel;
    table.pfnClientConnect = Connect;
    table.pfnClientDisconnect = Disconnect;
}

}  // namespace hli::server
