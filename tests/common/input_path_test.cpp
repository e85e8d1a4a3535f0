// A frame of input, with no client, host or SDL round it.
#include "common/input/input_path.h"

#include <gtest/gtest.h>

#include "common/movement/intent.h"

namespace hli {
namespace {

class InputFrames : public testing::Test {
protected:
    InputFrames() {
        path.settings.Bind(Setting::Mode, &mode_);
        input.seconds = 0.01F;
    }

    void Choose(Mode mode) { mode_ = static_cast<float>(mode); }

    // As an engine does, it hands the angles back in the next frame.
    Command Step(int frames = 1) {
        Command command;
        for (int frame = 0; frame < frames; ++frame) {
            command = path.Step(input);
            input.viewAngles = path.State().engineAngles;
        }
        return command;
    }

    InputPath path;
    FrameInput input;

private:
    float mode_ = 0;
};

TEST_F(InputFrames, TheMouseTurnsByStocksFactors) {
    input.mouseX = -100;
    EXPECT_NEAR(Step().viewAngles[1], 100 * 3 * 0.022, 1e-4);
}

TEST_F(InputFrames, OnlyAHookedServerIsSentAnIntent) {
    Choose(Mode::Flight);
    EXPECT_EQ(Step().impactIndex, 0);
    ServerFacts hooked;
    hooked.hookedModes = kHookedModes;
    input.server = &hooked;
    const Command command = Step();
    EXPECT_EQ(UnpackIntent(command.impactIndex, command.impactPosition.data()).mode, Mode::Flight);
}

TEST_F(InputFrames, ATeleportIsAnInputAndStandsAWalkerUp) {
    Choose(Mode::Wall);
    Step();
    const Vec3 wall = kLeft;
    input.surface = &wall;
    ASSERT_NEAR(std::abs(Step(50).viewAngles[2]), 90, 1e-3);
    input.surface = nullptr;
    input.teleported = true;
    input.viewAngles = {0, 30, 0};
    EXPECT_EQ(Step().viewAngles, (FloatAngles{0, 30, 0}));
}

TEST_F(InputFrames, RolledSwimmingGoesWhereThePlayerSees) {
    Choose(Mode::Flight);
    Step();
    input.viewAngles = {0, 0, 90};
    input.inWater = true;
    input.events.side = 1;
    const Command command = Step();
    EXPECT_NEAR(command.sideMove, 0, 0.01);
    EXPECT_LT(command.upMove, -300);
}

TEST(Wire, AWalkerWhoKeepsTheirHeadingAndABoostTravelWhole) {
    for (const MoveIntent& sent :
         {MoveIntent{Mode::Wall, true, kLeft, kUp, false, true}, MoveIntent{Mode::Flight, true, kUp, kLeft, true}}) {
        int index = 0;
        float position[3];
        PackIntent(sent, index, position);
        const MoveIntent got = UnpackIntent(index, position);
        EXPECT_EQ(std::tie(got.mode, got.surface, got.viewUp, got.boosts, got.keepsHeading),
                  std::tie(sent.mode, sent.surface, sent.viewUp, sent.boosts, sent.keepsHeading));
    }
}

}  // namespace
}  // namespace hli
