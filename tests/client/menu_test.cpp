// The menu, worked as a player does: by what is on the screen.
#include <random>

#include "common/menu/menu_layout.h"
#include "tests/support/allocation_count.h"
#include "tests/support/played.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/screen_text.h"
#include "tests/support/script_text.h"
#include "tools/files.h"
#include "tools/host/sdl_joysticks.h"

namespace hli::test {
namespace {

using testing::HasSubstr;

enum class Hands { Keyboard, Mouse, Gamepad, XashGamepad };

void PrintTo(Hands hands, std::ostream* out) {
    *out << ChoiceName("Keyboard|Mouse|Gamepad|XashGamepad", static_cast<int>(hands));
}

class MenuBy : public testing::TestWithParam<Hands> {
protected:
    MenuBy()
        : played_(Attach(0, kGamepad) + "+mlook\n@course\n@frames 2 0.01",
                  Under(GetParam() == Hands::XashGamepad ? EngineKind::Xash : EngineKind::GoldSrc)) {
        Sees("");
    }

    bool IsPad() const { return GetParam() >= Hands::Gamepad; }
    bool Sees(std::string_view text) { return Shows(played_.TheHost(), text.empty() ? "#" : text); }
    std::string Cvar(const char* name) { return played_.TheHost().console.cvars.Find(name)->string; }

    void Tap(const std::string& key) { played_.Then("@key " + key + " 1\n@key " + key + " 0\n@frames 1 0.01"); }
    void Push(int button) {
        played_.Then(Line("@button 0", button, 1) + "@frames 1 0.01\n" + Line("@button 0", button, 0) +
                     "@frames 1 0.01");
    }
    void Do(const char* key, const char* mouse, int button) {
        IsPad() ? Push(button) : Tap(GetParam() == Hands::Mouse ? mouse : key);
    }
    void Open() {
        if (IsPad())
            played_.Then("@button 0 7 1\n@button 0 8 1\n@frames 1 0.01\n@button 0 7 0\n@button 0 8 0\n@frames 1 0.01");
        else
            Tap("F8");
    }
    void Enter() { Do("ENTER", "MOUSE1", kPadA); }
    void More() { Do("RIGHTARROW", "MOUSE1", kPadUp + 3); }
    void Back() { Do("ESCAPE", "MOUSE2", kPadB); }
    void GoTo(std::string_view label) {
        const auto isChosen = [&] {
            const auto found = FindText(played_.TheHost(), label, &kInk);
            return found && found->y >= menu::kRowsTop + 6;
        };
        for (int row = 0; row < 60 && !isChosen(); ++row)
            Do("DOWNARROW", "MWHEELDOWN", kPadUp + 1);
        ASSERT_TRUE(isChosen()) << label;
    }
    void Choose(std::string_view label) {
        GoTo(label);
        Enter();
    }
    std::string Bound() {
        played_.messages.clear();
        return played_.Then("hli_devices").messages;
    }

