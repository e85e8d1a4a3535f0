// A wrapped mod's input frame. The mod reads the mouse and builds the command, and the input layer turns the frame.
#pragma once

#include <optional>

#include "client/frame/client.h"
#include "client/wrap/shadow_engine.h"
#include "common/input/level_view.h"

namespace hli {

class WrappedInput {
public:
    void CreateMove(const abi::ClientFunctions& inner, float seconds, abi::UserCmd* command, int active) {
        if (!client)
            return inner.CL_CreateMove(seconds, command, active);
        WithClient([&](Client& self) {
            shadow::PrivateView view{};
            self.engine->getViewAngles(view.angles.data());
            if (!self.StandsAside(seconds, view.angles))
                return RunFrame(self, inner, seconds, command, active);
            shadow::CreateMove(inner, seconds, command, active, view);
            if (view.isSet)
                self.engine->setViewAngles(view.angles.data());
            self.path.StepAside(view.angles, command->viewAngles);
        });
    }

    // Before the mod's HUD_Frame, which is after the command has been made and before the server is heard.
    void AfterCommand() {
        if (engineTurnsView_)
            WithClient([this](Client& self) { TakeEnginesTurn(self); });
    }

    void SetAimFrozen(bool isFrozen) { isAimFrozen_ = isFrozen; }
    bool AllowsPitchDrift() const { return allowsPitchDrift_; }
    // After the mod's V_CalcRefdef.
    void TurnDeadView(abi::RefParams& params);

private:
    void TakeEnginesTurn(Client& self);
    bool ShowsCursor(const Client& self);
    void RunFrame(Client& self, const abi::ClientFunctions& inner, float seconds, abi::UserCmd* command, int active);
    shadow::PrivateView RunMod(Client& self, const abi::ClientFunctions& inner, const FrameInput& input,
                               abi::UserCmd* command, int active, const FloatAngles& angles);

    std::optional<LevelView> level_;  // while the mod does not keep the view
    std::optional<double> deadViewsYaw_;
    bool isAimFrozen_ = false;
    bool engineTurnsView_ = false;
    double enginesLastPitch_ = 0;
    bool hasHiddenCursor_ = false;
    bool allowsPitchDrift_ = true;
};

}  // namespace hli
