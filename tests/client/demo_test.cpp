// A demo gives the client the view's parameters and the commands of the player who was recorded, and nothing else.
#include "tests/support/played.h"

namespace hli::test {
namespace {

struct RecordedFrame {
    abi::RefParams params;
    abi::UserCmd command;

    explicit RecordedFrame(Host& host) : params(host.View()), command(host.LastCommand()) {
        params.punchAngle = {-5, 2, 0};
    }

    abi::RefParams Draw(Host& host, bool isDemo) {
        abi::RefParams drawn = params;
        drawn.command = &command;
        drawn.demoPlayback = isDemo ? 1 : 0;
        host.Client().V_CalcRefdef(&drawn);
        return drawn;
    }
};

TEST(Demo, ShowsWhatThePlayerSawWhateverTheViewerLastDid) {
    const std::string stances[] = {
        "hli_mode standard\n",
        "hli_mode flight; +moveup; +rollright\n@frames 140 0.01\n-moveup; -rollright\n",
        "hli_mode wall\n@angles 0 180 0\n+forward\n@frames 120 0.01\n-forward\n",
    };
    for (const std::string& recorded : stances) {
        for (const std::string& viewers : stances) {
            for (const std::string camera : {"first", "chase"}) {
                SCOPED_TRACE(testing::Message() << recorded << viewers << camera);
                Played played("@course\nhli_cam_lag 0; hli_camera " + camera);
                played.Then(recorded + "@frames 20 0.05");
                RecordedFrame frame(played.TheHost());
                const abi::RefParams live = frame.Draw(played.TheHost(), false);
                played.Then("hli_mode standard\n@course\n@frames 2 0.05\n" + viewers + "@frames 20 0.05");
                // The first frames smooth over the jump to the demo's place.
                for (int settling = 0; settling < 20; ++settling)
                    frame.Draw(played.TheHost(), true);
                const abi::RefParams demo = frame.Draw(played.TheHost(), true);
                EXPECT_LT(glm::distance(LoadVector(demo.viewOrigin.data()), LoadVector(live.viewOrigin.data())), 0.05);
                EXPECT_LT(DegreesBetween(FromAngles(LoadAngles(demo.viewAngles.data())),
                                         FromAngles(LoadAngles(live.viewAngles.data()))),
                          0.05);
            }
        }
    }
}

TEST(Demo, OfRelease12HasItsEyeTiltedOnlyOnce) {
    Played played("@course\nhli_mode wall; hli_player 1 hli_gravity 0 0 1\n@frames 60 0.05");
    RecordedFrame frame(played.TheHost());
    const abi::RefParams live = frame.Draw(played.TheHost(), false);
    frame.params.viewHeight[2] = live.viewOrigin[2] - live.playerOrigin[2];
    ASSERT_LT(frame.params.viewHeight[2], -20);
    played.TheHost().physInfo.Set(kWireKey, "14");
    const abi::RefParams demo = frame.Draw(played.TheHost(), true);
    EXPECT_LT(glm::distance(LoadVector(demo.viewOrigin.data()), LoadVector(live.viewOrigin.data())), 0.05);
}

}  // namespace
}  // namespace hli::test
