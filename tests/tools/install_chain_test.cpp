// Which library gets the wrapper when Metamod or a bot stands between the engine and the server.
#include "tests/tools/install_fixture.h"

namespace hli::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class InstallerUnderMetamod : public Installer {
protected:
    InstallerUnderMetamod() {
        Put(mod,
            {{"liblist.gam", "gamedll addons/metamod/dlls/metamod.dll\ngamedll_linux addons/metamod/dlls/metamod.so"},
             {kLinux, metamod},
             {kWindows, Pe32(kMetamodBody)},
             {"dlls/game.so", serverSo},
             {"dlls/game.dll", serverDll},
             {"dlls/plugin_mm.so", Elf32(kMetamodBody)},
             {"dlls/helper.dll", Pe32("helper")}});
    }

    void ExpectOnlyTheServersWrapped() const {
        for (const auto& [name, bytes] : Listing(mod))
            EXPECT_EQ(IsWrapped(name.c_str()), name == "dlls/game.so" || name == "dlls/game.dll") << name;
        EXPECT_THAT(Status(), AllOf(HasSubstr("On linux-i386, the server lets"), Not(HasSubstr("broken"))));
    }

    static constexpr char kLinux[] = "addons/metamod/dlls/metamod.so", kWindows[] = "addons/metamod/dlls/metamod.dll";
    const std::string metamod = Elf32(kMetamodBody);
};

TEST_F(InstallerUnderMetamod, WrapsTheServerAndNotMetamod) {
    for (const char* list : {"", "gamedll dlls/game.dll\ngamedll_linux addons/metamod/dlls/metamod.so"}) {
        if (*list != '\0')
            Put(mod, {{"liblist.gam", list}});
        const Files before = Listing(mod);
        Install();
        ExpectOnlyTheServersWrapped();
        EXPECT_THAT(PlanInstall(mod, dropIns).steps, testing::IsEmpty());
        Uninstall();
        EXPECT_EQ(Listing(mod), before);
    }
}

TEST_F(InstallerUnderMetamod, MendsWhatVersion2Wrapped) {
    const Files before = Listing(mod);
    for (const bool upgrades : {false, true}) {
        Put(mod, {{kLinux, Elf32(kServerDropInMarker)},
                  {"addons/metamod/dlls/metamod.original.so", metamod},
                  {"dlls/game.so", Elf32(kServerDropInMarker)},
                  {"dlls/game.original.so", serverSo}});
        EXPECT_THAT(Status(), AllOf(HasSubstr("in front of Metamod"), Not(HasSubstr("the server lets"))));
        if (upgrades) {
            Install();
            ExpectOnlyTheServersWrapped();
        }
        Uninstall();
        EXPECT_EQ(Listing(mod), before);
    }
}

TEST_F(InstallerUnderMetamod, LeavesNoOtherServerForItToFindOnLinux) {
    Put(mod, {{"dlls/game.so", Elf32(kServerDropInMarker)},
              {"dlls/game.original.so", serverSo},
              {"dlls/game.original-1.so", Elf32(ServerBody("older"))}});
    Install();
    Put(mod, {{"dlls/game.so", Elf32(ServerBody("newer"))}});
    Install();
    Files found = Listing(mod / "dlls");
    EXPECT_EQ(found["game.so.original"], Elf32(ServerBody("newer")));
    EXPECT_EQ(found["game.so.original-1"], Elf32(ServerBody("older")));
    EXPECT_EQ(found["game.so.original-2"], serverSo);
    EXPECT_THAT(found, Not(testing::Contains(testing::Key(testing::ContainsRegex("original.*so$")))));
}

TEST_F(InstallerUnderMetamod, TakesItsWrapperOffMetamodOverASourceBuild) {
    Put(mod, {{"dlls/game.so", Elf32(ServerBody(std::string("hli_allow") + '\0'))},
              {"cl_dlls/client.so", Elf32(kSourceDropInMarker)}});
    const Files before = Listing(mod);
    Put(mod, {{kLinux, Elf32(kServerDropInMarker)}, {"addons/metamod/dlls/metamod.original.so", metamod}});
    Install();
    EXPECT_EQ(Listing(mod), before);
    EXPECT_THAT(Status(), HasSubstr("On linux-i386, you can fly"));
}

TEST_F(InstallerUnderMetamod, FollowsItsConfigEvenToAnotherGame) {
    Put(game, {{"opfor/bin/other.so", Elf32(ServerBody("other"))}});
    for (const char* folder : {"", "../opfor/"}) {
        Install();
        Put(mod, {{"addons/metamod/config.ini", std::string("# the server\ngamedll ") + folder + "bin/other.so\n"}});
        if (*folder == '\0')
            Put(mod, {{"bin/other.so", Elf32(ServerBody("own"))}});
        EXPECT_THAT(Status(), HasSubstr("metamod.so, which does not lead to hlinput"));
        Install();
        EXPECT_TRUE(IsWrapped("bin/other.so"));
        EXPECT_EQ(BytesOf(mod / "addons/metamod/config.ini"), "# the server\ngamedll bin/other.so\n");
        EXPECT_THAT(Status(), HasSubstr("On linux-i386, the server lets"));
        Uninstall();
        EXPECT_THAT(BytesOf(mod / "addons/metamod/config.ini"), HasSubstr(folder + std::string("bin/other.so")));
        fs::remove_all(mod / "bin");
        fs::remove(mod / "addons/metamod/config.ini");
    }
}

TEST_F(Installer, WrapsTheServerThatABotLoadsWhereverTheBotIs) {
    const std::string bot = Pe32(BotBody("mod\\DLLS\\game.dll"));
    for (const std::string place : {"bot/bot.dll", "dlls/bot.dll", "../bot/bot.dll"}) {
        Put(mod, {{"liblist.gam", "gamedll " + place}, {place, bot}, {"dlls/game.dll", serverDll}});
        Install();
        EXPECT_TRUE(IsWrapped("dlls/game.dll"));
        EXPECT_EQ(BytesOf(mod / place), bot);
        EXPECT_THAT(Status(), HasSubstr("On windows-i386, the server lets"));
        Uninstall();
    }
}

TEST_F(Installer, DoesNotTakeAServerThatMentionsAnotherForABot) {
    Put(mod, {{"liblist.gam", "gamedll dlls/game.dll"},
              {"dlls/game.dll", Pe32(ServerBody("built as dlls/hl.dll"))},
              {"dlls/hl.dll", serverDll}});
    Install();
    EXPECT_TRUE(IsWrapped("dlls/game.dll"));
    EXPECT_FALSE(IsWrapped("dlls/hl.dll"));
}

}  // namespace
}  // namespace hli::test
