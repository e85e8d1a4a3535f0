// The installer knows what it did, whatever has happened to the folder since.
#include "common/sticks/bindings_file.h"
#include "tests/tools/install_fixture.h"

#ifndef _WIN32
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace hli::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr char kManifest[] = "hlinput-installed.txt";
constexpr char kPackList[] =
    "game \"Pack\"\ngamedll \"..\\opfor\\dlls\\game.dll\"\ngamedll_linux \"../opfor/dlls/game.so\"\n";
constexpr char kEditedPackList[] = "game \"Pack\"\ngamedll \"dlls\\game.dll\"\ngamedll_linux \"dlls/game.so\"\n";

class InstallerInAPack : public Installer {
protected:
    InstallerInAPack() {
        Put(game, {{"valve/cl_dlls/client.so", first},
                   {"valve/cl_dlls/client.dll", Pe32("client")},
                   {"opfor/dlls/game.so", serverSo},
                   {"opfor/dlls/game.dll", serverDll},
                   {"mod/liblist.gam", kPackList}});
    }

    void SetAge(const char* name, int hours) const {
        fs::last_write_time(mod / name, fs::last_write_time(game / "opfor/dlls/game.so") - std::chrono::hours(hours));
    }
    void KeepDropInsFor(const std::string& platform) {
        dropIns.erase(std::remove_if(dropIns.begin(), dropIns.end(),
                                     [&](const Binary& dropIn) { return dropIn.platform != platform; }),
                      dropIns.end());
    }
};

TEST_F(Installer, RecordsEachOriginalsSizeAndChecksum) {
    Put(mod, {{"cl_dlls/client.so", first}});
    Install();
    EXPECT_THAT(
        BytesOf(mod / kManifest),
        AllOf(testing::StartsWith("// hlinput installed 3\n"),
              HasSubstr("\nwrapped 57 3490181784703267441 \"cl_dlls/client.so\" client \"client.original.so\"\n")));
}

TEST_F(Installer, UnwrapsAServerThatTheDescriptionNoLongerNames) {
    for (const bool keepsManifest : {true, false}) {
        Put(mod, {{"liblist.gam", "gamedll \"bin/x/game.dll\""}, {"bin/x/game.dll", serverDll}});
        Install();
        Put(mod, {{"liblist.gam", "gamedll \"bot.dll\""}, {"bot.dll", Pe32(BotBody("somewhere"))}});
        if (!keepsManifest)
            fs::remove(mod / kManifest);
        EXPECT_THAT(Status(), AllOf(HasSubstr("game.dll (server, windows-i386): hlinput is installed"),
                                    HasSubstr("bot.dll, which does not lead to hlinput")));
        Uninstall();
        EXPECT_EQ(Listing(mod / "bin/x"), (Files{{"game.dll", serverDll}}));
        EXPECT_THAT(Status(), HasSubstr("hlinput is not installed"));
    }
}

TEST_F(Installer, AnOriginalThatHasChangedIsNotTakenForGood) {
    const std::string original = Pe32WithSection("code") + "signature";
    const std::string flipped = Pe32WithSection("cone") + "signature";
    for (const std::string& damaged : {original.substr(0, 130), Pe32WithSection("code"), flipped, std::string()}) {
        Put(clients, {{"client.dll", original}});
        Install();
        Put(clients, {{"client.original.dll", damaged}});
        const Files before = Listing(mod);
        EXPECT_THAT(Status(), AllOf(HasSubstr("broken: the mod's own client"), Not(HasSubstr("hli_mode"))));
        EXPECT_THAT(Install(Result::Failed), HasSubstr("Reinstall the mod"));
        EXPECT_EQ(Listing(mod), before);
        EXPECT_THAT(Uninstall(Result::Incomplete), HasSubstr("Reinstall the mod"));
        EXPECT_THAT(Status(), HasSubstr("broken: the mod's own client"));

        Put(clients, {{"client.dll", original}});
        Uninstall();
        EXPECT_EQ(BytesOf(clients / "client.dll"), original);
        EXPECT_FALSE(fs::exists(mod / kManifest));
    }
}

TEST_F(Installer, ACutOriginalOfAnEarlierLayoutIsNotTakenForGood) {
    Put(clients, {{"client.dll", ourDll}, {"client.original.dll", Pe32WithSection("code").substr(0, 130)}});
    EXPECT_THAT(Uninstall(Result::Incomplete), HasSubstr("client.original.dll, is damaged"));
}

