#include "tools/compare/compare.h"

#include <gmock/gmock.h>

#include <sstream>

#include "tests/support/scratch_folder.h"
#include "tools/errors.h"
#include "tools/files.h"

namespace hli {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;
using testing::ThrowsMessage;

std::string Csv(const std::string& rows, const std::string& moreColumns = "") {
    return "frame,pitch,yaw,roll,forwardmove,sidemove,upmove,buttons,impulse" + moreColumns + "\n" + rows;
}

std::string Clean() {
    return Csv(
        "1,-10.2500,359.5000,0.0000,400.000,0.000,0.000,8,0\n2,1.5000,2.0000,3.0000,0.000,-1200.500,0.000,0,101\n");
}

// The exit status, a space, and all that is printed.
std::string Compare(const std::string& a, const std::string& b, const Tolerances& tolerances = {},
                    const std::vector<std::string>& columns = {}) {
    std::istringstream streamA(a), streamB(b);
    std::ostringstream report;
    try {
        CompareRuns({streamA, "a.csv"}, {streamB, "b.csv"}, tolerances, report, columns);
        return "0 " + report.str();
    } catch (const Mismatch& mismatch) {
        return "1 " + report.str() + mismatch.what();
    } catch (const Failure& failure) {
        return "2 " + report.str() + failure.what();
    }
}

std::string Replaced(std::string text, const std::string& from, const std::string& to) {
    for (std::size_t at = text.find(from); at != text.npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

std::string Utf16(const std::string& ascii, bool bigEndian) {
    std::string bytes;
    for (const char c : ascii)
        bytes += bigEndian ? std::string{0, c} : std::string{c, 0};
    return bytes;
}

TEST(Compare, TakesOtherAnglesForTheSameOrientationAsEqual) {
    EXPECT_EQ(Compare(Csv("1,0,360,180,0,0,0,0,0\n2,90,30,0,0,0,0,0,0\n3,120,0,0,0,0,0,0,0\n"),
                      Csv("1,0,0,-180,0,0,0,0,0\n2,90,70,40,0,0,0,0,0\n3,60,180,180,0,0,0,0,0\n"), {0, 0, 0}),
              "0 all 3 frames match; the orientations are at most 0 degrees apart\n");
}

TEST(Compare, NamesTheFirstDifferenceAndTheWorstOfEachColumn) {
    EXPECT_EQ(Compare(Csv("1,0,0,0,0,0,0,0,0\n2,0,0,0,10,0,0,0,0\n3,0,359,0,10,0,0,1,0\n4,0,0,0,10,0,0,0,0\n"),
                      Csv("1,0,0,0,0,0,0,0,0\n2,0,0,0,11,0,0,0,0\n3,0,2,0,15,0,0,3,0\n4,0,1,0,12,0,0,0,0\n")),
              "1 first difference: frame 2: forwardmove is 10 against 11, 1 apart (tolerance 0.01)\n"
              "worst difference: frame 3: orientation (pitch yaw roll) is 0 359 0 against 0 2 0, 3 degrees apart "
              "(tolerance 0.01)\n"
              "worst difference: frame 3: forwardmove is 10 against 15, 5 apart (tolerance 0.01)\n"
              "worst difference: frame 3: buttons is 1 against 3\n"
              "a.csv and b.csv differ in 3 of 4 frames");
}

TEST(Compare, HoldsEveryColumnToItsOwnTolerance) {
    const auto run = [](int changed, const std::string& value) {
        std::string row = "1";
        for (int column = 0; column < 17; ++column)
            row += "," + (column == changed ? value : "1");
        return Csv(row, ",x,y,z,upx,upy,upz,camx,camy,camz");
    };
    const std::string base = run(0, "1");
    for (int column = 0; column < 17; ++column) {
        SCOPED_TRACE(column);
        if (column == 6 || column == 7) {
            EXPECT_THAT(Compare(base, run(column, "2"), {9, 9, 9}), StartsWith("1 "));
            continue;
        }
        EXPECT_THAT(Compare(base, run(column, "1.01")), StartsWith("0 "));
        EXPECT_THAT(Compare(base, run(column, "1.0101")), StartsWith("1 "));
        const Tolerances onlyItsOwn{column < 3 ? 1.0 : 0, column >= 3 && column < 6 ? 1.0 : 0, column > 7 ? 1.0 : 0};
        EXPECT_THAT(Compare(base, run(column, "2"), onlyItsOwn), StartsWith("0 "));
    }
}

TEST(Compare, MissingFramesAreAMismatch) {
    const std::string one = "1,0,0,0,0,0,0,0,0\n", two = "2,0,0,0,0,0,0,0,0\n", three = "3,0,0,0,0,0,0,0,0\n";
    EXPECT_EQ(Compare(Csv(one), Csv(one + two + three)),
              "1 first difference: frame 2: only in b.csv\ndifferent lengths: 1 frames against 3\n"
              "a.csv and b.csv differ in 2 of 3 frames");
    EXPECT_THAT(Compare(Csv(one + two + three), Csv(one + three)),
                AllOf(HasSubstr("frame 2: only in a.csv"), HasSubstr("in 1 of 3")));
    EXPECT_THAT(Compare(Csv(one), Csv("")), StartsWith("1 "));
}

TEST(Compare, ReadsColumnsByName) {
    EXPECT_THAT(Compare(Csv("1,2,3,4,5,6,7,8,9\n"),
                        "note,impulse,buttons,upmove,sidemove,forwardmove,roll,yaw,pitch,frame,more\n"
                        "\"# a, \"\"b\"\"\",9,8,7,6,5,4,3,2,1\n"),
                StartsWith("0 all 1 frames match"));
}

TEST(Compare, AColumnThatOneRunLacksFailsUnlessTheColumnsAreNamed) {
    const std::string plain = Csv("1,2,3,4,5,6,7,8,9\n"), mapped = Csv("1,2,3,4,5,6,7,8,0,1,oops\n", ",x,y");
    const std::string advice =
        " lacks columns that the other run has: x,y\nTo compare only what both have, add: "
        "--columns pitch,yaw,roll,forwardmove,sidemove,upmove,buttons,impulse";
    EXPECT_EQ(Compare(plain, mapped), "2 a.csv" + advice);
    EXPECT_EQ(Compare(mapped, plain), "2 b.csv" + advice);

    EXPECT_EQ(Compare(plain, mapped, {}, {"Yaw, buttons", "frame,upmove"}),
              "0 all 1 frames match in yaw,buttons,upmove\n");
    EXPECT_THAT(Compare(plain, mapped, {}, {"impulse"}), StartsWith("1 first difference: frame 1: impulse is 9"));
    EXPECT_THAT(Compare(plain, "frame,yaw\n1,3\n", {}, {"yaw"}), StartsWith("0 "));
    EXPECT_EQ(Compare(plain, mapped, {}, {"x"}), "2 a.csv:1: the header has no \"x\" column");
    EXPECT_THAT(Compare(plain, plain, {}, {"jaw"}), StartsWith("2 --columns cannot name \"jaw\""));
    for (const char* nothing : {"", ",", "frame"})
        EXPECT_THAT(Compare(plain, plain, {}, {nothing}), StartsWith("2 --columns names nothing"));
}

TEST(Compare, EveryAngleCountsWhicheverOthersAreThere) {
    const std::string names[] = {"campitch", "camyaw", "camroll"};
    for (unsigned present = 1; present < 8; ++present) {
        const auto run = [&](unsigned turned, int degrees) {
            std::string header, row = "1,0,0,0,0,0,0,0,0";
            for (unsigned angle = 0; angle < 3; ++angle) {
                if ((present >> angle & 1) != 0) {
                    header += ',' + names[angle];
                    row += ',' + std::to_string(10 + (angle == turned ? degrees : 0));
                }
            }
            return Csv(row, header);
        };
        for (unsigned angle = 0; angle < 3; ++angle) {
            SCOPED_TRACE(run(angle, 90));
            EXPECT_THAT(Compare(run(0, 0), run(angle, 360)), StartsWith("0 "));
            EXPECT_THAT(Compare(run(0, 0), run(angle, 90)), HasSubstr((present >> angle & 1) != 0 ? ", 90 " : "0 all"));
        }
    }
}

TEST(Compare, ReadsFilesAsPeopleAndSpreadsheetsSaveThem) {
    const std::string clean = Clean();
    for (const std::string& saved : {
             Replaced(clean, "\n", "\r\n"),
             Replaced(clean, "\n", "\r"),
             Replaced(clean, "\n", ",,\n\n,,,\n"),
             Replaced(clean, ",", " , "),
             Replaced(clean, ",", "\t"),
             Replaced(Replaced(clean, ",", ";"), ".", ","),
             Replaced(clean, "-", "\xe2\x88\x92"),
             Replaced(clean, "400.000", "+4E+02"),
             Replaced(clean, "frame,pitch", "\"Frame\",PITCH"),
             Replaced(clean, "\n2,", "\n" + Csv("# more\n2,")),
             clean.substr(0, clean.size() - 1),
             "sep=,\nCaf\xe9 run\n\n" + clean,
             "Run,frame,by frame\nframe,pitch\n" + clean,
             "\"A title,\nin two lines\",,\n" + clean,
             Replaced(clean, ",8,0\n", ",8,0,a note\n"),
             Replaced(clean, ",8,0\n", ",8,0,\"a \"\"note\"\",\n\n3,0,0,0,0,0,0,0,0\nand more\"\n"),
             Replaced(Replaced(clean, "impulse", "impulse,,"), ",8,0\n", ",8,0,12.5,C:\\new\\\n"),
             Replaced(clean, "impulse", "impulse,\"my\nnotes\""),
             Replaced(clean, "\n", ",5\" stick\n"),
             "\xef\xbb\xbf" + clean,
             "\xff\xfe" + Utf16(clean, false),
             "\xfe\xff" + Utf16(clean, true),
         })
        EXPECT_THAT(Compare(clean, saved, {0, 0, 0}), StartsWith("0 all 2 frames match")) << saved;
}

TEST(Compare, NamesTheLineAndTheCauseOfBadInput) {
    const std::string clean = Clean();
    const std::pair<std::string, std::string> cases[] = {
        {"", "b.csv: has no header line"},
        {Replaced(clean, "roll", "bank"), "b.csv:1: the header has no \"roll\" column"},
        {Csv("", ",yaw"), "b.csv:1: there are two columns named \"yaw\""},
        {Replaced(clean, "1.5000", "nan"), "b.csv:3: pitch is \"nan\", which is not a plain, finite number"},
        {Replaced(clean, "1.5000", "1e999"), "b.csv:3: pitch is \"1e999\""},
        {Replaced(clean, "1.5000", "1.5 deg"), "b.csv:3: pitch is \"1.5 deg\""},
        {Replaced(clean, "1.5000", "1,5"), "b.csv:3: the row has 10 cells, and the header 9"},
        {Replaced(clean, ",0,101\n", ""), "b.csv:3: the row has no value for buttons"},
        {Replaced(clean, ",8,", ",4.096,"), "b.csv:2: buttons is \"4.096\", which is not a whole number"},
        {Replaced(clean, "-1200.500", "\"-1,200.5\""), "b.csv:3: sidemove is \"-1,200.5\", which has a thousands"},
        {Replaced(clean, "-1200.500", "\"-1,200\""), "b.csv:3: sidemove is \"-1,200\", which has a thousands"},
        {Csv("1,0,0,0,\"1,200\",0,0,0,0"), "b.csv:2: forwardmove is \"1,200\", which has a comma that could"},
        {Replaced(clean, "\n2,", "\n#REF!,"), "b.csv:3: frame is \"#REF!\""},
        {Replaced(Replaced(clean, "impulse", "impulse,note"), "\n2,", "\n#REF!,"), "b.csv:3: frame is \"#REF!\""},
        {Replaced(clean, ",8,0\n", ",8,0,\"a note\n"), "b.csv:2: a quote is opened and not closed"},
        {Replaced(clean, "\n2,", "\n1,"), "b.csv:3: frame 1 comes after frame 1"},
        {std::string("PK\3\4\0\0", 6), "b.csv:1: this is not text"},
        {"\xff\xfe" + Utf16(clean, false) + "x", "b.csv:4: the file ends in the middle"},
        {Utf16(clean, false), "b.csv:1: this is not text in UTF-8, or in UTF-16 with a byte-order mark"},
        {std::string(100000, 'x'), "b.csv:1: the line is longer than 65536 bytes"},
    };
    for (const auto& [text, message] : cases)
        EXPECT_THAT(Compare(clean, text), StartsWith("2 " + message));
}

TEST(Compare, TwoEmptyRunsAreNoMatch) {
    EXPECT_EQ(Compare(Csv(""), Csv("")), "2 a.csv and b.csv have no frames, so there is nothing to compare");
    EXPECT_THAT(Compare(Clean(), Csv("")), StartsWith("1 first difference: frame 1: only in a.csv"));
}

TEST(Compare, RefusesAToleranceThatMeansNothing) {
    for (const double tolerance : {-1.0, std::numeric_limits<double>::quiet_NaN()})
        EXPECT_THAT(Compare(Clean(), Clean(), {0, tolerance, 0}), StartsWith("2 a tolerance must be"));
}

TEST(Compare, ReadsFilesLongerThanItsBufferAndNamesOneThatIsMissing) {
    std::string rows;
    for (int frame = 1; frame <= 5000; ++frame)
        rows += std::to_string(frame) + ",1,2,3,4,5,6,7,8\r\n";
    const test::ScratchFolder folder;
    const std::string path = (folder / "run.csv").string();
    WriteFile(path, Csv(rows));

    std::ostringstream report;
    CompareFiles(path, path, {}, report);
    EXPECT_THAT(report.str(), StartsWith("all 5000 frames match"));
    EXPECT_THAT([&] { CompareFiles(path, path + "x", {}, report); },
                ThrowsMessage<Failure>(HasSubstr("run.csvx: cannot be read")));
}

}  // namespace
}  // namespace hli
