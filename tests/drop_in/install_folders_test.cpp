// The hlinput program on the folders that people have, with the stand-in mod's real libraries.
#include <gmock/gmock.h>

#include <map>

#include "common/binary/drop_in.h"
#include "tests/drop_in/stand_in.h"
#include "tests/support/background_process.h"
#include "tests/support/scratch_folder.h"
#include "tools/files.h"

namespace hli::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

// As Xash3D looks for a library of this build's platform.
std::string Named(const std::string& stem, const char* ending = ".so") {
    const std::string platform = fs::path(HLINPUT_CLIENT_WRAPPER).parent_path().filename();
    return stem + (platform == "linux-i386" ? "" : '_' + platform.substr(platform.find('-') + 1)) + ending;
}

std::map<std::string, std::size_t> Listing(const fs::path& folder) {
    std::map<std::string, std::size_t> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder))
        files[entry.path().lexically_relative(folder).string()] =
            entry.is_directory() ? 0 : std::hash<std::string>()(Bytes(entry));
    return files;
}

class ModFolders : public testing::Test {
protected:
    ModFolders() {
        Put(Named("valve/cl_dlls/client"), Bytes(HLINPUT_STOCK_CLIENT));
        Put(Named("valve/dlls/hl"), Bytes(HLINPUT_STOCK_SERVER));
        Put("valve/liblist.gam", "gamedll_linux \"dlls/hl.so\"\n");
        Put("xash3d", "");
    }

    void Put(const std::string& name, const std::string& bytes) const {
        create_directories((game / name).parent_path());
        WriteFile(game / name, bytes);
    }

    std::string Run(const Words& words) const {
        BackgroundProcess(Words{"env", "--chdir=" + game.string(), HLINPUT_PROGRAM} + words, scratch / "log")
            .WaitForSuccess();
        return Bytes(scratch / "log");
    }

    bool Holds(const std::string& name, std::string_view marker) const {
        return Bytes(game / name).find(marker) != std::string::npos;
    }

    void ExpectToUninstallWhole(const char* mod, const std::function<void()>& install) const {
        const auto before = Listing(game);
        install();
        Run({"uninstall", mod});
        EXPECT_EQ(Listing(game), before);
    }

    ScratchFolder scratch;
    fs::path game = scratch / "game";
};

TEST_F(ModFolders, BothSidesAreWrappedAndTheReportSaysHowToStart) {
    ExpectToUninstallWhole("valve", [&] {
        EXPECT_THAT(Run({"install", "valve"}), HasSubstr("hli_mode"));
        EXPECT_TRUE(Holds(Named("valve/cl_dlls/client"), kDropInMarker));
        EXPECT_TRUE(Holds(Named("valve/dlls/hl"), kServerDropInMarker));
        EXPECT_THAT(Run({"status", "valve"}), testing::AllOf(HasSubstr(Named("client")), HasSubstr(Named("hl"))));
    });
}

TEST_F(ModFolders, WithNoFolderItTakesTheCurrentOne) {
    EXPECT_THAT([&] { Run({"install"}); },
                testing::ThrowsMessage<std::runtime_error>(HasSubstr("Name one of the mods")));
    game /= "valve";
    ExpectToUninstallWhole(".", [&] {
        Run({"install", "--mode", "Wall"});
        EXPECT_THAT(Run({"status"}), HasSubstr("you can fly"));
        EXPECT_THAT(Bytes(game / "hlinput-feel.cfg"), HasSubstr("hli_mode wall"));
    });
}

TEST_F(ModFolders, WithNoCommandAndNoDisplayItPrintsTheHelp) {
    BackgroundProcess({"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u", "XDG_RUNTIME_DIR", HLINPUT_PROGRAM},
                      scratch / "log")
        .WaitForSuccess();
    EXPECT_THAT(Bytes(scratch / "log"), testing::StartsWith("An input layer"));
    EXPECT_THAT(Bytes(scratch / "log"), HasSubstr("Put a mod back as it was"));
}

TEST_F(ModFolders, OneSideCanBeLeftAlone) {
    Run({"install", "valve", "--server-only"});
    EXPECT_FALSE(Holds(Named("valve/cl_dlls/client"), kDropInMarker));
    Run({"uninstall", "valve"});
    Run({"install", "valve", "--client-only"});
    EXPECT_FALSE(Holds(Named("valve/dlls/hl"), kServerDropInMarker));
}

TEST_F(ModFolders, ADedicatedServerIsFoundInAnyCaseAndWithEitherSlash) {
    fs::remove_all(game / "valve/cl_dlls");
    Put("mod/LibList.GAM", "\xEF\xBB\xBFgamedll_linux \"DLLS\\Mod.so\"\r\ncrcclientdll \"1\"\r\n");
    Put("mod/dlls/mod.so", Bytes(HLINPUT_STOCK_SERVER));
    ExpectToUninstallWhole("mod", [&] {
        Run({"install", "mod"});
        EXPECT_TRUE(Holds("mod/dlls/mod.so", kServerDropInMarker));
    });
}