TEST_F(Installer, ADamagedLibraryIsNoUpdate) {
    const std::string original = Elf32WithSegment("code") + "symbols";
    for (const std::string& damaged : {std::string(), original.substr(0, 3), original.substr(0, 86),
                                       Elf32WithSegment("code"), Elf32WithSegment("update").substr(0, 88)}) {
        for (const bool installs : {true, false}) {
            Put(clients, {{"client.so", original}});
            Install();
            Put(clients, {{"client.so", damaged}});
            EXPECT_THAT(Status(), HasSubstr("broken: it is damaged"));
            if (installs) {
                Install();
                EXPECT_EQ(Listing(clients), (Files{{"client.so", ourSo}, {"client.original.so", original}}));
            }
            Uninstall();
            EXPECT_EQ(Listing(mod), (Files{{"cl_dlls/client.so", original}}));
        }
    }
    Install();
    Put(clients, {{"client.so", "<html>"}});
    Uninstall();
    EXPECT_EQ(Listing(clients), (Files{{"client.so", original}, {"client.so.damaged-1", "<html>"}}));
}

TEST_F(Installer, PromisesFlightOnlyWhereTheEngineFindsTheLibraries) {
    Put(mod, {{"liblist.gam", "gamedll_linux \"dlls/ns_i386.so\""}, {"dlls/ns_i386.so", serverSo}});
    Put(clients, {{"client.so", first}});
    Install();
    EXPECT_THAT(Status(), AllOf(HasSubstr("Xash3D looks for the server as dlls/ns.so, and so does not find ns_i386.so"),
                                Not(HasSubstr("fly"))));
    Uninstall();
    fs::rename(mod / "dlls/ns_i386.so", mod / "dlls/ns.so");
    Install();
    EXPECT_THAT(Status(), HasSubstr("On linux-i386, you can fly"));

    Put(mod, {{"liblist.gam", "gamedll_linux \"dlls/delta_particles.so\""}, {"dlls/delta_particles.so", serverSo}});
    Install();
    EXPECT_THAT(Status(), HasSubstr("On linux-i386, you can fly"));
    Put(game, {{"hw.so", ""}});
    EXPECT_THAT(Status(), HasSubstr("GoldSrc looks for the server as dlls/delta.so"));
}

TEST_F(Installer, StatusGoesByTheDescriptionThatTheEngineReads) {
    Put(mod, {{"liblist.gam", "gamedll dlls/game.dll"}, {"dlls/game.dll", serverDll}});
    Install();
    Put(mod, {{"gameinfo.txt", "gamedll dlls/other.dll"}, {"dlls/other.dll", Pe32(ServerBody("other"))}});
    EXPECT_FALSE(ReadStatus(mod, dropIns).platforms.at(0).serverHasHlinput);
    fs::last_write_time(mod / "liblist.gam", fs::last_write_time(mod / "gameinfo.txt") + std::chrono::hours(1));
    EXPECT_TRUE(ReadStatus(mod, dropIns).platforms.at(0).serverHasHlinput);
}

TEST_F(Installer, ChangesAClientThatServersCheckOnlyIfThePlayerAgrees) {
    Put(mod, {{"liblist.gam", "crcclientdll \"1\""}, {"cl_dlls/client.dll", Pe32("mod")}, {"dlls/hl.dll", serverDll}});
    const Files before = Listing(mod);
    EXPECT_THAT(Install(Result::NeedsAgreement), HasSubstr("crcclientdll"));
    EXPECT_EQ(Listing(mod), before);
    Said(hli::Install(mod, dropIns, {false, true, false}), Result::Done);
    Install(Result::NeedsAgreement);
    Said(hli::Install(mod, dropIns, {true, true, true}), Result::Done);
    EXPECT_EQ(BytesOf(clients / "client.dll"), ourDll);
    Install();
}

TEST_F(Installer, OneSideAloneKeepsTheRecordOfTheOther) {
    Put(mod, {{"liblist.gam", kPackList}, {"cl_dlls/client.so", first}, {"../opfor/dlls/game.so", serverSo}});
    const Files before = Listing(mod);
    Install();
    const Files installed = Listing(mod);
    for (const bool client : {true, false}) {
        Said(hli::Install(mod, dropIns, {client, !client, false}), Result::Done);
        EXPECT_EQ(Listing(mod), installed);
    }
    Uninstall();
    EXPECT_EQ(Listing(mod), before);
}

