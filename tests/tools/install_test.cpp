#include "tests/tools/install_fixture.h"
#include "tools/errors.h"
#include "tools/program_folders.h"

namespace hli::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(OriginalPath, GoesBeforeTheExtensionOfTheLastName) {
    EXPECT_EQ(OriginalPath<char>("my.mod/client_amd64.so"), "my.mod/client_amd64.original.so");
    EXPECT_EQ(OriginalPath<wchar_t>(L"C:\\a.b\\client.dll"), L"C:\\a.b\\client.original.dll");
    EXPECT_EQ(OriginalPath<char>("my.mod/client"), "my.mod/client.original");
}

TEST_F(Installer, SaysThatAModForAndroidNeedsTheSourceDropIn) {
    Put(mod, {{"liblist.gam", "gamedll_linux \"dlls/hl.so\"\n"},
              {"cl_dlls/libclient_android_arm64.so", first},
              {"cl_dlls/client_android_armv7l.so", first},
              {"dlls/libhl_android_arm64.so", serverSo}});
    const auto explains = [](const std::string& name) {
        return testing::ContainsRegex(name + ": left as it is: it is for Android[^\n]*source drop-in");
    };
    ExpectRefusal(mod, AllOf(explains("libclient_android_arm64.so"), explains("client_android_armv7l.so"),
                             explains("libhl_android_arm64.so")));
}

TEST_F(Installer, WrapsEachClientThatItHasALibraryForAndSaysWhyNotTheOthers) {
    const Files others{{"client_amd64.so", Elf64("")},  {"client.dylib", MachO()},   {"client_old.so", first},
                       {"client_haiku_i386.so", first}, {"client_arm64.so", "text"}, {"menu.so", first}};
    Put(clients, others);
    Put(clients, {{"client.so", first}, {"Client.DLL", Pe32("mod")}});

    EXPECT_THAT(Install(), AllOf(HasSubstr("client.so: installed hlinput for linux-i386"),
                                 HasSubstr("client_amd64.so: left as it is: it is for linux-amd64"),
                                 HasSubstr("client.dylib: left as it is: it is for macos"), HasSubstr("for haiku"),
                                 HasSubstr("client_arm64.so is not an ELF, PE or Mach-O library")));
    Files expected{{"client.so", ourSo},
                   {"client.original.so", first},
                   {"Client.DLL", ourDll},
                   {"Client.original.DLL", Pe32("mod")}};
    expected.insert(others.begin(), others.end());
    EXPECT_EQ(Listing(clients), expected);
}

TEST_F(Installer, UninstallRestoresBytesPermissionsAndTime) {
    Put(clients, {{"client.so", first}});
    const fs::file_time_type time = fs::last_write_time(clients / "client.so") - std::chrono::hours(1000);
    fs::last_write_time(clients / "client.so", time);
    fs::permissions(clients / "client.so", fs::perms::owner_read | fs::perms::owner_exec | fs::perms::group_read);
    const fs::perms permissions = fs::status(clients / "client.so").permissions();

    Install();
    EXPECT_THAT(Uninstall(), HasSubstr("is back"));
    EXPECT_EQ(Listing(clients), (Files{{"client.so", first}}));
    EXPECT_EQ(fs::status(clients / "client.so").permissions(), permissions);
    EXPECT_TRUE(fs::last_write_time(clients / "client.so") == time);
}

TEST_F(Installer, RepeatingEitherChangesNothing) {
    Put(clients, {{"client.so", first}});
    Install();
    EXPECT_THAT(PlanInstall(mod, dropIns).steps, testing::IsEmpty());
    EXPECT_THAT(Install(), HasSubstr("already installed"));
    Uninstall();
    EXPECT_THAT(PlanUninstall(mod).steps, testing::IsEmpty());
    EXPECT_THAT(Uninstall(), HasSubstr("not installed"));
}

TEST_F(Installer, KeepsEveryOlderOriginalWhenTheModUpdates) {
    for (const std::string& version : {first, second, third}) {
        Put(clients, {{"client.so", version}});
        Install();
    }
    Uninstall();
    EXPECT_EQ(Listing(clients),
              (Files{{"client.so", third}, {"client.original-1.so", first}, {"client.original-2.so", second}}));
}

