// The binary drop-in around originals that are whole, incomplete or missing.
#include "tests/drop_in/stand_in.h"
#include "tools/files.h"

namespace hli::test {
namespace {

using testing::HasSubstr;

TEST(Wrapper, OffersNoOptionalFunctionThatTheModLacks) {
    const ModFolder folder("stock");
    folder.Run("install");
    Played played("", folder.Options());
    const abi::ClientFunctions& client = played.TheHost().Client();
    EXPECT_FALSE(client.IN_ClientTouchEvent || client.HUD_GetRenderInterface || client.HUD_ClipMoveToEntity ||
                 client.HUD_GetSoundInterface || client.Voice_StartChannel);
    EXPECT_EQ(played.messages, "");
}

TEST(Wrapper, ForwardsAnOptionalFunctionThatTheModHas) {
    const ModFolder folder("odd");
    folder.Run("install");
    Played played("", folder.Options());
    const auto touch = played.TheHost().Client().IN_ClientTouchEvent;
    ASSERT_TRUE(touch);
    EXPECT_EQ(touch(0, 5, 0, 0, 0, 0), 5);
}

TEST(Wrapper, NamesAFunctionThatTheModLacksAndGoesOn) {
    const ModFolder folder("odd");
    folder.Run("install");
    Played played("+hook\n@frames 1 0.01", folder.Options());
    played.TheHost().Client().HUD_Reset();
    EXPECT_THAT(played.messages, HasSubstr("lacks HUD_Reset."));
    EXPECT_EQ(played["buttons"], 1 << 12);
}

TEST(Wrapper, SaysThatTheOriginalIsMissingOrDamagedAndGoesOn) {
    const std::string whole = Bytes(ModFolder::BuildPath("stock"));
    for (const std::string& left : {std::string(), std::string("not a library"), whole.substr(0, 5000)}) {
        const ModFolder folder("stock");
        folder.Run("install");
        remove(folder.Original());
        if (!left.empty())
            WriteFile(folder.Original(), left);
        Played played("+forward\n@frames 2 0.01", folder.Options());
        played.TheHost().Client().HUD_Redraw(1, 0);
        EXPECT_THAT(played.messages, HasSubstr("cannot be loaded (" + folder.Original().string()));
        EXPECT_EQ(played["forwardmove"], 400);

        const std::string ours = Bytes(folder.Client());
        for (const char* command : {"install", "uninstall"}) {
            EXPECT_THAT([&] { folder.Run(command); },
                        testing::ThrowsMessage<std::runtime_error>(HasSubstr("Reinstall the mod")));
            EXPECT_TRUE(Bytes(folder.Client()) == ours);
        }
    }
}

TEST(Wrapper, UninstallingRestoresTheMod) {
    const ModFolder folder("stock");
    const std::string before = Bytes(folder.Client());
    folder.Run("install");
    EXPECT_TRUE(Bytes(folder.Client()) != before);
    folder.Run("uninstall");
    EXPECT_TRUE(Bytes(folder.Client()) == before);
    EXPECT_FALSE(exists(folder.Original()));
    EXPECT_EQ(Played("", folder.Options()).TheHost().console.cvars.Find("hli_mode"), nullptr);
}

}  // namespace
}  // namespace hli::test
