// Rules through saved games and changes of level.
#include <sstream>

#include "tests/server/stand_in_server.h"

namespace hli::test {
namespace {

TEST_P(EitherServer, ASavedGameKeepsEveryRuleAtItsLongest) {
    const auto longest = [](const RuleInfo& info) -> std::string {
        if (info.id == Rule::Gravity)
            return "from -99999.125 -99999.125 -99999.125";
        const float value = info.IsChoice()                             ? info.max
                            : info.IsSwitch() || info.id == Rule::Allow ? 0
                                                                        : info.max - 0.125F;
        return RuleText(info, {value}).CString();
    };
    Start(GetParam(), ServerEngine::Kind::SinglePlayer);
    server->NameMap("a_map_with_a_rather_long_name");
    Slot& before = server->Connect(1, "one");
    for (const RuleInfo& info : kRules) {
        server->Type(info.name + (' ' + longest(info)));
        server->Type("hli_player 1 " + (info.name + (' ' + longest(info))));
    }
    server->Hold(before, {}, 0.1);
    const std::string own = server->Type("hli_player 1");
    const abi::entvars_t saved = server->Save(before);

    Start(GetParam(), ServerEngine::Kind::SinglePlayer);
    server->NameMap("a_map_with_a_rather_long_name");
    server->Hold(server->Restore(saved), {}, 0.1);
    for (const RuleInfo& info : kRules)
        EXPECT_EQ(server->Cvar(info.name), longest(info));
    EXPECT_EQ(server->Type("hli_player 1"), own);
}

TEST_P(EitherServer, ALoadPutsTheCvarsBackAndAChangeOfLevelLeavesThemToTheNewMap) {
    Start(GetParam(), ServerEngine::Kind::SinglePlayer);
    server->NameMap("first");
    Slot& before = server->Connect(1, "one");
    server->Hold(before, {}, 0.1);
    const abi::entvars_t saved = server->Save(before);
    for (const auto& [map, craft] : {std::pair{"second", "plane"}, std::pair{"first", "ship"}}) {
        server->Type("hli_craft plane");
        server->NameMap(map);
        server->Hold(server->Restore(saved), {}, 0.1);
        EXPECT_EQ(server->Cvar("hli_craft"), craft);
    }
}

TEST_P(EitherServer, GamesThatTheReleaseSavedLoadWhole) {
    std::istringstream messages(ReadFile(HLINPUT_SOURCE_DIR "/tests/data/version-2/saved-players.txt", 1 << 10));
    for (const auto& [mode, roll] : {std::pair{Mode::Flight, -172.37F}, std::pair{Mode::Wall, 0.0F}}) {
        std::string message;
        ASSERT_TRUE(std::getline(messages, message));
        Start(GetParam(), ServerEngine::Kind::SinglePlayer);
        server->Type("hli_craft drift");
        abi::entvars_t saved{};
        saved.message = ServerEngine::AllocString(message.c_str());
        StoreVector(kAloft, saved.origin);
        Slot& slot = server->Restore(saved);
        EXPECT_EQ(slot.edict.v.angles[2], roll);
        server->Hold(slot, {}, 0.1);
        EXPECT_EQ(ResumedMode(InfoValue(slot.physInfo.Text(), kTeleportsKey)), mode);
        EXPECT_EQ(RulesSentTo(slot)[Rule::Boost], 2);
        EXPECT_EQ(server->Cvar("hli_craft"), "drift") << "such a game says nothing of the cvars";
    }
}

TEST_P(EitherServer, APlayersRulesFollowThemToTheNextLevelAndNobodyElse) {
    const auto isForced = [&](int slot, const char* name) {
        return RulesSentTo(server->Connect(slot, name)).Forced().has_value();
    };
    server->Connect(1, "ann");
    Slot& bob = server->Connect(2, "bob");
    server->Type("hli_player all hli_force flight");
    server->functions.pfnClientDisconnect(&bob.edict);

    // The level changes again before anyone is back.
    server->functions.pfnServerDeactivate();
    server->functions.pfnServerDeactivate();
    EXPECT_FALSE(isForced(1, "stranger"));
    EXPECT_FALSE(isForced(2, "bob"));
    EXPECT_TRUE(isForced(3, "ann"));
    EXPECT_FALSE(isForced(3, "ann")) << "a new visit has none";
}

}  // namespace
}  // namespace hli::test