TEST_F(Installer, AnyInterruptionLeavesAWorkingModThatEitherCommandThenPutsRight) {
    struct Case {
        Files start;
        std::string newest;
        Files kept;
    };
    const Case cases[] = {
        {{{"client.so", first}}, first, {}},
        {{{"client.so", ourSo}, {"client.original.so", first}}, first, {}},
        {{{"client.so", ourSo + "older"}, {"client.original.so", first}}, first, {}},
        {{{"client.so", first}, {"client.original.so", first}, {"client.so.hlinput-new", "half"}}, first, {}},
        {{{"client.so", second}, {"client.original.so", first}}, second, {{"client.original-1.so", first}}},
    };
    const auto plan = [&](bool install) { return install ? PlanInstall(mod, dropIns) : PlanUninstall(mod); };
    const auto stopAfter = [&](std::size_t count, const Case& c, bool install) {
        fs::remove_all(mod);
        Put(clients, c.start);
        const Plan stopped = plan(install);
        for (std::size_t step = 0; step < std::min(count, stopped.steps.size()); ++step)
            stopped.steps[step]();
        if (fs::is_regular_file(clients / "client.so.hlinput-new"))
            fs::resize_file(clients / "client.so.hlinput-new", 3);  // as if its write had been cut short
        return count <= stopped.steps.size();
    };

    int interruptions = 0;
    for (const Case& c : cases) {
        for (const auto& [installFirst, installNext] :
             {std::pair{true, true}, {true, false}, {false, true}, {false, false}}) {
            for (std::size_t count = 0; stopAfter(count, c, installFirst); ++count, ++interruptions) {
                SCOPED_TRACE(testing::Message() << "case " << &c - cases << ", install " << installFirst << ", "
                                                << count << " steps, then install " << installNext);
                Files now = Listing(clients);
                EXPECT_EQ(now[now["client.so"].find(ourSo) == 0 ? "client.original.so" : "client.so"], c.newest);

                installNext ? Install() : Uninstall();
                Files expected = c.kept;
                expected["client.so"] = ourSo;
                expected[installNext ? "client.original.so" : "client.so"] = c.newest;
                EXPECT_EQ(Listing(clients), expected);
            }
        }
    }
    EXPECT_GT(interruptions, 50);
}

TEST_F(Installer, RecoversAClientThatWasDeleted) {
    Put(clients, {{"client.original.so", first}});
    Install();
    EXPECT_EQ(Listing(clients), (Files{{"client.so", ourSo}, {"client.original.so", first}}));
    fs::remove(clients / "client.so");
    Uninstall();
    EXPECT_EQ(Listing(clients), (Files{{"client.so", first}}));
}

TEST_F(Installer, NeverTakesItsOwnLibraryForTheOriginal) {
    Put(clients, {{"client.so", ourSo + "older"}});
    ExpectRefusal(mod, HasSubstr("neither here nor in client.original.so"));
    Put(clients, {{"client.original.so", ourSo}});
    ExpectRefusal(mod, HasSubstr("Reinstall the mod"));
}

TEST_F(Installer, UninstallReportsALostOriginalAndStillRestoresTheOthers) {
    Put(clients, {{"client.dll", ourDll}, {"client.so", ourSo}, {"client.original.so", first}});
    EXPECT_THAT(Uninstall(Result::Incomplete), HasSubstr("client.original.dll"));
    EXPECT_EQ(Listing(clients), (Files{{"client.dll", ourDll}, {"client.so", first}}));
}

TEST_F(Installer, RefusesWhatItCannotWrap) {
    fs::create_directories(clients);
    ExpectRefusal(root / "nowhere", HasSubstr("is not a folder"));
    ExpectRefusal(root / "game", AllOf(HasSubstr("Name one of the mods"), HasSubstr(mod.string())));
    ExpectRefusal(mod, HasSubstr("has no client library"));
    Put(clients, {{"client.so", Elf64("")}});
    ExpectRefusal(mod,
                  HasSubstr("is for linux-amd64, and hlinput's library is only here for linux-i386, windows-i386"));
    for (const std::string& markers :
         {std::string(kSourceDropInMarker), std::string(kDropInMarker) + kSourceDropInMarker}) {
        Put(clients, {{"client.so", Elf32(markers)}});
        ExpectRefusal(mod, HasSubstr("source drop-in"));
        EXPECT_THAT(Uninstall(), HasSubstr("not installed"));
    }
}

TEST_F(Installer, FollowsTheDllPathOfGameInfoInAnyCase) {
    Put(mod, {{"GameInfo.txt", "title \"dllpath x\"\r\nDllPath\t\"my bin\\Clients\\\" // here\r\n// dllpath y\r\n"},
              {"My Bin/clients/client.so", first},
              {"cl_dlls/client.dll", Pe32("mod")}});
    const Files before = Listing(mod);
    Install();
    EXPECT_EQ(Listing(mod)["My Bin/clients/client.so"], ourSo);
    EXPECT_EQ(Listing(mod)["cl_dlls/client.dll"], ourDll);
    Uninstall();
    EXPECT_EQ(Listing(mod), before);
}

