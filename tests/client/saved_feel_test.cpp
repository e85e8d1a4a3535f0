// The feel belongs to the engine's config.cfg, whatever the sandbox or an older release has stored.
#include "client/sticks/saved_feel.h"

#include <gmock/gmock.h>

#include "common/settings/feel_table.h"
#include "common/text/numbers.h"
#include "tests/support/scratch_folder.h"
#include "tools/files.h"

namespace hli {
namespace {

// One run of a game or of the sandbox, with as much of an engine as the feel needs.
class FeelRun {
public:
    enum Kind { kGame, kSandbox };

    FeelRun(const test::ScratchFolder& folder, Kind kind, const std::map<std::string, std::string>& config = {})
        : functions_(Functions(folder, kind)), engine_(functions_), files(engine_), feel(engine_, files) {
        feel.Load(files.Load().feel);
        for (const auto& [name, value] : config)
            cvars[name] = value;
        feel.StartFrame();
    }
    float operator[](Setting setting) const { return feel.InForce().at(setting); }
    static std::string Cvar(const char* name) { return cvars.at(name); }
    void Slide(Setting setting, float value) {
        feel.Set({{setting, value}});
        feel.Keep({{setting, value}});
    }

private:
    static inline std::map<std::string, std::string> cvars;
    static inline std::string gameFolder;
    static inline Kind runKind;

    static void Print(const char*, ...) {}
    static abi::EngineFunctions Functions(const test::ScratchFolder& folder, Kind kind) {
        gameFolder = folder.Path().string();
        runKind = kind;
        for (const FeelInfo& one : kFeel)
            cvars[InfoOf(one.id).name] = InfoOf(one.id).defaultText;
        abi::EngineFunctions functions{};
        functions.findCvar = [](const char*) -> abi::Cvar* { return nullptr; };
        functions.getCvarString = [](const char* name) { return cvars.at(name).c_str(); };
        functions.setCvarValue = [](const char* name, float value) { cvars[name] = NumberText(value).String(); };
        functions.getGameDirectory = [] { return gameFolder.c_str(); };
        functions.checkParm = [](const char* parm, const char**) {
            return runKind == kSandbox && std::string_view(parm) == kHostParm ? 1 : 0;
        };
        functions.print = Print;
        return functions;
    }

    abi::EngineFunctions functions_;
    Engine engine_;

public:
    ControlFiles files;
    SavedFeel feel;
};

TEST(SavedFeel, AGameLeavesItToTheEngine) {
    const test::ScratchFolder folder;
    FeelRun game(folder, FeelRun::kGame);
    game.Slide(Setting::Sensitivity, 5);
    EXPECT_EQ(game[Setting::Sensitivity], 5);
    game.feel.Finish();
    EXPECT_TRUE(is_empty(folder.Path()));
}

TEST(SavedFeel, TheSandboxsReachesTheGameOnce) {
    const test::ScratchFolder folder;
    WriteFile(folder / "config.cfg", "bind w +forward\nsensitivity \"2\"\nhli_inertia \"0.25\"\n");
    for (const float before : {2.0F, 5.0F}) {
        FeelRun sandbox(folder, FeelRun::kSandbox);
        EXPECT_EQ(sandbox[Setting::Inertia], 0.25);
        EXPECT_EQ(sandbox[Setting::Sensitivity], before);
        sandbox.Slide(Setting::Sensitivity, 5);
        sandbox.feel.Finish();
    }
    for (const bool crashes : {true, false}) {
        FeelRun game(folder, FeelRun::kGame, {{"sensitivity", "2"}, {"hli_inertia", "1"}});
        EXPECT_EQ(game[Setting::Sensitivity], 5);
        EXPECT_EQ(game[Setting::Inertia], 1);
        if (!crashes)
            game.feel.Finish();
    }
    EXPECT_FALSE(exists(folder / "hlinput-feel.cfg"));
    EXPECT_EQ(FeelRun(folder, FeelRun::kGame, {{"sensitivity", "7"}})[Setting::Sensitivity], 7);
}

TEST(SavedFeel, AModeToStartInReachesTheGameOnce) {
    const test::ScratchFolder folder;
    WriteFile(folder / "hlinput-feel.cfg", "hli_mode wall\n");
    FeelRun(folder, FeelRun::kSandbox).feel.Finish();
    FeelRun game(folder, FeelRun::kGame, {{"hli_mode", "standard"}});
    EXPECT_EQ(FeelRun::Cvar("hli_mode"), "2");
    game.feel.Finish();
    EXPECT_FALSE(exists(folder / "hlinput-feel.cfg"));
}

TEST(SavedFeel, LeavesTheBindingsFileOfVersion2AndNothingIsLost) {
    const test::ScratchFolder folder;
    const std::string stored = ReadFile(HLINPUT_SOURCE_DIR "/tests/data/version-2/hlinput-with-feel.cfg", 1 << 20);
    WriteFile(folder / "hlinput.cfg", stored);
    {
        FeelRun game(folder, FeelRun::kGame, {{"sensitivity", "7"}});
        EXPECT_EQ(game[Setting::Sensitivity], 7) << "the player's own holds";
        EXPECT_EQ(game[Setting::RollSpeed], 200) << "only the file had this";
        game.feel.Finish();
    }
    EXPECT_EQ(ReadFile(folder / "hlinput.cfg", 1 << 20),
              "// hlinput bindings 3\n" + BindingsFile::Parse(stored).bindings.Lines());
    EXPECT_EQ(ReadFile(folder / "hlinput-earlier/1.cfg", 1 << 20), BindingsFile::Parse(stored).Text());
    EXPECT_EQ(FeelRun(folder, FeelRun::kGame)[Setting::RollSpeed], 120);
}

TEST(SavedFeel, TheSandboxKeepsThatOfVersion2) {
    const test::ScratchFolder folder;
    WriteFile(folder / "hlinput.cfg", "// hlinput bindings 2\nsensitivity 5\n");
    for (int run = 0; run < 2; ++run) {
        FeelRun sandbox(folder, FeelRun::kSandbox);
        EXPECT_EQ(sandbox[Setting::Sensitivity], 5);
        sandbox.feel.Finish();
    }
    EXPECT_EQ(ReadFile(folder / "hlinput.cfg", 1 << 20), "// hlinput bindings 3\n");
}

}  // namespace
}  // namespace hli
