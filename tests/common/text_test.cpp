#include <gmock/gmock.h>

#include <cstring>
#include <limits>

#include "common/text/bound_command.h"
#include "common/text/decoder.h"
#include "common/text/numbers.h"
#include "tests/support/random.h"

namespace hli {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;

Words CommandsOf(std::string_view text) {
    Words commands;
    while (!text.empty())
        commands.emplace_back(TakeCommand(text));
    return commands;
}

TEST(ConsoleText, SplitsAtSemicolonsOutsideQuotesAndComments) {
    EXPECT_THAT(CommandsOf("a 1; b \"x;y//z\" // c; d\ne \"open\nf"),
                ElementsAre("a 1", "b \"x;y//z\"", "e \"open", "f"));
    EXPECT_THAT(SplitWords("bind\t\";\"  \"+mlook\"x \"\" \"open end"),
                ElementsAre("bind", ";", "+mlook", "x", "", "open end"));
}

TEST(ConsoleText, ABoundPlusCommandGetsTheKeyAndItsMinus) {
    std::string lines;
    for (const bool isDown : {true, false})
        RunBoundCommand("+jump; impulse 101;; +duck", 32, isDown, [&](const char* line) { lines += line; });
    EXPECT_EQ(lines, "+jump 32\nimpulse 101\n+duck 32\n-jump 32\n-duck 32\n");
}

TEST(Numbers, MustBeWholeWordsAndFinite) {
    EXPECT_EQ(ParseNumber("+2.5"), 2.5);
    EXPECT_EQ(ParseNumber("-.5"), -0.5);
    for (const char* word : {"", "2,5", "2.5x", "nan", "inf", "1e999", "+-1", "0x10"})
        EXPECT_FALSE(ParseNumber(word)) << word;
    EXPECT_FALSE(ParseFloat("1e39"));
    EXPECT_EQ(LeadingFloat("2,5"), 2);
    EXPECT_EQ(LeadingInteger("x"), 0);
}

TEST(Numbers, APlainDecimalOutOfRangeIsTheNearest) {
    const std::string zeros(400, '0');
    EXPECT_EQ(ParseFloat("5" + zeros), std::numeric_limits<float>::max());
    EXPECT_EQ(ParseNumber("-5" + zeros + ".5"), -std::numeric_limits<double>::max());
    EXPECT_EQ(LeadingFloat("+5" + zeros + "x"), std::numeric_limits<float>::max());
    EXPECT_EQ(ParseFloat("0." + zeros + "5"), 0);
    EXPECT_FALSE(ParseFloat("5" + zeros + "x"));
}

TEST(Numbers, AnyFloatReadsBackFromAPlainDecimal) {
    std::mt19937 bits(1);
    for (int sample = 0; sample < 20000; ++sample) {
        const auto pattern = static_cast<std::uint32_t>(bits());
        float value = 0;
        std::memcpy(&value, &pattern, sizeof value);
        if (!std::isfinite(value))
            continue;
        const std::string text = NumberText(value).String();
        ASSERT_EQ(text.find('e'), std::string::npos);
        ASSERT_EQ(ParseFloat(text), value);
    }
}

TEST(TextDecoder, GivesTheSameTextHoweverTheBytesAreCutUp) {
    const std::string clean = "a\n\xc3\xa9\xf0\x9f\x99\x82\n\n";
    for (const std::string& bytes : {clean, "\xef\xbb\xbf" + clean, "a\r\n\xc3\xa9\xf0\x9f\x99\x82\r\r\n"s,
                                     "\xff\xfe"s + "a\0\r\0\n\0\xe9\0\x3d\xd8\x42\xde\n\0\n\0"s,
                                     "\xfe\xff\0a\0\n\0\xe9\xd8\x3d\xde\x42\0\r\0\r"s}) {
        for (std::size_t cut = 3; cut <= bytes.size(); ++cut) {
            TextDecoder decoder;
            std::string text;
            decoder.Decode(bytes.substr(0, cut), text);
            decoder.Decode(bytes.substr(cut), text);
            EXPECT_EQ(text, clean) << cut;
        }
    }
}

TEST(TextDecoder, ReplacesHalfASurrogatePairAndGoesOn) {
    EXPECT_EQ(DecodeText("\xff\xfe\x3d\xd8x\0\x42\xdey\0"s), "\xef\xbf\xbdx\xef\xbf\xbdy");
}

}  // namespace
}  // namespace hli
