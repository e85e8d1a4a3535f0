#include "client/recording/recording.h"

#include "tests/support/file_size_limit.h"
#include "tests/support/played.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/wild_player.h"
#include "tools/files.h"

namespace hli {
namespace {

using namespace test;
using testing::HasSubstr;
using testing::ThrowsMessage;

class Recordings : public testing::Test {
protected:
    HostOptions InModFolder(EngineKind engine = EngineKind::GoldSrc) const {
        HostOptions options = Under(engine);
        options.modFolder = folder.Path().string();
        return options;
    }
    std::string Recorded(const std::string& name = "flight") const {
        return ReadFile(folder / (name + ".replay"), 1 << 26);
    }

    std::string RecordFlight() const {
        const Played played("+mlook; hli_mode flight; hli_record flight; +rollleft 5\n@frames 30 0.01 3 4\nhli_stop",
                            InModFolder());
        return Recorded();
    }

    ScratchFolder folder;
};

TEST_F(Recordings, StartedAtAnyMomentReplayToTheSameBits) {
    for (std::uint32_t seed = 0; seed < 30; ++seed) {
        const bool isXash = seed % 2 == 1;
        const std::string name = "seed" + std::to_string(seed);
        std::vector<Row> live;
        {
            WildPlayer player(seed, isXash);
            Played played(WildPlayer::Start(), InModFolder(isXash ? EngineKind::Xash : EngineKind::GoldSrc));
            for (int step = 0; step < 600; ++step) {
                if (step == 300)
                    played.Then("hli_record " + name).rows.clear();
                played.Then(player.Next());
            }
            played.Finish();
            live = played.rows;
        }
        const Played replayed(Recorded(name));
        ASSERT_EQ(replayed.rows.size(), live.size());
        for (std::size_t row = 0; row < live.size(); ++row) {
            live[row][0] = replayed.rows[row][0];
            ASSERT_EQ(replayed.rows[row], live[row]) << name;
        }
    }
}

TEST_F(Recordings, OneAlteredValueFailsAtItsFrame) {
    std::string script = RecordFlight();
    EXPECT_EQ(Outcome(script), "0 ");

    std::size_t at = 0;
    for (int frame = 0; frame < 17; ++frame)
        at = script.find("0.01 3 4", at + 1);
    script.replace(at, 8, "0.01 3 5");
    EXPECT_THAT(Outcome(script), testing::MatchesRegex("1 script:[0-9]+: frame 17: pitch is .*, expected .*"));
}

TEST_F(Recordings, CutOffAtAnyByteTheyReplayUpToTheirLastWholeFrame) {
    const std::string script = RecordFlight();
    const std::size_t lastFrame = script.rfind("@frames");
    for (std::size_t size = lastFrame; size < script.size(); size += 3) {
        const Played played(script.substr(0, size));
        EXPECT_EQ(played.rows.size(), size > script.find('\n', lastFrame) ? 30U : 29U);
    }
}

TEST_F(Recordings, AFullDiskIsReportedAndLeavesAllTheFramesThatFit) {
    {
        const FileSizeLimit fullDisk(20000);
        EXPECT_THAT([&] { Played("hli_record flight; +left\n@frames 500 0.01", InModFolder()).Finish(); },
                    ThrowsMessage<Failure>(HasSubstr("recording stopped: File too large")));
    }
    EXPECT_EQ(Recorded().size(), 20000);
    EXPECT_GT(Played(Recorded()).rows.size(), 80);
}

TEST_F(Recordings, ThatEndInZerosAfterAPowerCutReplay) {
    const std::string recorded = RecordFlight();
    for (const std::size_t zeros : {std::size_t{1}, std::size_t{1} << 20})
        EXPECT_EQ(Played(recorded.substr(0, recorded.size() - 5) + std::string(zeros, '\0')).rows.size(), 30);
}

TEST_F(Recordings, DoNotCostTheScriptThatRunsThemItsLastLine) {
    RecordFlight();
    EXPECT_THAT(Outcome("exec flight.replay\n@expect impulse 99 0", folder.Path()), testing::StartsWith("1 script:2"));
}

TEST_F(Recordings, StopAtTheirSizeLimit) {
    HostOptions options;
    options.commandLine = {kRecordParm, "/dev/null"};
    Played played("@attach 0 joystick S 1 1 0\n", options);
    // Each change of bindings writes them all, which reaches the limit in few frames.
    for (std::size_t binding = 0; binding < 250; ++binding)
        played.Then("hli_axis roll " + std::string(kMaxNameLength - 3, 'x') + std::to_string(binding) + " 0\n" +
                    "@frames 1 0");
    const auto goOn = [&] {
        for (int frame = 0; frame < 10000; ++frame)
            played.Then("hli_unbind nothing\n@frames 1 0");
    };
    EXPECT_THAT(goOn, ThrowsMessage<Failure>(HasSubstr("size limit")));
}

TEST_F(Recordings, NeitherLeaveTheModsFolderNorOverwrite) {
    Played played("", InModFolder());
    for (const char* name : {"../up", "/tmp/x", "a\\b", "C:x", "a.cfg", "..", "\"\"", "NUL", "com1.replay"}) {
        EXPECT_THAT([&] { played.Then(std::string("hli_record ") + name); },
                    ThrowsMessage<Failure>(HasSubstr("NAME takes")))
            << name;
    }
    EXPECT_TRUE(is_empty(folder.Path()));

    WriteFile(folder / "flight.replay", "mine");
    create_symlink(folder / "elsewhere", folder / "link.replay");
    for (const char* line : {"hli_record flight.replay", "hli_record link"})
        EXPECT_THAT([&] { played.Then(line); }, ThrowsMessage<Failure>(HasSubstr("File exists")));
    EXPECT_EQ(Recorded(), "mine");
    EXPECT_FALSE(exists(folder / "elsewhere"));
}

TEST_F(Recordings, AreLimitedInNumberSoThatAServerCannotFillTheDisk) {
    Played played("", InModFolder());
    for (int count = 0; count < Recording::kMaxPerRun; ++count)
        played.Then("hli_record r" + std::to_string(count) + "; hli_stop");
    EXPECT_THAT([&] { played.Then("hli_record more"); }, ThrowsMessage<Failure>(HasSubstr("which is the limit")));
}

TEST_F(Recordings, HoldNoChatAndNoPassword) {
    Played played(
        "joyname secret; bind t \"say secret\"; hli_button s 0 \"password secret\"\n@attach 0 joystick S 1 2 0\n"
        "hli_record flight\n@key t 1\n@button 0 0 1\nhli_button s 1 \"say secret\"; say secret; +use secret\n@frames 2 "
        "0.01\nhli_stop",
        InModFolder());
    EXPECT_THAT(Recorded(), testing::AllOf(HasSubstr("@button"), Not(HasSubstr("secret")), Not(HasSubstr("@key"))));
}

}  // namespace
}  // namespace hli