TEST_F(Installer, WrapsOnceWhenTheDllPathIsClDllsAndStaysInsideTheMod) {
    Put(mod, {{"gameinfo.txt", "dllpath ./CL_DLLS"}, {"cl_dlls/client.so", first}});
    Install();
    EXPECT_EQ(Listing(clients), (Files{{"client.so", ourSo}, {"client.original.so", first}}));
    Put(mod, {{"gameinfo.txt", "dllpath \"a/../../other/cl_dlls\""}});
    ExpectRefusal(mod, HasSubstr("outside the mod's folder"));
}

TEST_F(Installer, RefusesValvesGamesUnderGoldSrcHoweverTheyAreNamed) {
    Put(root / "game", {{"hw.so", ""}});
    for (const std::string name : {"valve", "cstrike", "TFC", "dod", "gearbox", "bshift", "czero", "czeror", "dmc",
                                   "Ricochet", "valve_hd", "cstrike_addon", "czero_German"}) {
        Put(root / "game", {{name + "/cl_dlls/client.so", first}});
        for (const char* ending : {"", "/", "/.", "/./", "/cl_dlls/.."})
            ExpectRefusal(root / ("game/" + name + ending), HasSubstr("anti-cheat"));
    }
    for (const std::string name : {"valve_rally", "dodge", "my_valve"}) {
        Put(root / "game", {{name + "/cl_dlls/client.so", first}});
        Said(hli::Install(game / name, dropIns), Result::Done);
    }
}

TEST_F(Installer, TellsGoldSrcFromXash3d) {
    struct Case {
        const char* base;
        Files beside;
        bool refused;
    };
    for (const Case& c : {Case{"windows", {{"HW.DLL", ""}}, true}, Case{"launcher", {{"hl.exe", ""}}, true},
                          Case{"both", {{"hl_linux", ""}, {"libxash.so", ""}}, true},
                          Case{"SteamApps/common/Half-Life", {}, true}, Case{"xash", {{"libxash.so", ""}}, false},
                          Case{"renamed", {{"hl.exe", ""}, {"xash.dll", ""}}, false}, Case{"data only", {}, false}}) {
        Put(root / c.base, c.beside);
        Put(root / c.base, {{"valve/cl_dlls/client.so", first}});
        if (c.refused)
            ExpectRefusal(root / c.base / "valve", HasSubstr("anti-cheat"));
        else
            Said(hli::Install(root / c.base / "valve", dropIns), Result::Done);
    }
}

TEST_F(Installer, UninstallsEvenFromValvesGames) {
    Put(root / "game",
        {{"hw.so", ""}, {"valve/cl_dlls/client.so", ourSo}, {"valve/cl_dlls/client.original.so", first}});
    Said(hli::Uninstall(game / "valve"), Result::Done);
    EXPECT_EQ(Listing(root / "game/valve/cl_dlls"), (Files{{"client.so", first}}));
}

#ifndef _WIN32  // where making a link takes a privilege

TEST_F(Installer, RefusesValvesGamesThroughLinks) {
    Put(root.Path(), {{"steam/hw.so", ""}, {"steam/valve/cl_dlls/client.so", first}, {"big/cl_dlls/client.so", first}});
    fs::create_symlink("steam/valve", root / "shortcut");
    fs::create_symlink("../big", root / "steam/cstrike");
    fs::create_symlink("steam/cstrike/", root / "chain");
    fs::create_symlink(root / "steam/valve/cl_dlls", clients);
    for (const char* folder : {"shortcut", "steam/cstrike/", "chain", "game/mod"})
        ExpectRefusal(root / folder, HasSubstr("anti-cheat"));
}

TEST_F(Installer, KeepsALinkedClientALinkAndItsTargetUntouched) {
    Put(mod, {{"build/libclient.so", first}});
    fs::create_directories(clients);
    fs::create_symlink("../build/libclient.so", clients / "client.so");
    Install();
    EXPECT_EQ(Listing(clients), (Files{{"client.so", ourSo}, {"client.original.so", first}}));
    EXPECT_EQ(Listing(mod / "build"), (Files{{"libclient.so", first}}));
    Uninstall();
    EXPECT_EQ(fs::read_symlink(clients / "client.so"), "../build/libclient.so");
}

