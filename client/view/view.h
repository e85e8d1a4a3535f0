// What happens after the mod's V_CalcRefdef: its upright view is put on the player's own axes, or a camera takes over.
#pragma once

#include "client/core/engine.h"
#include "client/view/bodies.h"
#include "client/view/demo_look.h"
#include "common/input/input_path.h"
#include "common/movement/step_smoother.h"
#include "common/view/camera.h"
#include "common/view/own_axes.h"

namespace hli {

class View {
public:
    explicit View(const Engine& engine) : engine_(engine) {}

    // The slip is how far prediction has moved a ship at once since the last frame.
    void Fix(abi::RefParams& params, const InputPath& path, bool isModThirdPerson, const Vec3& slip);

    // If the picture is from where the mod takes a posed player's eye to be, it becomes that player's view.
    void Spectate(abi::RefParams& params, Bodies& bodies);
    // Whether the server's movement hook is tilting the eye. It sends us the upright one.
    void SetHooked(bool isHooked) { isHooked_ = isHooked; }

    // That of the player whom the picture is of: in a demo, the one who was recorded.
    const Look& ShownLook(const InputPath& path) const { return demo_ ? demo_->look : path.State().look; }

    // What the mod's own sums lack for a shot. Nothing while they are right, as they are upright.
    struct Aim {
        Angles angles;
        Vec3 missingOffset;
    };
    const std::optional<Aim>& OwnAim() const { return ownAim_; }

    // Nothing until Fix has run.
    const std::optional<Vec3>& Eye() const { return eye_; }
    double Speed() const { return speed_; }
    // The picture is the living player's own.
    bool IsPlayers() const { return isPlayers_; }

private:
    Vec3 PlaceEye(const abi::RefParams& params, const Look& look);
    void FixFirstPerson(abi::RefParams& params, const Vec3& modsEye, const Vec3& ownUp, double sag);
    Angles ViewWithAimsRoll(const abi::RefParams& params);
    void FixThirdPerson(abi::RefParams& params, const Vec3& modsEye) const;
    void PlaceCamera(abi::RefParams& params, const InputPath& path, double sag);

    const Engine& engine_;
    std::optional<Vec3> eye_;
    std::optional<Aim> ownAim_;
    std::optional<DemoLook> demo_;
    bool isHooked_ = false;
    bool isPlayers_ = true;
    double speed_ = 0;
    std::optional<bool> modOverwritesRoll_;
    StairSag stairSag_;
    StepSmoother steps_;
    JumpSmoother jumps_;
    std::optional<Vec3> eyeOffset_;  // in the last frame
    bool hasCraftsEye_ = false;
    bool smoothsSteps_ = false;  // in the place of the mod
    Camera camera_;
};

}  // namespace hli