TEST_F(Installer, UninstallRepairsTheBindsOfTheOldKeyboardConfig) {
    const std::string broken = BytesOf(HLINPUT_SOURCE_DIR "/tests/data/version-2/config.cfg");
    ASSERT_THAT(broken, HasSubstr("+rise"));
    Put(mod, {{"cl_dlls/client.so", first}, {"config.cfg", broken}});
    Install();
    EXPECT_THAT(Uninstall(), HasSubstr("config.cfg"));
    EXPECT_THAT(BytesOf(mod / "config.cfg"),
                AllOf(Not(HasSubstr("+rise")), Not(HasSubstr("+sink")), HasSubstr("+jump")));
}

TEST_F(Installer, HandsTheGameTheModeToStartInAndTakesItBack) {
    for (const std::string& waiting : {std::string(), BindingsFile().Text() + "// mine\nsensitivity 7\n"}) {
        Put(mod, {{"cl_dlls/client.so", first}});
        if (!waiting.empty())
            Put(mod, {{"hlinput-feel.cfg", waiting}});
        const Files before = Listing(mod);
        for (const Mode mode : {Mode::Flight, Mode::Wall})
            Said(hli::Install(mod, dropIns, {true, true, false, mode}), Result::Done);
        Install();
        EXPECT_THAT(BytesOf(mod / "hlinput-feel.cfg"), AllOf(HasSubstr("\nhli_mode wall\n"), Not(HasSubstr("flight"))));
        Uninstall();
        EXPECT_EQ(Listing(mod), before);
    }
}

TEST_F(Installer, SumsUpAModForAList) {
    const auto summary = [&] { return Summarise(ReadStatus(mod, dropIns)); };
    Put(mod, {{"liblist.gam", ""}, {"cl_dlls/client.so", first}, {"dlls/hl.so", serverSo}});
    EXPECT_THAT(summary(), testing::FieldsAre("Not installed.", false, false));
    Install();
    EXPECT_THAT(summary(),
                testing::FieldsAre(testing::StartsWith("Installed. On 32-bit Linux, you can fly"), true, false));
    Put(mod, {{"cl_dlls/client.so", second}});
    EXPECT_THAT(summary(), testing::FieldsAre(HasSubstr("client.so: the mod's own, which has replaced"), true, true));
}

TEST_F(Installer, RefusesAManifestThatItCannotTrust) {
    for (const char* line : {"written 1 2 \"../other/file\"", "wrapped 1 2 \"dlls/hl.dll\" server \"../x.dll\"",
                             "written x 2 \"a\"", "edited - - \"liblist.gam\" gamedll \"x\"", "moved - - \"a\""}) {
        Put(mod, {{"cl_dlls/client.so", first}, {kManifest, std::string("\n") + line}});
        ExpectRefusal(mod, HasSubstr("hlinput-installed.txt:2: "));
    }
    Put(mod, {{kManifest, std::string("written 1 2 \"cl_dlls/client.so") + '\0' + '"'}});
    ExpectRefusal(mod, HasSubstr("hlinput-installed.txt:1: "));
    Put(mod, {{kManifest, "// hlinput installed 4\n"}});
    ExpectRefusal(mod, HasSubstr("from a newer hlinput"));
}

TEST_F(InstallerInAPack, EditsOnlyTheValuesAndKeepsTheTime) {
    Put(mod, {{"gameinfo.txt", "title \"By hand\"\nbasedir \"opfor\"\n"}});
    SetAge("liblist.gam", 20);
    SetAge("gameinfo.txt", 10);
    const Files before = Listing(game);
    const auto time = fs::last_write_time(mod / "liblist.gam");
    Install();
    EXPECT_EQ(BytesOf(mod / "liblist.gam"), kEditedPackList);
    EXPECT_TRUE(fs::last_write_time(mod / "liblist.gam") == time);
    EXPECT_THAT(PlanInstall(mod, dropIns).steps, testing::IsEmpty());
    Uninstall();
    EXPECT_EQ(Listing(game), before);
    EXPECT_TRUE(fs::last_write_time(mod / "liblist.gam") == time);
}