TEST_F(Installer, LeavesALinkToAnotherOfTheModsLibrariesAndWrapsThatOne) {
    Put(clients, {{"client_i386.so", first}});
    fs::create_symlink("client_i386.so", clients / "client.so");
    for (int run = 0; run < 2; ++run) {
        EXPECT_THAT(Install(), HasSubstr("it is a link to client_i386.so"));
        EXPECT_EQ(Listing(clients),
                  (Files{{"client.so", ourSo}, {"client_i386.so", ourSo}, {"client_i386.original.so", first}}));
    }
    EXPECT_THAT(Status(), HasSubstr("hli_mode flight"));
    Uninstall();
    EXPECT_EQ(fs::read_symlink(clients / "client.so"), "client_i386.so");
    EXPECT_EQ(Listing(mod), (Files{{"cl_dlls/client.so", first}, {"cl_dlls/client_i386.so", first}}));
}

TEST_F(Installer, DoesNotTakeALinkToTheOriginalForACopyOfIt) {
    Put(clients, {{"client.original.so", first}});
    fs::create_symlink("client.original.so", clients / "client.so");
    ExpectRefusal(mod, HasSubstr("is a link to client.original.so"));
    Uninstall(Result::Failed);
    EXPECT_EQ(Listing(clients)["client.so"], first);
}

#endif

TEST_F(Installer, FindsLibrariesInAnInstallationAndChecksThem) {
    EXPECT_THAT([&] { ReadShippedDropIns(root / "usr/bin"); }, ThrowsMessage<Failure>(HasSubstr("--library")));
    const fs::path installed = root / "usr/lib/hlinput/drop-ins";
    Put(installed, {{"linux-amd64/hlinput_drop_in.so", Elf64(kDropInMarker)}});
    EXPECT_EQ(ReadShippedDropIns(root / "usr/bin").at(0).platform, "linux-amd64");
    Put(installed, {{"linux-amd64/hlinput_drop_in.so", ourSo}});
    EXPECT_THAT([&] { ReadShippedDropIns(root / "usr/bin"); }, ThrowsMessage<Failure>(HasSubstr("wrong folder")));
}

TEST_F(Installer, DoesNotTakeAProgramThatKnowsTheMarkerForTheLibrary) {
    EXPECT_THAT([] { ReadDropIn(ProgramPath()); }, ThrowsMessage<Failure>(HasSubstr("is not hlinput's drop-in")));
}

TEST_F(Installer, AFailedWriteOrRenameNamesTheFile) {
    EXPECT_THAT([&] { WriteNewFile(root / "no/file", "x"); }, ThrowsMessage<Failure>(HasSubstr("cannot be written")));
    EXPECT_THAT([&] { RenameOver(root / "none", root / "to"); }, ThrowsMessage<Failure>(HasSubstr("to: cannot be")));
}

TEST(LibraryPlatform, ComesFromTheHeader) {
    const auto changed = [](std::string bytes, std::size_t at, const std::string& with) {
        return LibraryPlatform(bytes.replace(at, with.size(), with));
    };
    EXPECT_EQ(LibraryPlatform(Elf32("")), "linux-i386");
    EXPECT_EQ(LibraryPlatform(Elf64("")), "linux-amd64");
    EXPECT_EQ(LibraryPlatform(Pe32("")), "windows-i386");
    EXPECT_EQ(LibraryPlatform(MachO()), "macos");
    EXPECT_EQ(changed(Elf64(""), 18, "\xb7"), "linux-arm64");
    EXPECT_EQ(changed(Elf64(""), 4, "\1"), "linux-x32");
    EXPECT_EQ(changed(Elf64(""), 7, "\x09"), "freebsd-amd64");
    EXPECT_EQ(changed(Pe32(""), 68, "\x64\x86"), "windows-amd64");
    EXPECT_EQ(changed(Elf32(""), 16, "\2"), std::nullopt) << "a program";
    EXPECT_EQ(changed(Pe32(""), 87, "\1"), std::nullopt) << "a program";
    EXPECT_EQ(changed(Pe32(""), 60, "\xf0\xff\xff\xff"), std::nullopt) << "a header past the end";
}

TEST(LibraryPlatform, IsNothingForALibraryThatIsCutShortAnywhere) {
    for (const std::string& whole : {Elf32(""), Pe32(""), Elf32WithSegment("code"), Pe32WithSection("code")}) {
        EXPECT_NE(LibraryPlatform(whole), std::nullopt);
        for (std::size_t size = 0; size < whole.size(); ++size)
            EXPECT_EQ(LibraryPlatform(whole.substr(0, size)), std::nullopt) << size;
    }
}

}  // namespace
}  // namespace hli::test
