// The sandbox's game and its panel's edits, with no window.
#include "tools/play/sandbox.h"

#include <gmock/gmock.h>

#include <sstream>

#include "common/abi/key_names.h"
#include "tests/support/scratch_folder.h"
#include "tools/files.h"
#include "tools/host/sdl_joysticks.h"
#include "tools/replay/virtual_sticks.h"

namespace hli::play {
namespace {

using testing::HasSubstr;

class SandboxGame : public testing::Test {
protected:
    void Frames(int count) {
        for (int frame = 0; frame < count; ++frame) {
            sticks_.Pump();
            sandbox_.Frame(0.01F);
        }
    }
    void Key(const char* name, bool isDown) { sandbox_.KeyEvent(KeyNumberOf(name).value(), isDown); }
    void PlugStick() {
        sticks_.Attach(0, {"Stick", {0x046d, 0xc215}, DeviceKind::Joystick, 4, 12, 1});
        Frames(2);
    }
    void Edit(const std::string& commands) {
        sandbox_.Run(commands);
        Frames(1);
    }

    const abi::UserCmd& Command() { return sandbox_.TheHost().LastCommand(); }
    std::string Saved() const { return ReadFile(folder_ / "hlinput.cfg", 1 << 20); }

    test::ScratchFolder folder_;
    std::ostringstream messages_;
    VirtualSticks sticks_;
    Sandbox sandbox_{{"", folder_.Path().string(), "", ""}, messages_};
};

TEST_F(SandboxGame, SpaceThrustsInFlightAndJumpsOnFootAndNeverSticks) {
    Frames(1);
    Key("space", true);
    Frames(2);
    EXPECT_GT(Command().upMove, 0);
    Key("1", true);
    Frames(1);
    Key("space", false);
    Frames(2);
    EXPECT_EQ(Command().upMove, 0);
    Key("space", true);
    Frames(2);
    EXPECT_EQ(Command().upMove, 0);
    EXPECT_EQ(Command().buttons, Bits(Button::Jump));
}

TEST_F(SandboxGame, AMistakeInTheConsoleIsShownAndTheGameGoesOn) {
    for (const char* mistake : {"hli_mode sideways", "alias a a; a", "flyy", "cycle sensitivity"})
        Edit(mistake);
    EXPECT_THAT(messages_.str(),
                testing::AllOf(HasSubstr("sideways"), HasSubstr("alias"), HasSubstr("flyy"), HasSubstr("cycle takes")));
    Key("w", true);
    Frames(2);
    EXPECT_GT(Command().forwardMove, 0);
}

TEST_F(SandboxGame, AConfigGoesOnAfterABadLineAndCannotRunItselfForEver) {
    WriteFile(folder_ / "a.cfg", "hli_mode fly\nsensitivity 7\n");
    WriteFile(folder_ / "b.cfg", "exec b.cfg\nexec b.cfg\nexec b.cfg\nexec b.cfg\n");
    Edit("exec b.cfg");
    Edit("exec a.cfg");
    EXPECT_THAT(messages_.str(), testing::AllOf(HasSubstr("a.cfg:1: "), HasSubstr("b.cfg:1: ")));
    EXPECT_EQ(sandbox_.TheHost().console.cvars.Find("sensitivity")->value, 7);
}

}  // namespace
}  // namespace hli::play
