// Real SDK clients under `hlinput replay --client`. HLINPUT_SDK_CLIENTS names the libraries, with colons between.
// HLINPUT_SDK_PROGRAM names another build of hlinput, for clients of another architecture.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <iterator>
#include <sstream>

#include "common/binary/drop_in.h"
#include "tests/support/background_process.h"
#include "tests/support/scratch_folder.h"
#include "tools/columns.h"
#include "tools/compare/compare.h"
#include "tools/files.h"

namespace hli::test {
namespace {

namespace fs = std::filesystem;

class SdkClient : public testing::Test {
protected:
    void SetUp() override {
        const char* list = std::getenv("HLINPUT_SDK_CLIENTS");
        if (!list || !*list)
            GTEST_SKIP() << "HLINPUT_SDK_CLIENTS is not set";
        std::istringstream paths(list);
        for (std::string path; std::getline(paths, path, ':');) {
            const std::string bytes = ReadFile(path, std::size_t{1} << 28);
            const bool hasDropIn =
                bytes.find(kSourceDropInMarker) != bytes.npos || bytes.find(kDropInMarker) != bytes.npos;
            (hasDropIn ? dropIns_ : stocks_).push_back(fs::absolute(path));
        }
    }

    // In the client's folder, which stands for the game's: it has vgui.so and filesystem_stdio.so, if they are needed.
    void Replay(const fs::path& client, const fs::path& script, const std::string& engine) const {
        const char* program = std::getenv("HLINPUT_SDK_PROGRAM");
        BackgroundProcess({"sh", "-c", R"(cd "$0" && csv=$1 && shift && LD_LIBRARY_PATH=. exec "$@" >"$csv")",
                           client.parent_path(), scratch_ / "run.csv", program ? program : HLINPUT_PROGRAM, "replay",
                           "--client", client, "--engine", engine, script},
                          scratch_ / "messages")
            .WaitForSuccess();
    }

    std::vector<std::vector<double>> Rows() const {
        std::istringstream lines(ReadFile(scratch_ / "run.csv", 1 << 20));
        std::vector<std::vector<double>> rows;
        std::string line;
        for (std::getline(lines, line); std::getline(lines, line);) {
            std::replace(line.begin(), line.end(), ',', ' ');
            std::istringstream numbers(line);
            rows.emplace_back(std::istream_iterator<double>(numbers), std::istream_iterator<double>());
        }
        return rows;
    }

    void ExpectTraces(const fs::path& client, const std::string& kind, const std::string& engine,
                      const Tolerances& tolerances = {}) const {
        for (const char* number : {"-1", "-2", "-3"}) {
            const std::string trace = HLINPUT_SOURCE_DIR "/tests/data/stock-traces/" + kind + number;
            Replay(client, trace + ".replay", engine);
            std::ostringstream report;
            EXPECT_NO_THROW(CompareFiles(trace + ".csv", scratch_ / "run.csv", tolerances, report))
                << client << ", " << kind << number << ", " << engine << ": " << report.str();
        }
    }

    void ExpectOfDropIns(const std::string& script) const {
        if (dropIns_.empty())
            GTEST_SKIP() << "HLINPUT_SDK_CLIENTS names only stock clients";
        WriteFile(scratch_ / "script", script);
        for (const fs::path& client : dropIns_) {
            for (const char* engine : {"goldsrc", "xash"})
                EXPECT_NO_THROW(Replay(client, scratch_ / "script", engine)) << client << ", " << engine;
        }
    }

    ScratchFolder scratch_;
    std::vector<fs::path> dropIns_;
    std::vector<fs::path> stocks_;
};

TEST_F(SdkClient, GivesTheStockTraces) {
    // Stock loses up to a 65,536th of a turn in each of a trace's frames, which are fewer than 300.
    for (const auto& clients : {stocks_, dropIns_}) {
        for (const fs::path& client : clients)
            ExpectTraces(client, "keys", "goldsrc", {300 * 360.0 / 65536});
    }
}

TEST_F(SdkClient, WithReplaceInputGivesThemUnrounded) {
    const char* path = std::getenv("HLINPUT_SDK_REPLACED_CLIENT");
    if (!path)
        GTEST_SKIP() << "HLINPUT_SDK_REPLACED_CLIENT is not set";
    for (const char* kind : {"keys", "mouse", "pad", "padadvanced"})
        ExpectTraces(fs::absolute(path), kind, "goldsrc");
    ExpectTraces(fs::absolute(path), "mouse", "xash");
}

TEST_F(SdkClient, LosesNoSpeedOnThePlanetsRidges) {
    if (dropIns_.empty())
        GTEST_SKIP() << "HLINPUT_SDK_CLIENTS names only stock clients";
    WriteFile(scratch_ / "script", R"(@planet
        hli_mode wall; hli_gravity "to 0 0 1024"; +forward
        @angles 0 31 0
        @frames 2000 0.016)");
    for (const fs::path& client : dropIns_) {
        Replay(client, scratch_ / "script", "xash");
        const auto rows = Rows();
        ASSERT_EQ(rows.size(), 2000U);
        const std::size_t vx = FindColumn("vx").value();
        for (std::size_t row = 100; row < rows.size(); ++row)
            ASSERT_NEAR(std::hypot(rows[row][vx], rows[row][vx + 1], rows[row][vx + 2]), 320, 0.1) << client << row;
    }
}

TEST_F(SdkClient, AStrafeJumpPassesTheMaximumSpeedBecauseTheModsOwnCodeMoves) {
    WriteFile(scratch_ / "script", R"(@airfield
        +forward
        @frames 100 0.01
        -forward; +jump; +moveleft; cl_yawspeed 200; +left
        @frames 60 0.01)");
    for (const auto& clients : {stocks_, dropIns_}) {
        for (const fs::path& client : clients) {
            Replay(client, scratch_ / "script", "xash");
            const std::vector<double> cells = Rows().back();
            EXPECT_GT(std::hypot(cells.at(FindColumn("vx").value()), cells.at(FindColumn("vy").value())), 330)
                << client;
        }
    }
}

TEST_F(SdkClient, FliesALoop) {
    ExpectOfDropIns(R"(hli_mode flight; cl_pitchspeed 90; +lookup
        @frames 1 0
        @frames 200 0.01
        @expect pitch 0 0.001
        @expect yaw 180 0.001
        @expect roll 180 0.001
        @frames 200 0.01
        @expect pitch 0 0.001
        @expect yaw 0 0.001
        @expect roll 0 0.001)");
}

// By a key, because a client for Xash3D alone reads no mouse under GoldSrc.
TEST_F(SdkClient, KeepsTheDeadPlayersAimAndShowsTheScores) {
    ExpectOfDropIns(R"(@angles 0 45 0
        @frames 1 0.01
        @alive 0
        +left
        @frames 5 0.01
        @expect yaw 45 0.001
        @expect buttons 32896 0)");
}

TEST_F(SdkClient, KeepsItsThirdPersonCamera) {
    ExpectOfDropIns(R"(@course
        @origin -896 0 40
        cam_snapto 1; cam_idealyaw 90; cam_idealdist 64; thirdperson
        @frames 50 0.01
        @expect camx -896 0.1
        @expect camy -64 0.1
        firstperson
        @frames 1 0.01
        @expect camy 0 0.1)");
}

}  // namespace
}  // namespace hli::test