TEST_F(ModFolders, AMapPackBorrowsTheGamesLibrariesAndLeavesTheGameAlone) {
    const auto valve = Listing(game / "valve");
    for (const std::string server : {"dlls/hl.so", "../valve/dlls/hl.so"}) {
        Put("pack/liblist.gam", "game \"Pack\"\ncrcclientdll \"1\"\ngamedll_linux \"" + server + "\"\n");
        ExpectToUninstallWhole("pack", [&] {
            const auto before = Listing(game);
            EXPECT_THAT(
                [&] {
                    Run({"install", "pack"});
                },
                testing::ThrowsMessage<std::runtime_error>(
                    testing::AllOf(HasSubstr("crcclientdll"), HasSubstr("--yes"))));
            EXPECT_EQ(Listing(game), before);
            EXPECT_THAT(Run({"install", "pack", "--yes"}), HasSubstr("crcclientdll"));
            EXPECT_TRUE(Holds(Named("pack/cl_dlls/client"), kDropInMarker));
            EXPECT_TRUE(Holds(Named("pack/dlls/hl"), kServerDropInMarker));
            EXPECT_THAT(Bytes(game / "pack/liblist.gam"), HasSubstr("\"dlls/hl.so\""));
            EXPECT_EQ(Listing(game / "valve"), valve);
        });
    }
}

TEST_F(ModFolders, TheWrongFolderIsToldWhichToName) {
    for (const char* folder : {".", "valve/cl_dlls"})
        EXPECT_THAT([&] { Run({"install", folder}); }, testing::ThrowsMessage<std::runtime_error>(HasSubstr("valve")));
}

TEST_F(ModFolders, InstallsAtOnceLoseNothing) {
    for (int round = 0; round < 5; ++round) {
        ExpectToUninstallWhole("valve", [&] {
            BackgroundProcess first({HLINPUT_PROGRAM, "install", game / "valve"}, scratch / "first");
            BackgroundProcess second({HLINPUT_PROGRAM, "install", game / "valve"}, scratch / "second");
            first.WaitForSuccess();
            second.WaitForSuccess();
        });
    }
}

// Layout 1 has the wrapper, the original beside it, and no list. An older wrapper differs from ours in some byte.
TEST_F(ModFolders, LayoutOneUpgradesAndUninstalls) {
    for (const bool upgrades : {false, true}) {
        ExpectToUninstallWhole("valve", [&] {
            fs::rename(game / Named("valve/cl_dlls/client"), game / Named("valve/cl_dlls/client", ".original.so"));
            Put(Named("valve/cl_dlls/client"), Bytes(HLINPUT_CLIENT_WRAPPER) + "older");
            if (upgrades) {
                Run({"install", "valve"});
                EXPECT_TRUE(Bytes(game / Named("valve/cl_dlls/client")) == Bytes(HLINPUT_CLIENT_WRAPPER));
            }
        });
    }
}

TEST_F(ModFolders, LayoutTwoUpgradesAndUninstalls) {
    const fs::path stored = HLINPUT_SOURCE_DIR "/tests/data/version-2/installed";
    const fs::path wrappers = fs::path(HLINPUT_CLIENT_WRAPPER).parent_path();
    // The stored list has the names for x86-64.
    fs::rename(game / Named("valve/cl_dlls/client"), game / "valve/cl_dlls/client_amd64.so");
    fs::rename(game / Named("valve/dlls/hl"), game / "valve/dlls/hl_amd64.so");
    Put("pack/liblist.gam", Bytes(stored / "liblist.original.gam"));
    for (const bool upgrades : {false, true}) {
        ExpectToUninstallWhole("pack", [&] {
            fs::copy(stored, game / "pack", fs::copy_options::recursive | fs::copy_options::overwrite_existing);
            Put("pack/cl_dlls/client_amd64.original.so", Bytes(HLINPUT_STOCK_CLIENT));
            Put("pack/dlls/hl_amd64.original.so", Bytes(HLINPUT_STOCK_SERVER));
            Put("pack/cl_dlls/client_amd64.so", Bytes(HLINPUT_CLIENT_WRAPPER) + "older");
            Put("pack/dlls/hl_amd64.so", Bytes(wrappers / "hlinput_server_drop_in.so") + "older");
            if (upgrades) {
                Run({"install", "pack"});
                EXPECT_EQ(fs::file_size(game / "pack/cl_dlls/client_amd64.so"), fs::file_size(HLINPUT_CLIENT_WRAPPER));
            }
        });
    }
}

}  // namespace
}  // namespace hli::test
