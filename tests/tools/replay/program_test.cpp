// The program as a shell sees it.
#include <gmock/gmock.h>

#include "tests/support/shell.h"
#include "tools/files.h"

namespace hli::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

class Program : public testing::Test {
protected:
    std::string Run(const std::string& line) const { return Shell(folder_, line); }

    // AddressSanitizer and an emulator reserve far more than the program uses.
    std::string RunWithin(int mebibytes, const std::string& line) const {
#ifdef __SANITIZE_ADDRESS__
        return Run("export ASAN_OPTIONS=quarantine_size_mb=1:hard_rss_limit_mb=" + std::to_string(mebibytes + 256) +
                   " && " + line);
#elif defined(HLINPUT_IS_EMULATED)
        return Run("export QEMU_RESERVED_VA=" + std::to_string(mebibytes) + "M && " + line);
#else
        return Run("ulimit -v " + std::to_string(mebibytes * 1024) + " && " + line);
#endif
    }

    ScratchFolder folder_;
};

auto Refused(const std::string& cause) { return AllOf(StartsWith("2 "), HasSubstr(cause)); }

TEST_F(Program, HasHelpAndAVersion) {
    EXPECT_THAT(Run("hlinput --version"), testing::MatchesRegex("0 hlinput [0-9]+\\.[0-9]+\\.[0-9]+\n"));
    for (const std::string command : {"play", "replay", "devices", "gamedata", "compare", "install", "uninstall"}) {
        EXPECT_THAT(Run("hlinput --help"), AllOf(StartsWith("0 "), HasSubstr("  " + command + ' ')));
        EXPECT_THAT(Run("hlinput " + command + " --help"), AllOf(StartsWith("0 "), HasSubstr("hlinput " + command)));
    }
}

TEST_F(Program, RefusesBadArgumentsByName) {
    EXPECT_THAT(Run("hlinput fly"), Refused("fly"));
    EXPECT_THAT(Run("hlinput replay"), Refused("FILE"));
    EXPECT_THAT(Run("hlinput replay --engine quake -"), Refused("quake"));
    EXPECT_THAT(Run("hlinput replay missing.replay"), Refused("missing.replay: cannot be read"));
    EXPECT_THAT(Run("hlinput replay ."), Refused("is a folder"));
    EXPECT_THAT(Run("echo @frames 1 0 | hlinput replay --client missing.so -"), Refused("missing.so"));
}

TEST_F(Program, ExitsWithZeroOneOrTwo) {
    EXPECT_EQ(Run("echo @frames 1 0 | hlinput replay - 2>/dev/null | wc -l"), "0 2\n");
    EXPECT_THAT(Run("echo '@frames 1 0; @expect yaw 5 1' | hlinput replay - >/dev/null"),
                StartsWith("1 standard input:1: frame 1: yaw is 0"));
    EXPECT_THAT(Run("echo @fly | hlinput replay -"), Refused("standard input:1: @fly is not a directive"));
}

TEST_F(Program, NeverTakesAFullDiskOrAClosedPipeForSuccess) {
    WriteFile(folder_ / "short.replay", "@frames 1 0\n");
    ASSERT_EQ(Run("hlinput replay short.replay > a.csv"), "0 ");
    for (const std::string command : {"replay short.replay", "compare a.csv a.csv", "devices", "reference", "--help"})
        EXPECT_THAT(Run("hlinput " + command + " > /dev/full"), Refused("cannot be written")) << command;
    EXPECT_THAT(Run("hlinput replay short.replay >&-"), Refused("cannot be written"));
    EXPECT_THAT(Run("hlinput replay short.replay --plot /dev/full"), Refused("/dev/full"));
    EXPECT_THAT(Run("echo @frames 100000000 0.001 | hlinput replay - | head -1"), Refused("Broken pipe"));
}

TEST_F(Program, RefusesWhatIsPastALimitWithinAGibibyte) {
    const std::pair<const char*, const char*> cases[] = {
        {"hlinput replay /dev/zero", "/dev/zero:1"},
        {"yes | tr -d '\\n' | hlinput replay -; exit ${PIPESTATUS[2]}", "65536"},
        {"echo 'alias a \"a; a\"; a' | hlinput replay -", "alias"},
        {"echo exec loop.cfg > loop.cfg && hlinput replay loop.cfg", "exec"},
        {"echo @frames 100000001 0 | hlinput replay -", "100000000"},
        {"seq -f '@attach %g gamepad pad' 33 | hlinput replay -", "32 devices"},
        {"seq -f 'alias a%g b' 5000 | hlinput replay -; exit ${PIPESTATUS[1]}", "aliases"},
        {"truncate -s 3G big.bsp && echo @map big.bsp | hlinput replay -", "big.bsp"},
        {"echo @map /dev/zero | hlinput replay -", "/dev/zero"},
    };
    for (const auto& [line, cause] : cases)
        EXPECT_THAT(RunWithin(1024, line), AllOf(Refused(cause), Not(HasSubstr("alloc")))) << line;
}

TEST_F(Program, StreamsAScriptThatIsLargerThanItsMemory) {
    const std::string padding(1000, '.');
    EXPECT_THAT(RunWithin(96, "seq -f '@frames 1 0.001 1 1 // %g" + padding + "' 100000 | hlinput replay - | tail -1"),
                StartsWith("0 100000,"));
}

TEST_F(Program, ShowsProgressOnlyOnATerminal) {
    const std::string slow = "(echo @frames 1 0; sleep 2; echo @frames 5000 0.01) | hlinput replay - > /dev/null";
    WriteFile(folder_ / "slow.sh", slow);
    EXPECT_THAT(Run("script --quiet --return --command 'sh slow.sh' /dev/null"),
                AllOf(StartsWith("0 "), HasSubstr("frame 4096, 41 s played")));
    EXPECT_EQ(Run(slow), "0 ");
}

TEST_F(Program, ReadsAndWritesNumbersAlikeInEveryLocale) {
    WriteFile(folder_ / "a.replay", "sensitivity 2.5\n@frames 1 0.5 -10 0\n");
    const std::string clean = Run("LC_ALL=C hlinput replay a.replay");
    EXPECT_THAT(clean, HasSubstr(",0.55"));
    // Also where it is not installed, which must not stop the program.
    EXPECT_EQ(Run("env LC_ALL=de_DE.UTF-8 hlinput replay a.replay"), clean);
}

}  // namespace
}  // namespace hli::test
