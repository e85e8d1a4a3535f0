#include "server/core/ruling.h"

#include <cstring>

#include "server/core/rule_cvars.h"
#include "server/core/rule_sources.h"
#include "server/core/saved_player.h"
#include "server/core/stock_clients.h"
#include "server/core/zone_switches.h"

namespace hli::server {
namespace {

abi::DLL_FUNCTIONS unruled{};

struct Told {
    Rules outside;
    NearZones zones;
};

// The zones of a lower rank are sent. What any other source says is true all round the player, so it goes into the
// rules for outside those zones, and out of the zones that it overrules.
Told ToTell(const Player& player, const Rules& forAll, const SomeRules& last, std::size_t ranks) {
    Told told{forAll, {}};
    const auto overrule = [&](const SomeRules& rules) {
        told.outside = rules.Over(told.outside);
        told.zones.Clear(rules);
    };
    ForEachSource(player, [&](const RuleSource& source) {
        if (source.zone && source.zone->rank < ranks)
            told.zones.Add(source.zone->sent, source.rules);
        else if (source.Holds())
            overrule(source.rules);
    });
    overrule(last);
    return told;
}

// For the values of both keys. The mod has keys of its own, and some of ours come and go.
std::size_t RoomInPhysInfo(const Player& player) {
    constexpr std::size_t kSpare = 40;
    const auto lengthOf = [&](const char* key) {
        return std::strlen(Engine().pfnGetPhysicsKeyValue(player.edict, key));
    };
    const std::size_t others =
        std::strlen(Engine().pfnGetPhysicsInfoString(player.edict)) - lengthOf(kRulesKey) - lengthOf(kZonesKey);
    return abi::kPhysInfoBytes - std::min<std::size_t>(others + kSpare, abi::kPhysInfoBytes);
}

void Tell(Player& player, const Rules& forAll, const SomeRules& last) {
    constexpr std::size_t kLongestValue = 126;
    RulesInPhysInfo values;
    ShortText zones;
    std::size_t ranks = 0;
    for (const Surroundings::Near& zone : player.watch.surroundings)
        ranks += zone.rank < Surroundings::kUnranked ? 1 : 0;
    const std::size_t room = ranks > 0 ? RoomInPhysInfo(player) : 0;
    const std::size_t ranked = ranks;
    for (; TheLayout() != Layout::Other; --ranks) {
        const Told told = ToTell(player, forAll, last, ranks);
        zones = told.zones.Text(told.outside);
        if (zones.View().size() > kLongestValue)
            continue;
        values = ToPhysInfo(told.outside, player.heldOn.has_value());
        if (ranks == 0 || zones.View().size() + values.rules.View().size() <= room)
            break;
    }
    player.watch.surroundings.areCrowded = ranks < ranked;
    Publish(player, kWireKey, values.wire.CString());
    // The new rules may not fit beside the old zones.
    if (values.rules.View() != Engine().pfnGetPhysicsKeyValue(player.edict, kRulesKey)) {
        Publish(player, kZonesKey, "");
        Engine().pfnSetPhysicsKeyValue(player.edict, kRulesKey, values.rules.CString());
    }
    Publish(player, kZonesKey, zones.CString());
}

void WorkRulesOut(Player& player, const Rules& forAll) {
    const bool isPlaying = player.edict->v.deadflag == 0 && player.edict->v.iuser1 == 0;
    for (const Surroundings::Near& zone : player.watch.surroundings) {
        if (zone.isInside && zone.zone->keys.stays && isPlaying)
            player.keptRules.Add(zone.zone->keys.rules);
    }
    player.rules = forAll;
    ForEachSource(player, [&](const RuleSource& source) {
        if (source.Holds())
            player.rules = source.rules.Over(player.rules);
    });
    player.watch.forced = player.rules.Forced().value_or(Mode::Standard);
    const SomeRules last = RulesForWantOfClient(player);
    player.rules = last.Over(player.rules);
    Tell(player, forAll, last);
}

// Nothing announces these changes. Returns whether there is one.
bool CheckIdentity(Player& player) {
    RuleWatch& watch = player.watch;
    const bool hasClient = watch.hasSentIntent || StatesOurWire(*player.edict);
    bool hasChanged = std::exchange(watch.hasClient, hasClient) != hasClient;
    if (!TheLevel().groups.IsEmpty()) {
        const Identity identity(*player.edict);
        hasChanged = hasChanged || !(identity == watch.identity);
        watch.identity = identity;
    }
    return hasChanged;
}

int ConnectIfWelcome(abi::edict_t* edict, const char* name, const char* address, char* refusal) {
    Player* player = FindPlayer(edict);
    return player && RefusesToConnect(*player, refusal) ? 0 : unruled.pfnClientConnect(edict, name, address, refusal);
}

}  // namespace

void ApplyRules(Player& player) {
    const Rules& forAll = RulesForAll();
    CheckIdentity(player);
    // Before their first command a player may be anywhere.
    if (player.watch.msecInGame > 0)
        player.watch.surroundings.Look(TheLevel().zones, *player.edict);
    player.watch.changes = ChangesOfRules();
    WriteSavedRules(player);
    WorkRulesOut(player, forAll);
}

void FollowRules(Player& player, const abi::usercmd_t& command) {
    constexpr int kCheckMsec = 100;
    constexpr int kLongAgoMsec = 1'000'000;
    RuleWatch& watch = player.watch;
    const bool isFirst = watch.msecInGame == 0;
    watch.msecInGame = std::clamp(watch.msecInGame + command.msec, 1, kLongAgoMsec);
    if (!watch.hasClient && command.impact_index != 0)
        watch.hasSentIntent = UnpackIntent(command.impact_index, command.impact_position).mode != Mode::Standard;
    if (isFirst || watch.changes != ChangesOfRules())
        ApplyRules(player);

    Level& level = TheLevel();
    const bool isDue = (watch.msecSinceCheck += command.msec) >= kCheckMsec;
    bool hasChanged = false;
    if (isDue) {
        watch.msecSinceCheck = 0;
        hasChanged = CheckIdentity(player);
        for (MapsRules* rules : {&level.world, &level.file}) {
            if (rules->FollowAnchor())
                NoteChangeOfRules();
        }
    }
    if (!level.zones.IsEmpty() && (isDue || watch.surroundings.AreStale(player.edict->v)))
        hasChanged = watch.surroundings.Look(level.zones, *player.edict) || hasChanged;
    if (hasChanged)
        WorkRulesOut(player, RulesAsLastRead());
    if (isDue && !watch.hasClient)
        MindStockClient(player);
}

void WrapRuling(abi::DLL_FUNCTIONS& table) {
    unruled = table;
    UseModForSwitches(table);
    table.pfnKeyValue = [](abi::edict_t* edict, abi::KeyValueData* pair) {
        if (HasEngine() && edict && pair)
            NoteKey(*edict, *pair);
        unruled.pfnKeyValue(edict, pair);
    };
    table.pfnSpawn = [](abi::edict_t* edict) {
        const int result = unruled.pfnSpawn(edict);
        if (HasEngine() && KeepKeys(*edict))
            AddLateZone(*edict);
        return result;
    };
    table.pfnServerActivate = [](abi::edict_t* edicts, int count, int maxClients) {
        unruled.pfnServerActivate(edicts, count, maxClients);
        if (HasEngine())
            StartLevel();
    };
    table.pfnServerDeactivate = [] {
        unruled.pfnServerDeactivate();
        ForgetLevel();
        ForgetLevelOfPlayers();
    };
    table.pfnClientConnect = ConnectIfWelcome;
    table.pfnUpdateClientData = [](const abi::edict_t* edict, int sendsWeapons, void* data) {
        unruled.pfnUpdateClientData(edict, sendsWeapons, data);
        SteadyStockClient(*edict, *static_cast<abi::clientdata_t*>(data));
    };
}

}  // namespace hli::server
