// The recipe for a plugin, which finds hlinput's calls in the server's library.
#include "tests/server/stand_in_server.h"

using hli::abi::edict_t;
#include "plugin.h"

namespace hli::test {
namespace {

TEST_F(StandInServer, APluginSetsARuleInACompiledServer) {
    const std::string library = Start("wrapped");
    Slot& slot = server->Connect(1, "one");
    ASSERT_TRUE(MakeClimber(library.c_str(), &slot.edict));
    server->Hold(slot, Ahead(Mode::Standard), 0.1);

    hli_player_state state;
    hli_default_player_state(&state);
    ASSERT_EQ((FIND_IN(library.c_str(), hli_get_player_state))(&slot.edict, &state), 1);
    EXPECT_EQ(state.mode, HLI_MODE_WALL);
}

}  // namespace
}  // namespace hli::test
