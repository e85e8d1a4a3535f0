#include "server/core/stock_clients.h"

#include <cstring>
#include <utility>

namespace hli::server {
namespace {

constexpr char kRefusal[] = "This server needs hlinput. Run hlinput install on this mod's folder, and join again.";

// A bot, or a relay such as HLTV.
bool IsProgram(abi::edict_t& player) {
    constexpr int kBotOrRelayFlags = 1 << 13 | 1 << 20;
    return (player.v.flags & kBotOrRelayFlags) != 0 || !UserInfo(player, "*hltv").empty();
}

bool IsRefused(const Player& player) {
    return !player.watch.hasClient && player.rules.WithoutClient() == StockClients::Refuse &&
           Globals().maxClients > 1 && !IsProgram(*player.edict);
}

void TellStockClient(const Player& player, const ShortText& first, std::string_view second) {
    constexpr int kInConsole = 0;
    constexpr int kInCentre = 1;
    for (const int where : {kInConsole, kInCentre})
        Engine().pfnClientPrintf(player.edict, where, (ShortText(first) << '\n' << second << '\n').CString());
}

bool CannotPredict(const abi::edict_t& edict) {
    const Player* player = HasEngine() ? PlayerInSlot(Engine().pfnIndexOfEdict(&edict) - 1) : nullptr;
    return player && !player->watch.hasClient && player->step.moved && edict.v.movetype == abi::MOVETYPE_WALK &&
           (player->step.mode == Mode::Flight || player->step.surface != kUp);
}

}  // namespace

bool StatesOurWire(abi::edict_t& player) { return ParseDecimal(UserInfo(player, kClientKey)) == kWireVersion; }

SomeRules RulesForWantOfClient(const Player& player) {
    SomeRules rules;
    if (!player.watch.hasClient && player.rules.WithoutClient() != StockClients::Move) {
        rules.Set(Rule::Force, double{InfoOf(Rule::Force).defaultValue});
        rules.Set(Rule::Allow, 0);
    }
    return rules;
}

bool RefusesToConnect(Player& player, char* reason) {
    ApplyRules(player);
    if (!IsRefused(player))
        return false;
    static_assert(sizeof kRefusal <= 128);
    std::memcpy(reason, kRefusal, sizeof kRefusal);
    return true;
}

void MindStockClient(Player& player) {
    // A message that comes sooner is lost behind the loading screen.
    constexpr int kSettlingMsec = 1000;
    const std::pair now{player.watch.forced, player.rules.WithoutClient()};
    if (player.watch.msecInGame < kSettlingMsec || std::exchange(player.watch.told, now) == now ||
        IsProgram(*player.edict))
        return;
    const char* verb = now.first == Mode::Flight ? "fly" : "climb walls";
    if (IsRefused(player))
        Engine().pfnServerCommand((ShortText() << "kick #" << player.userId << " \"" << kRefusal << "\"\n").CString());
    else if (now.first != Mode::Standard && now.second == StockClients::Move)
        TellStockClient(player, ShortText() << "This server makes you " << verb << '.',
                        "Install hlinput to turn your view too.");
    else if (now.first != Mode::Standard)
        TellStockClient(player, ShortText() << "Players " << verb << " here.", "You walk, because you lack hlinput.");
}

void SteadyStockClient(const abi::edict_t& player, abi::clientdata_t& sent) {
    if (CannotPredict(player))
        sent.flags |= abi::FL_ONTRAIN;
}

void SteadyStockClient(const abi::edict_t& player, abi::EntityState& sentToThemselves) {
    if (CannotPredict(player))
        sentToThemselves.moveType = abi::MOVETYPE_FLY;
}

}  // namespace hli::server
