#include <gmock/gmock.h>

#include <map>

#include "common/sticks/bindings_file.h"
#include "tests/support/random.h"

namespace hli {
namespace {

using testing::HasSubstr;

TEST(BindingsFile, ACommentAfterACommandNeverBecomesTheVersion) {
    const BindingsFile file = BindingsFile::Parse("hli_axis roll stick 0 // hlinput bindings 9\n");
    const BindingsFile saved = BindingsFile::Parse(file.Text());
    EXPECT_EQ(saved.newerVersion, "");
    EXPECT_EQ(saved.bindings.Lines(), "hli_axis roll \"stick\" 0\n");
    EXPECT_EQ(saved.otherLines, "// // hlinput bindings 9\n");
}

TEST(Bindings, AreWrittenAsTheyAreRead) {
    const std::string lines =
        "hli_axis roll \"046d:c215\" 0\n"
        "hli_axis pitch \"Big Stick#2\" 63 invert deadzone 0.1 curve 1.5 scale -0.25\n"
        "hli_button \"x\" 255 \"+attack; say http://a\"\n"
        "hli_hat \"x\" 7 left \"\"\n";
    const BindingsFile file = BindingsFile::Parse(lines);
    EXPECT_TRUE(file.damage.empty());
    EXPECT_EQ(file.Text(), "// hlinput bindings 3\n" + lines);
}

TEST(Bindings, TakeTheWordsThatTheEnginesMakeOfAnUnquotedId) {
    Bindings bindings;
    EXPECT_EQ(bindings.Bind({"HLI_AXIS", "Roll", "046d", ":", "c215", "#2", "0"}), "");
    EXPECT_EQ(bindings.Lines(), "hli_axis roll \"046d:c215#2\" 0\n");
}

TEST(Bindings, AWrongOneNamesTheCauseAndChangesNothing) {
    for (const auto& [line, cause] :
         std::map<std::string, std::string>{{"hli_axis", "ACTION is missing"},
                                            {"hli_axis spin x 0", "ACTION cannot be \"spin\""},
                                            {"hli_axis roll \"\" 0", "DEVICE cannot be"},
                                            {"hli_axis roll x#0 0", "DEVICE cannot be"},
                                            {"hli_axis roll x -1", "AXIS cannot be \"-1\""},
                                            {"hli_axis roll x 0 deadzone 1", "deadzone cannot be \"1\""},
                                            {"hli_axis roll x 0 curve 0", "curve cannot be \"0\""},
                                            {"hli_axis roll x 0 scale", "scale's number is missing"},
                                            {"hli_axis roll x 0 scale 0,5", "scale cannot be \"0,5\""},
                                            {"hli_axis roll x 0 inverted", "an option cannot be \"inverted\""},
                                            {"hli_button x 256 +use", "BUTTON cannot be \"256\""},
                                            {"hli_button x 0 impulse 101", "\"101\" is one word too many"},
                                            {"hli_button x 0 " + std::string(201, 'a'), "longer than 200"},
                                            {"hli_hat x 0 north +use", "direction cannot be \"north\""}}) {
        Bindings bindings;
        EXPECT_THAT(bindings.Bind(SplitWords(line)), HasSubstr(cause)) << line;
        EXPECT_EQ(bindings.Lines(), "");
    }
    EXPECT_THAT(Bindings().Bind({"hli_button", "x", "0", "a\"\nquit"}), HasSubstr("cannot hold a quote"));
}

TEST(Bindings, UnbindRemovesWhatItNames) {
    const auto leftAfter = [](const std::string& command) {
        Bindings bindings = BindingsFile::Parse(
                                "hli_axis roll a 0; hli_axis yaw a 1; hli_axis roll b 0\n"
                                "hli_button a 1 +use; hli_hat a 1 up +use")
                                .bindings;
        EXPECT_EQ(bindings.Unbind(SplitWords(command), DeviceSet()), "");
        return std::pair<int, int>(bindings.axes.size(), bindings.presses.size());
    };
    EXPECT_EQ(leftAfter("hli_unbind all"), std::pair(0, 0));
    EXPECT_EQ(leftAfter("hli_unbind roll"), std::pair(1, 2));
    EXPECT_EQ(leftAfter("hli_unbind roll A"), std::pair(2, 2));
    EXPECT_EQ(leftAfter("hli_unbind a"), std::pair(1, 0));
    EXPECT_EQ(leftAfter("hli_unbind a button 1"), std::pair(3, 1));
    EXPECT_EQ(leftAfter("hli_unbind a axis 1"), std::pair(2, 2));
}

TEST(BindingsFile, KeepsCommentsAndDamagedLines) {
    const BindingsFile file = BindingsFile::Parse(
        "// hlinput bindings 1\r\n// mine\r\nhli_axis roll a 0 // the big one\r\nhli_axis rol a 1\r\nquit\r\nhli_axis "
        "yaw a 2");
    ASSERT_EQ(file.damage.size(), 2U);
    EXPECT_EQ(file.damage[0].line, 4);
    EXPECT_EQ(file.Text(),
              "// hlinput bindings 3\n// mine\n// the big one\nhli_axis rol a 1\nquit\n"
              "hli_axis roll \"a\" 0\nhli_axis yaw \"a\" 2\n");
    EXPECT_EQ(BindingsFile::Parse(file.Text()).Text(), file.Text());
}

TEST(DeviceSet, ADeviceKeepsItsNumberWhateverItsTwinsDo) {
    test::Random random(1);
    const auto devices = std::make_unique<DeviceSet>();
    std::map<int, int> slotByNumber;
    for (int step = 0; step < 400; ++step) {
        const int number = 1 + random.Below(4);
        if (slotByNumber.count(number) != 0) {
            devices->Unplug(slotByNumber[number]);
            slotByNumber.erase(number);
        } else {
            int lowestFree = 1;
            while (slotByNumber.count(lowestFree) != 0)
                ++lowestFree;
            slotByNumber[lowestFree] = devices->Plug({random.OneIn(2) ? "Left Stick" : "Right Stick", {}}, {});
        }
        for (int n = 1; n <= 5; ++n)
            ASSERT_EQ(devices->Find({"stick", n}), slotByNumber.count(n) != 0 ? slotByNumber[n] : DeviceSet::kNone)
                << step;
    }
}

TEST(BindingsFile, ReadsLinesThatWerePastedWithNoBreakSpaces) {
    const BindingsFile file =
        BindingsFile::Parse("\u00a0\nhli_axis\u00a0roll\u00a0\"My\u00a0stick\"\u00a03\u00a0// mine\n");
    EXPECT_EQ(file.Text(), "// hlinput bindings 3\n// mine\nhli_axis roll \"My\u00a0stick\" 3\n");
}

}  // namespace
}  // namespace hli
