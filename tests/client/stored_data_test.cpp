// Files that a released hlinput has written.
#include "common/sticks/bindings_file.h"
#include "tests/support/played.h"
#include "tools/files.h"

namespace hli::test {
namespace {

std::string Stored(const std::string& name) { return ReadFile(HLINPUT_SOURCE_DIR "/tests/data/" + name, 1 << 20); }

TEST(StoredData, AVersion1RecordingFromXashReplays) {
    Played played(Stored("version-1/xash.replay"));
    played.Finish();
    EXPECT_EQ(played.rows.size(), 362);
    EXPECT_THAT(played.messages, Not(testing::HasSubstr("warning")));
}

TEST(StoredData, Version1BindingsOpenWhole) {
    const std::string text = Stored("version-1/hlinput.cfg");
    const BindingsFile file = BindingsFile::Parse(text);
    EXPECT_TRUE(file.damage.empty());
    EXPECT_EQ(file.bindings.Lines(), text.substr(text.find('\n') + 1));
}

TEST(StoredData, AVersion2RecordingFromXashReplays) {
    Played played(Stored("version-2/xash.replay"));
    played.Finish();
    EXPECT_EQ(played.rows.size(), 483);
    EXPECT_THAT(played.messages, Not(testing::HasSubstr("warning")));
}

TEST(StoredData, Version2BindingsAndProfilesOpenWhole) {
    for (const bool isProfile : {false, true}) {
        const std::string text = Stored(isProfile ? "version-2/profile.cfg" : "version-2/hlinput.cfg");
        const BindingsFile file = BindingsFile::Parse(text, isProfile);
        EXPECT_TRUE(file.damage.empty());
        EXPECT_EQ(file.otherLines, "");
        EXPECT_EQ(file.Text(), "// hlinput bindings 3" + text.substr(text.find('\n')));
    }
}

TEST(StoredData, AVersion3RecordingFromXashReplaysWithoutTheMod) {
    Played played(Stored("version-3/xash.replay"));
    played.Finish();
    EXPECT_EQ(played.rows.size(), 267);
    EXPECT_THAT(played.messages, Not(testing::HasSubstr("warning")));
}

TEST(StoredData, Version3BindingsAndProfilesOpenWhole) {
    for (const bool isProfile : {false, true}) {
        const std::string text = Stored(isProfile ? "version-3/profile.cfg" : "version-3/hlinput.cfg");
        const BindingsFile file = BindingsFile::Parse(text, isProfile);
        EXPECT_EQ(file.otherLines, "");
        EXPECT_EQ(file.Text(), text);
    }
}

}  // namespace
}  // namespace hli::test