TEST_F(InstallerInAPack, UndoesOurLinesAndKeepsTheirs) {
    const std::pair<const char*, const char*> cases[] = {
        {"\xEF\xBB\xBFGameDLL\tdlls\\game.dll // mine\r\nversion 2\r\ngamedll_linux \"dlls/game.so\"",
         "\xEF\xBB\xBFGameDLL\t..\\opfor\\dlls\\game.dll // mine\r\nversion 2\r\ngamedll_linux "
         "\"../opfor/dlls/game.so\""},
        {"//gamedll_linux \"dlls/game.so\"\ngamedll_linux \"bot.so\"\n",
         "//gamedll_linux \"../opfor/dlls/game.so\"\ngamedll_linux \"bot.so\"\n"},
        {"gamedll_linux \"../opfor/dlls/game.so\"\n//gamedll_linux \"dlls/game.so\"\n", nullptr},
        {"gamedll_linux \"dlls/other.so\"\n", nullptr},
    };
    for (const auto& [changed, expected] : cases) {
        Put(mod, {{"liblist.gam", kPackList}});
        Install();
        Put(mod, {{"liblist.gam", changed}});
        Uninstall();
        EXPECT_EQ(Listing(mod), (Files{{"liblist.gam", expected ? expected : changed}}));
    }
}

TEST_F(InstallerInAPack, LeavesTheLineOnceThePackHasAServerOfItsOwn) {
    Install();
    Put(mod, {{"dlls/game.dll", Pe32(ServerBody("own"))}, {"dlls/game.so", Elf32(ServerBody("own"))}});
    Install();
    Uninstall();
    EXPECT_EQ(Listing(mod), (Files{{"liblist.gam", kEditedPackList},
                                   {"dlls/game.dll", Pe32(ServerBody("own"))},
                                   {"dlls/game.so", Elf32(ServerBody("own"))}}));
}

TEST_F(InstallerInAPack, UndoesOurLineInAGameInfoThatXash3dHasMadeFromIt) {
    Put(mod, {{"liblist.gam", "gamedll \"..\\opfor\\dlls\\game.dll\"\n"}});
    Install();
    const std::string start = "// generated by Xash3D FWGS 0.21\n";
    Put(mod, {{"gameinfo.txt", start + "gamedll\t\"dlls/game.dll\"\ngamedll_linux\t\"dlls/game.so\"\n"}});
    Uninstall();
    EXPECT_EQ(BytesOf(mod / "gameinfo.txt"),
              start + "gamedll\t\"../opfor/dlls/game.dll\"\ngamedll_linux\t\"../opfor/dlls/game.so\"\n");
}

TEST_F(InstallerInAPack, ABotThatIsAddedLaterLosesNothingOfTheAuthorsFile) {
    const std::string line = "gamedll \"../bot/dlls/bot.dll\"\n";
    Put(game, {{"bot/dlls/bot.dll", Pe32(BotBody("opfor\\dlls\\game.dll"))}});
    Install();
    Put(mod, {{"liblist.gam", kEditedPackList + line}});
    Install();
    EXPECT_EQ(BytesOf(mod / "liblist.original.gam"), kPackList + line);
    EXPECT_THAT(Status(), HasSubstr("On windows-i386, you can fly"));
    Uninstall();
    EXPECT_EQ(Listing(mod), (Files{{"liblist.gam", kPackList + line}}));
}

TEST_F(InstallerInAPack, LeavesTheLineOfAPlatformThatItHasNoDropInFor) {
    KeepDropInsFor("windows-i386");
    Install();
    EXPECT_THAT(BytesOf(mod / "liblist.gam"),
                AllOf(HasSubstr("\"dlls\\game.dll\""), HasSubstr("\"../opfor/dlls/game.so\"")));
}

TEST_F(InstallerInAPack, CopiesEveryLibraryThatAnEditedLineStandsFor) {
    const std::string wide = Elf64(ServerBody("wide"));
    Put(game, {{"mod/liblist.gam", "gamedll \"../opfor/dlls/game.dll\"\n"}, {"opfor/dlls/game_amd64.so", wide}});
    const Files before = Listing(game);
    const std::vector<Binary> all = dropIns;
    KeepDropInsFor("windows-i386");
    Install();
    EXPECT_EQ(BytesOf(mod / "dlls/game.so"), serverSo);
    EXPECT_THAT(PlanInstall(mod, dropIns).steps, testing::IsEmpty());
    dropIns = all;
    Install();
    EXPECT_TRUE(IsWrapped("dlls/game.so"));
    EXPECT_EQ(BytesOf(mod / "dlls/game_amd64.so"), wide);
    Uninstall();
    EXPECT_EQ(Listing(game), before);
}

