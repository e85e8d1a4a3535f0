#include "common/sticks/stale_binds.h"

#include <gtest/gtest.h>

namespace hli {
namespace {

constexpr char kBrokenConfig[] =
    "// mine\r\nbind \"SPACE\" \"+rise\"\r\nbind CTRL \"+sink\"\r\nbind \"SHIFT\" \"+reload\"\r\nbind \"q\" "
    "\"+rollleft\"\r\n"
    "bind \"e\" \"+rollright\"\r\nbind \"f\" \"+use\"\r\nbind \"g\" \"+hli_throttledown\"\r\n"
    "bind \"x\" \"hli_mode flight; in_flight\"\r\nname \"caf\xe9\"";

TEST(StaleBinds, AGameMendsOnlyThoseThatNeedAnAlias) {
    EXPECT_EQ(WithBindsRepaired(kBrokenConfig, BindRepair::KeepFlightKeys),
              "// mine\r\nbind \"SPACE\" \"+jump\"\r\nbind \"CTRL\" \"+duck\"\r\nbind \"SHIFT\" \"+reload\"\r\n"
              "bind \"q\" \"+rollleft\"\r\nbind \"e\" \"+rollright\"\r\nbind \"f\" \"+use\"\r\n"
              "bind \"g\" \"+hli_throttledown\"\r\nbind \"x\" \"hli_mode flight\"\r\nname \"caf\xe9\"");
}

TEST(StaleBinds, UninstallingGivesTheStockKeysBackEvenAfterAGame) {
    for (const std::string& config :
         {std::string(kBrokenConfig), WithBindsRepaired(kBrokenConfig, BindRepair::KeepFlightKeys)})
        EXPECT_EQ(WithBindsRepaired(config, BindRepair::RestoreStockKeys),
                  "// mine\r\nbind \"SPACE\" \"+jump\"\r\nbind \"CTRL\" \"+duck\"\r\nbind \"SHIFT\" \"+reload\"\r\n"
                  "bind \"q\" \"lastinv\"\r\nbind \"e\" \"+use\"\r\nbind \"f\" \"impulse 100\"\r\n"
                  "unbind \"g\"\r\nunbind \"x\"\r\nname \"caf\xe9\"");
}

TEST(StaleBinds, TheOnlyKeyForUseStays) {
    EXPECT_EQ(WithBindsRepaired("bind SPACE +rise\nbind CTRL +sink\nbind e +reload\nbind f +use\n",
                                BindRepair::RestoreStockKeys),
              "bind \"SPACE\" \"+jump\"\nbind \"CTRL\" \"+duck\"\nbind e +reload\nbind f +use\n");
}

TEST(StaleBinds, APlayersOwnAreLeftAlone) {
    for (const char* config : {"", "bind SPACE +rise\n", "bind q +rollleft\nbind e +rollright\nbind f +use\n",
                               "// bind SPACE +rise\n// bind CTRL +sink\n"})
        EXPECT_EQ(WithBindsRepaired(config, BindRepair::RestoreStockKeys), config);
}

}  // namespace
}  // namespace hli
