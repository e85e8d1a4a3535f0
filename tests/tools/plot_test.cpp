#include "tools/plot/plot.h"

#include <gmock/gmock.h>

#include <glm/ext/vector_double2.hpp>
#include <limits>
#include <locale>
#include <sstream>

#include "tests/support/random.h"

namespace hli {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using Line = std::vector<glm::dvec2>;

// The lines of a series, in pixels: y grows downward. A path is drawn twice, from above and then from the side.
std::vector<Line> Drawn(const std::string& svg, const std::string& name, bool second = false) {
    const std::string opening = "class=\"" + name + "\" d=\"";
    const std::size_t start = (second ? svg.rfind(opening) : svg.find(opening)) + opening.size();
    std::istringstream data(svg.substr(start, svg.find('"', start) - start));
    std::vector<Line> lines;
    glm::dvec2 point{};
    for (char command = 0, comma = 0; data >> command >> point.x;) {
        if (command == 'M')
            lines.emplace_back();
        if (command != 'h' && data >> comma >> point.y)
            lines.back().push_back(point);
    }
    return lines;
}

void ExpectWhole(const std::string& svg) {
    EXPECT_THAT(
        svg, AllOf(testing::StartsWith("<svg "), EndsWith("</svg>\n"), HasSubstr("Angles"), HasSubstr("Moves"),
                   HasSubstr("From above"), HasSubstr("From the side"), Not(HasSubstr("nan")), Not(HasSubstr("inf"))));
}

Plot Tumble(int frames) {
    test::Random random(7);
    Plot plot;
    for (int frame = 1; frame <= frames; ++frame)
        plot.Add({frame * 0.01, random.Attitude(), {random.Between(-2000, 2000), random.Between(-400, 400), 0}, {}});
    return plot;
}

TEST(Track, KeepsTheEndsAndEveryPeakOfManyPointsInBoundedSpace) {
    constexpr int kPoints = 100000, kPeakEvery = 9973;
    test::Random random(1);
    Track track;
    for (int i = 0; i < kPoints; ++i) {
        const double peak = i % 2 == 0 ? 100 : -100;
        track.Add(i * 0.001, {i, i % kPeakEvery == 500 ? peak : random.Between(-1, 1), random.Between(-1, 1)}, true);
    }
    const std::vector<Track::Stroke> strokes = track.Strokes();
    ASSERT_EQ(strokes.size(), 1U);
    const Track::Stroke& kept = strokes.front();
    EXPECT_LE(kept.size(), 8 * Track::kSlices);
    EXPECT_EQ(kept.front().x, 0);
    EXPECT_EQ(kept.back().x, kPoints - 1);
    EXPECT_TRUE(std::is_sorted(kept.begin(), kept.end(), [](const Vec3& a, const Vec3& b) { return a.x < b.x; }));
    EXPECT_EQ(std::count_if(kept.begin(), kept.end(), [](const Vec3& p) { return std::abs(p.y) == 100; }), 10);
}

TEST(Plot, DrawsNoSampleAndOne) {
    Plot plot;
    ExpectWhole(plot.Svg());
    EXPECT_THAT(plot.Svg(), AllOf(HasSubstr("0 frames in 0 s"), Not(HasSubstr("class="))));
    plot.Add({0, {10, 20, 30}, {}, Vec3{1, 2, 3}});
    ExpectWhole(plot.Svg());
    for (const char* name : {"pitch", "yaw", "roll", "forward", "side", "up", "path", "start", "end"})
        EXPECT_THAT(Drawn(plot.Svg(), name), testing::ElementsAre(testing::SizeIs(1))) << name;
}

TEST(Plot, BreaksALineAtEachWrapButNotWhereYawPassesZero) {
    Plot plot;
    for (int degrees = 0; degrees < 720; degrees += 7)
        plot.Add({degrees * 0.01, {0, std::fmod(degrees, 360), 0}, {}, {}});
    const std::vector<Line> lines = Drawn(plot.Svg(), "yaw");
    EXPECT_EQ(lines.size(), 3U);
    for (const Line& line : lines)
        EXPECT_TRUE(std::is_sorted(line.begin(), line.end(), [](auto a, auto b) { return a.y > b.y; }));
}

TEST(Plot, DrawsNoLineAcrossAWrapThatDecimationHides) {
    test::Random random(2);
    Plot plot;
    for (int frame = 0; frame < 30000; ++frame)
        plot.Add({frame * 0.01, {0, 0, 180 + random.Between(-2, 2)}, {}, {}});
    for (const Line& line : Drawn(plot.Svg(), "roll")) {
        for (const glm::dvec2& point : line)
            ASSERT_NEAR(point.y, line.front().y, 2);
    }
}

TEST(Plot, ReckonsStockNoclipWhichIgnoresRoll) {
    Plot plot;
    plot.Add({1, {0, 0, 0}, {200, 0, 0}, {}});    // 200 along x
    plot.Add({2, {0, 0, 180}, {0, 100, 0}, {}});  // 100 to the right
    plot.Add({4, {45, 0, 90}, {0, 0, 25}, {}});   // 50 up
    plot.Add({5, {-90, 30, 0}, {50, 0, 0}, {}});  // 50 up
    const std::string svg = plot.Svg();
    EXPECT_THAT(svg, HasSubstr("dead-reckoned"));

    const Line above = Drawn(svg, "path").at(0), side = Drawn(svg, "path", true).at(0);
    ASSERT_EQ(above.size(), 3U);
    ASSERT_EQ(side.size(), 4U);
    const auto expectAt = [](const Line& line, std::size_t index, const glm::dvec2& units) {
        const double pixelsAUnit = (line[1].x - line[0].x) / 200;
        EXPECT_LT(glm::distance((line[index] - line[0]) / pixelsAUnit, units), 0.2) << index;
    };
    expectAt(above, 2, {200, 100});
    expectAt(side, 2, {200, -50});
    expectAt(side, 3, {200, -100});
}

TEST(Plot, PrefersPositionsAndDrawsNoLineAlongATeleport) {
    Plot plot;
    plot.Add({0.01, {}, {400, 0, 0}, {}});
    for (int frame = 2; frame < 20; ++frame)
        plot.Add({frame * 0.01, {}, {}, Vec3{frame < 10 ? 0 : 500, frame * 4, 0}});
    EXPECT_THAT(plot.Svg(), Not(HasSubstr("dead-reckoned")));
    EXPECT_EQ(Drawn(plot.Svg(), "path").size(), 2U);
}

TEST(Plot, SurvivesWildSamples) {
    Plot plot;
    plot.Add({std::numeric_limits<double>::quiet_NaN(), {}, {}, {}});
    plot.Add({1, {}, {std::numeric_limits<double>::infinity(), 0, 0}, {}});
    plot.Add({1e12, {1e12, -1e12, 0}, {1e12, 1e12, 1e12}, {}});
    plot.Add({-5, {}, {1e12, 1e12, 1e12}, {}});
    ExpectWhole(plot.Svg());
    EXPECT_THAT(plot.Svg(), HasSubstr("4 frames in 1000000000000 s; 2 left out"));
}

TEST(Plot, DoesNotGrowWithTheFrames) {
    // Sixteen times the frames fill the same number of slices.
    EXPECT_LT(Tumble(160000).Svg().size(), Tumble(10000).Svg().size() * 3 / 2);
}

TEST(Plot, GivesTheSameBytesWhateverTheLocale) {
    struct German : std::numpunct<char> {
        char do_decimal_point() const override { return ','; }
        char do_thousands_sep() const override { return '.'; }
        std::string do_grouping() const override { return "\3"; }
    };
    const std::string plain = Tumble(2000).Svg();
    const std::locale before = std::locale::global(std::locale(std::locale::classic(), new German));
    const std::string german = Tumble(2000).Svg();
    std::locale::global(before);
    EXPECT_TRUE(german == plain);
}

}  // namespace
}  // namespace hli
