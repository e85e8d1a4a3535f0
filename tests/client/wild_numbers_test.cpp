// Numbers that no script can say, but an engine or a server can.
#include <limits>

#include "tests/support/played.h"
#include "tests/support/scratch_folder.h"
#include "tools/files.h"

namespace hli::test {
namespace {

using FloatLimits = std::numeric_limits<float>;
constexpr float kWildNumbers[] = {FloatLimits::quiet_NaN(),
                                  FloatLimits::infinity(),
                                  -FloatLimits::infinity(),
                                  FloatLimits::max(),
                                  FloatLimits::lowest(),
                                  FloatLimits::denorm_min(),
                                  -1};

TEST(WildNumbers, LeaveARecordingThatReplays) {
    for (const std::string mode : {"standard", "flight", "wall"}) {
        const ScratchFolder folder;
        HostOptions options = Under(EngineKind::Xash);
        options.modFolder = folder.Path().string();
        std::size_t frames = 0;
        {
            Played played("+mlook; +forward; +left; hli_record wild; hli_mode " + mode, options);
            Host& host = played.TheHost();
            for (const float wild : kWildNumbers) {
                for (float* number : {&host.game.maxSpeed, host.game.viewAngles.data(), &host.game.viewAngles[1],
                                      &host.game.viewAngles[2]}) {
                    *number = wild;
                    host.Frame(0.01F);
                }
                host.AddEngineEvents({wild, wild, wild, wild});
                host.Frame(0.01F);
                host.Frame(wild);
                frames += 6;
            }
            played.Then("hli_stop");
        }
        Played again(ReadFile(folder / "wild.replay", 1 << 20));
        again.Finish();
        EXPECT_EQ(again.rows.size(), frames) << mode;
    }
}

TEST(WildNumbers, LeaveThePictureAfterTheirOwnFrame) {
    for (const std::string setUp : {"hli_mode wall", "hli_mode flight", "hli_mode wall; hli_camera chase"}) {
        Played played("@course\n" + setUp + "\n@frames 40 0.05");
        Host& host = played.TheHost();
        const abi::RefParams sane = host.View();
        abi::RefParams params{};
        for (float* number :
             {params.playerOrigin.data(), &params.playerOrigin[2], params.playerVelocity.data(), &params.viewHeight[2],
              params.aimAngles.data(), &params.aimAngles[2], &params.frameTime}) {
            for (const float wild : kWildNumbers) {
                params = sane;
                *number = wild;
                host.Client().V_CalcRefdef(&params);
                host.DrawHud(640, 480);
                for (int frame = 0; frame < 40; ++frame) {
                    params = sane;
                    host.Client().V_CalcRefdef(&params);
                }
                ASSERT_LT(glm::distance(LoadVector(params.viewOrigin.data()), LoadVector(sane.viewOrigin.data())), 0.01)
                    << setUp << ", " << wild;
            }
        }
    }
}

}  // namespace
}  // namespace hli::test
