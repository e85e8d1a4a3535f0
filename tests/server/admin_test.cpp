// Rules by team and by id, the list of players, and players without the client.
#include "tests/server/stand_in_server.h"

namespace hli::test {
namespace {

using testing::HasSubstr;

class Admin : public StandInServer {
protected:
    Admin() { Start("added"); }

    Slot& Join(int slot, const std::string& name, const std::string& model = "gordon") {
        server->userInfo[name] = {{"model", model}, {kClientKey, std::to_string(kWireVersion)}};
        return server->Connect(slot, name);
    }

    std::optional<Mode> ForcedOn(Slot& slot) {
        server->Hold(slot, {}, 0.11);
        return RulesSentTo(slot).Forced();
    }
};

TEST_F(Admin, ATeamsRulesHoldForWhoeverIsOnIt) {
    EXPECT_THAT(server->Type("hli_player team:Zombie hli_force wall"), HasSubstr("nobody who is playing now"));
    server->Type("hli_player team:2 hli_force flight");
    Slot& slot = Join(1, "ann", "zombie");
    EXPECT_EQ(ForcedOn(slot), Mode::Wall);
    server->userInfo["ann"]["model"] = "hgrunt";
    EXPECT_EQ(ForcedOn(slot), std::nullopt);

    server->userInfo["ann"]["model"] = "zombie";
    slot.edict.v.team = 2;
    EXPECT_EQ(ForcedOn(slot), Mode::Flight) << "a mod's own teams are not a matter of the model";
    server->Type("hli_player team:2 default");
    EXPECT_EQ(ForcedOn(slot), std::nullopt);
}

TEST_F(Admin, AnIdsRulesComeBackWithItsOwnerAndNotWithItsName) {
    server->Type("hli_player STEAM_1:1:234 hli_force flight");
    Slot& impostor = Join(1, "STEAM_1:1:234");
    EXPECT_EQ(ForcedOn(impostor), std::nullopt);
    server->functions.pfnServerDeactivate();
    Slot& owner = Join(2, "ann");
    owner.id = "STEAM_0:1:234";
    EXPECT_EQ(ForcedOn(owner), Mode::Flight);
}

TEST_F(Admin, TheListSaysWhereEachRuleComesFromAndWhoHasTheClient) {
    Join(1, "ann", "zombie").id = "STEAM_0:0:7";
    server->Connect(2, "bob");
    for (const char* line : {"hli_player 1 hli_craft_speed 4", "hli_player STEAM_0:0:7 hli_craft_speed 3",
                             "hli_player STEAM_0:0:7 hli_craft_stall 3", "hli_player team:zombie hli_craft_stall 2",
                             "hli_player team:zombie hli_craft plane", "hli_craft drift"})
        server->Type(line);
    const std::string list = server->Type("hli_player");
    EXPECT_THAT(list, HasSubstr("1 #1 \"ann\" team:zombie STEAM_0:0:7 has the client\n"
                                "  hli_craft plane, from team:zombie\n"
                                "  hli_craft_speed 4, from their own rules\n"
                                "  hli_craft_stall 3, from STEAM_0:0:7\n"));
    EXPECT_THAT(list, HasSubstr("lacks the client\n  hli_craft drift, from the cvar\n"));
}

TEST_F(Admin, APlayerWithoutTheClientIsMovedOrLeftToWalkAndToldOnce) {
    server->Type("hli_force flight");
    Slot& ours = Join(1, "ann");
    Slot& stock = server->Connect(2, "bob");
    EXPECT_TRUE(Flies(stock, {}));
    server->Hold(stock, {}, 1);
    EXPECT_THAT(std::exchange(stock.heard, ""), HasSubstr("makes you fly"));
    server->Hold(stock, {}, 1);
    EXPECT_EQ(stock.heard, "");

    server->Type("hli_stock_clients walk");
    EXPECT_FALSE(Flies(stock, {}));
    EXPECT_THAT(stock.heard, HasSubstr("You walk"));
    EXPECT_TRUE(Flies(ours, {}));
    server->Hold(ours, {}, 1);
    EXPECT_EQ(ours.heard, "");
}

TEST_F(Admin, APlayerWithoutTheClientCanBeRefused) {
    Slot& early = server->Connect(1, "early");
    server->Type("hli_stock_clients refuse");
    EXPECT_THAT(server->Connect(2, "late").heard, HasSubstr("needs hlinput"));
    Slot& ours = Join(3, "ann");
    server->Hold(ours, {}, 2);
    EXPECT_EQ(ours.heard + server->commandsQueued, "");
    server->Hold(early, {}, 2);
    EXPECT_THAT(server->commandsQueued, testing::StartsWith("kick #1 \"This server needs hlinput"));
}

}  // namespace
}  // namespace hli::test
