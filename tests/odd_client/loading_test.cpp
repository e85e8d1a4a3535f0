// `hlinput replay --client` and `hlinput check` on a client that has real clients' habits and faults.
#include <gmock/gmock.h>

#include "tests/support/shell.h"

namespace hli::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

constexpr const char* kTurn = "@frames 4 0.01 -100 0\n@expect yaw 8.8 0.001";

class OddClient : public testing::Test {
protected:
    OddClient() {
        create_directories(scratch_ / "mod/cl_dlls");
        std::filesystem::copy_file(HLINPUT_ODD_CLIENT, scratch_ / "mod/cl_dlls/client.so");
        std::filesystem::copy_file(HLINPUT_ODD_CLIENT, scratch_ / "mod/cl_dlls/old.so");
        std::filesystem::copy_file(HLINPUT_ODD_VGUI, scratch_ / "vgui.so");
    }

    std::string Run(const std::string& habit, const std::string& line) const {
        return Shell(scratch_, "export ODD_CLIENT='" + habit + "'; " + line);
    }
    std::string Replay(const std::string& habit, const std::string& script, const std::string& engine = "goldsrc") {
        return Run(habit, "echo '" + script + "' | hlinput replay - --client mod/cl_dlls/client.so --engine " + engine);
    }
    std::string Check(const std::string& habit) const {
        return Run(habit, "hlinput check mod/cl_dlls/old.so mod/cl_dlls/client.so");
    }

    ScratchFolder scratch_;
};

TEST_F(OddClient, TurnsByTheMouseHoweverItReadsIt) {
    EXPECT_THAT(Replay("", kTurn, "goldsrc"), StartsWith("0 "));
    EXPECT_THAT(Replay("", kTurn, "xash"), StartsWith("0 "));
    EXPECT_THAT(Replay("reads the pointer", kTurn), StartsWith("0 "));
}

TEST_F(OddClient, FindsTheGamesFilesFromAnotherFolder) {
    const std::string replay = "echo '@frames 1 0.01' | hlinput replay - --client ";
    EXPECT_THAT(Run("needs its folder", "cd mod && " + replay + "cl_dlls/client.so"), StartsWith("0 "));
    EXPECT_THAT(Run("", replay + HLINPUT_ODD_CLIENT), AllOf(StartsWith("2 "), HasSubstr("LD_LIBRARY_PATH")));
}

TEST_F(OddClient, PassesTheCheckAgainstItsCopy) { EXPECT_THAT(Check(""), StartsWith("0 no difference")); }

TEST_F(OddClient, ACrashNamesTheCall) {
    const auto failsWith = [](const char* text) { return AllOf(StartsWith("2 "), HasSubstr(text)); };
    EXPECT_THAT(Replay("crashes in a frame", kTurn), failsWith("client.so: the client crashed in CL_CreateMove\n"));
    EXPECT_THAT(Replay("recurses", kTurn), failsWith("crashed in CL_CreateMove\n"));
    EXPECT_THAT(Replay("crashes in loading", kTurn), failsWith("crashed in the code that runs as it is loaded\n"));
    EXPECT_THAT(Replay("", "odd_abort\n@frames 1 0.01"), failsWith("crashed in its command odd_abort\n"));
    EXPECT_THAT(Replay("exits", kTurn), failsWith("the client ended the program in CL_CreateMove\n"));
    EXPECT_THAT(Check("crashes in a frame"), failsWith("old.so: the client crashed in CL_CreateMove\n"));
}

TEST_F(OddClient, DoesNotPassByDoingNothing) {
    EXPECT_THAT(Replay("has no mouse", "@frames 4 0.01 -100 0"),
                AllOf(StartsWith("2 "), HasSubstr("never read the mouse")));
    EXPECT_THAT(Replay("has no mouse", "+forward\n@frames 4 0.01"), StartsWith("0 "));
    EXPECT_THAT(Check("has no mouse"), AllOf(StartsWith("2 "), HasSubstr("does not answer to the mouse")));
    EXPECT_THAT(Check("has no keys"), AllOf(StartsWith("2 "), HasSubstr("does not answer to any key")));
}

TEST_F(OddClient, AWrapperWithoutItsOriginalIsNoTestOfTheMod) {
    ASSERT_THAT(Run("", "rm mod/cl_dlls/old.so && hlinput install mod && cp " HLINPUT_ODD_CLIENT
                        " mod/cl_dlls/old.so && echo damaged >mod/cl_dlls/client.original.so"),
                StartsWith("0 "));
    EXPECT_THAT(Replay("", "@frames 1 0.01"), AllOf(StartsWith("2 "), HasSubstr("client.original.so")));
    EXPECT_THAT(Check(""), AllOf(StartsWith("2 "), HasSubstr("client.original.so")));
}

}  // namespace
}  // namespace hli::test