    Played played_;
};
INSTANTIATE_TEST_SUITE_P(, MenuBy, testing::Values(Hands::Keyboard, Hands::Mouse, Hands::Gamepad, Hands::XashGamepad),
                         testing::PrintToStringParamName());

TEST_P(MenuBy, ChoosesTheModeTheCameraAndTheCraft) {
    Open();
    for (const char* label : {"Mode", "Camera", "Craft"}) {
        GoTo(label);
        More();
    }
    Choose("Close");
    EXPECT_FALSE(Sees("Profiles"));
    for (const char* name : {"hli_mode", "hli_camera", "hli_own_craft"})
        EXPECT_EQ(Cvar(name), "1") << name;
    EXPECT_EQ(played_["buttons"], 0);
    EXPECT_EQ(played_.TheHost().RulesInForce().Flies(), Craft::Drift);
}

TEST_P(MenuBy, TunesTheFeelAndAnAxisAndLoadsAProfile) {
    Open();
    Choose("Feel...");
    GoTo("Roll rate");
    More();
    EXPECT_EQ(Cvar("hli_rollspeed"), "130");
    Back();
    Choose("Axes...");
    Choose("left stick x...");
    GoTo("Dead zone");
    More();
    More();
    EXPECT_TRUE(Sees("17%"));
    Back();
    EXPECT_THAT(Bound(), HasSubstr("0 deadzone 0.17"));
    Back();
    Choose("Profiles...");
    Choose("Load gamepad");
    EXPECT_THAT(Bound(), HasSubstr("hli_zone \"*gamepad\" 5"));
}

TEST_P(MenuBy, SwitchesOnTheGyroAndTheRumbleWhichIsFeltAtOnce) {
    played_.Then("@axis 0 0 900\n@gyro 0 0 0 0");
    Open();
    Choose("Gamepad and head...");
    Choose("Gyro");
    EXPECT_EQ(Cvar("hli_gyro"), "1");
    GoTo("Rumble");
    More();
    played_.Then("@frames 1 0.01\n@expect rumble 0.0325 0.001");
    Choose("Calibrate the gyro");
    EXPECT_TRUE(Sees("Put the gamepad down"));
}

TEST_P(MenuBy, LearnsAnAxisAndGivesAButtonAJob) {
    Open();
    Choose("Axes...");
    Choose("Sideways");
    played_.Then("@axis 0 2 32767\n@frames 2 0.01\n@axis 0 2 0\n@frames 2 0.01");
    EXPECT_THAT(Bound(), testing::ContainsRegex("hli_axis side [^\n]* 2"));
    Back();
    Choose("Buttons...");
    Choose("Give a job...");
    Choose("To a button or hat...");
    Push(kPadA);
    EXPECT_THAT(Bound(), HasSubstr(" 0 \"+rollleft\""));
    EXPECT_TRUE(Sees("To a key..."));
}

TEST_P(MenuBy, GoesThroughTheSetUp) {
    Open();
    Choose("Set up, step by step");
    Do("ENTER", "MOUSE1", kPadA);
    played_.Then("@axis 0 1 32767\n@frames 1 0.01\n@axis 0 1 -32768\n@frames 1 0.01\n@axis 0 1 0\n@frames 50 0.01");
    EXPECT_TRUE(Sees("Step 3 of"));
    Do("ENTER", "MOUSE1", kPadStart);
    Do("BACKSPACE", "MOUSE2", kPadBack);
    EXPECT_TRUE(Sees("Step 3 of"));
    for (int step = 0; step < 30 && Sees("Step"); ++step)
        Do("ENTER", "MOUSE1", kPadStart);
    EXPECT_THAT(Bound(), testing::ContainsRegex("hli_axis pitch [^\n]* 1 "));
    EXPECT_EQ(Cvar("hli_mode"), "1");
}

TEST_P(MenuBy, LeavesTheSetUpFromItsFirstStep) {
    played_.Then("hli_setup\n@frames 1 0.01");
    EXPECT_TRUE(Sees("Step 1 of"));
    Do("BACKSPACE", "MOUSE2", kPadBack);
    EXPECT_FALSE(Sees("Step 1 of"));
}

void Tap(Played& played, const std::string& keys) {
    for (const std::string& key : SplitWords(keys))
        played.Then("@key " + key + " 1").Then("@key " + key + " 0\n@frames 1 0.01");
}

TEST(Menu, ThePointerTakesTheMouseFromTheViewAndSetsASlider) {
    Played played("+mlook; hli_menu\n@frames 1 0.01 -2000 -2000");
    // From the panel's corner to the seventh row, at 2.5 counts a dot.
    played.Then(Line("@frames 1 0.01", 100, (menu::kRowsTop + 6 * menu::kRowHeight + 5) * 5 / 2));
    Tap(played, "MOUSE1");
    ASSERT_TRUE(Shows(played.TheHost(), "Roll rate"));
    played.Then(Line("@frames 1 0.01", menu::kValueRight * 5 / 2 - 101, -4 * menu::kRowHeight * 5 / 2));
    Tap(played, "MOUSE1");
    EXPECT_EQ(played.TheHost().console.cvars.Find("hli_rollspeed")->value, 360);
    EXPECT_EQ(played.View(), kNoRotation);
}

TEST(Menu, NoKeySticksWhenItOpensOrCloses) {
    Played played("bind UPARROW +forward; bind MOUSE1 +attack\n@key UPARROW 1\n@key MOUSE1 1\n@frames 1 0.01");
    EXPECT_EQ(played["buttons"], Bits(Button::Attack, Button::Forward));
    EXPECT_EQ(played.Then("hli_menu\n@key UPARROW 0\n@key MOUSE1 0\n@frames 1 0.01")["buttons"], 0);
    EXPECT_EQ(played.Then("@key UPARROW 1\n@key MOUSE1 1\n@frames 2 0.01")["buttons"], 0);
    EXPECT_FALSE(Shows(played.TheHost(), "Profiles"));
    EXPECT_EQ(played.Then("@key UPARROW 0\n@key MOUSE1 0\n@key UPARROW 1\n@frames 2 0.01")["buttons"],
              Bits(Button::Forward));
}

TEST(Menu, WithNoStickTheSetUpAsksForKeys) {
    Played played("hli_setup");
    EXPECT_TRUE(Shows(played.TheHost(), "key for: Roll left. It is z now."));
    Tap(played, "q e ENTER MOUSE1 ENTER ENTER ENTER ENTER");
    EXPECT_FALSE(Shows(played.TheHost(), "key"));
    EXPECT_NEAR(played.Then("@key e 1\n@frames 10 0.01")["roll"], 12, 1e-3);
}

TEST(Menu, AnyCommandCanBeTypedForAKey) {
    Played played("hli_menu");
    Tap(played, "DOWNARROW DOWNARROW ENTER UPARROW UPARROW ENTER DOWNARROW ENTER");
    played.Then("@key SHIFT 1\n@key = 1\n@key = 0\n@key SHIFT 0");
    Tap(played, "u s x BACKSPACE e ENTER DOWNARROW DOWNARROW DOWNARROW ENTER k F8");
    EXPECT_EQ(played.Then("@key k 1\n@frames 1 0.01")["buttons"], Bits(Button::Use));
}

TEST(Menu, ItsChangesAreSavedAfterAServerHasUsedUpTheCopies) {
    const ScratchFolder folder;
    const SdlJoysticks sdl(SdlJoysticks::Hardware::Hidden);
    Host host({{}, EngineKind::GoldSrc, {}, folder.Path().string(), [](const std::string&) {}});
    for (int change = 0; change < 205; ++change) {
        host.console.Add("hli_key q +rollleft; hli_key k impulse" + std::to_string(change));
        host.console.Run();
    }
    EXPECT_THAT(ReadFile(folder / "hlinput.cfg", 1 << 20), Not(HasSubstr("impulse204")));
    for (const int key : {kKeyF1 + 7, kKeyUp + 1, kKeyUp + 1, kKeyEnter, kKeyEnter, int{'r'}}) {
        host.KeyEvent(key, true);
        host.KeyEvent(key, false);
    }
    const std::string saved = ReadFile(folder / "hlinput.cfg", 1 << 20);
    EXPECT_THAT(saved, HasSubstr("hli_key \"r\" \"+rollleft\" mode flight"));
    EXPECT_THAT(saved, Not(HasSubstr("\"q\"")));
}

TEST(Menu, TheEngineRemembersTheModeTheCameraAndTheCraft) {
    Played played("hli_own_craft 2\n@course\n@frames 2 0.01");
    played.TheHost().DrawHud(320, 240);
    EXPECT_EQ(played.Then("@frames 1 0.01").TheHost().RulesInForce().Flies(), Craft::Plane);
    played.Then("@active 0\nhli_craft drift\n@active 1");
    CvarTable& cvars = played.TheHost().console.cvars;
    EXPECT_EQ(cvars.Find("hli_own_craft")->value, 1);
    for (const char* name : {"hli_mode", "hli_camera", "hli_own_craft", "hli_hints", "hli_hints_seen"})
        EXPECT_NE(cvars.Find(name)->flags & abi::kCvarArchive, 0) << name;
}

TEST(Menu, SurvivesAnyInputAndShowsEveryPageWithoutAllocating) {
    constexpr std::array kKeys{"UPARROW", "DOWNARROW", "DOWNARROW", "DOWNARROW", "LEFTARROW", "RIGHTARROW", "ENTER",
                               "ENTER",   "MOUSE1",    "ESCAPE",    "MWHEELUP",  "F8",        "j"};
    Played played(Attach(0, kGamepad) + Attach(1, kT16000) + Attach(2, kT16000) +
                  "hli_profile load gamepad; hli_zone Absent 1 0 1 +use\n@frames 1 0.01");
    Host& host = played.TheHost();
    // The host's own list of rectangles has room after this.
    const_cast<Screen&>(host.DrawHud(3840, 2160)).drawn.reserve(100'000);
    std::mt19937 random(7);
    for (int turn = 0; turn < 1500; ++turn) {
        Tap(played, kKeys.at(random() % kKeys.size()));
        if (turn % 100 == 99)
            played.Then("@detach 2\n" + Attach(2, kT16000));
        played.Then(Line("@frames 1 0.01", static_cast<int>(random() % 61) - 30, turn % 9 == 0 ? 40 - turn % 80 : 0));
        const std::size_t before = AllocationCount();
        host.DrawHud(turn % 2 == 0 ? 640 : 3840, turn % 2 == 0 ? 480 : 2160);
        ASSERT_EQ(AllocationCount(), before) << turn;
    }
}

}  // namespace
}  // namespace hli::test