TEST_F(InstallerInAPack, FollowsTheLendersUpdateAndOutlivesIt) {
    Install();
    Put(game, {{"opfor/dlls/game.dll", Pe32(ServerBody("newer"))}});
    Install();
    EXPECT_EQ(BytesOf(mod / "dlls/game.original.dll"), Pe32(ServerBody("newer")));
    fs::remove_all(game / "opfor");
    EXPECT_THAT(PlanInstall(mod, dropIns).steps, testing::IsEmpty());
    Uninstall();
    EXPECT_EQ(Listing(mod), (Files{{"liblist.gam", kPackList}}));
}

// The fixture's libraries are left out, and were made up like these.
TEST_F(InstallerInAPack, LayoutThreeUpgradesAndUninstalls) {
    const Files stored = Listing(HLINPUT_SOURCE_DIR "/tests/data/version-3/installed");
    for (const bool upgrades : {false, true}) {
        Put(mod, stored);
        Put(mod, {{"cl_dlls/client.so", ourSo + "older"},
                  {"cl_dlls/client.original.so", second},
                  {"dlls/game.so", Elf32(kServerDropInMarker)},
                  {"dlls/game.so.original", serverSo},
                  {"dlls/game.dll", ourServerDll + "older"},
                  {"dlls/game.original.dll", serverDll}});
        EXPECT_THAT(Status(), AllOf(HasSubstr("of another version"), HasSubstr("On linux-i386, you can fly")));
        if (upgrades) {
            Install();
            EXPECT_THAT(Status(), Not(HasSubstr("of another version")));
        }
        Uninstall();
        EXPECT_EQ(Listing(mod), (Files{{"liblist.gam", kPackList}, {"cl_dlls/client.so", second}}));
    }
}

#ifndef _WIN32

TEST_F(InstallerInAPack, ALinkedDescriptionStaysALink) {
    fs::rename(mod / "liblist.gam", root / "mine.gam");
    fs::create_symlink("../../mine.gam", mod / "liblist.gam");
    Install();
    EXPECT_EQ(BytesOf(root / "mine.gam"), kEditedPackList);
    Uninstall();
    EXPECT_EQ(fs::read_symlink(mod / "liblist.gam"), "../../mine.gam");
    EXPECT_EQ(BytesOf(root / "mine.gam"), kPackList);
}

TEST_F(InstallerInAPack, AsRootItLeavesEverythingToTheModsOwner) {
    constexpr unsigned kPlayer = 1234, kGroup = 567;
    Put(clients, {{"client.so", second}});
    for (const fs::path& path : {mod, mod / "liblist.gam", clients, clients / "client.so"}) {
        if (chown(path.c_str(), kPlayer, kGroup) != 0)
            GTEST_SKIP() << "only root can give a file away";
    }
    for (const bool installs : {true, false}) {
        installs ? Install() : Uninstall();
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(mod)) {
            const fs::path& path = entry;
            struct stat status {};
            ASSERT_EQ(lstat(path.c_str(), &status), 0);
            EXPECT_EQ(std::pair(status.st_uid, status.st_gid), std::pair(kPlayer, kGroup)) << path;
        }
    }
}

TEST_F(Installer, AModThatLinksToAnotherGamesLibraryGetsACopyAndThenItsLinkBack) {
    Put(game, {{"valve/cl_dlls/client.so", first}});
    fs::create_directories(clients);
    fs::create_symlink("../../valve/cl_dlls/client.so", clients / "client.so");
    for (const bool isValveFirst : {true, false}) {
        if (isValveFirst) {
            Said(hli::Install(game / "valve", dropIns), Result::Done);
            EXPECT_THAT(Status(), HasSubstr("a link to a library that has hlinput"));
        }
        Install();
        Said(hli::Install(game / "valve", dropIns), Result::Done);
        EXPECT_EQ(Listing(clients), (Files{{"client.so", ourSo}, {"client.original.so", first}}));
        Uninstall();
        EXPECT_EQ(fs::read_symlink(clients / "client.so"), "../../valve/cl_dlls/client.so");
        Said(hli::Uninstall(game / "valve"), Result::Done);
        EXPECT_EQ(Listing(mod), (Files{{"cl_dlls/client.so", first}}));
    }
}

#endif

}  // namespace
}  // namespace hli::test
