// The panel's page for learning axes and tuning their curves.
#pragma once

#include "common/sticks/learner.h"
#include "tools/play/binding_edits.h"
#include "tools/play/sandbox.h"

namespace hli::play {

class AxesPage {
public:
    explicit AxesPage(Sandbox& sandbox) : sandbox_(sandbox) {}

    void Draw();
    void StopLearning() { learner_->Stop(); }

private:
    void Listen();
    void DrawAction(Action action, const std::vector<AxisRow>& rows);
    void DrawEditor(const AxisRow& row);
    bool IsChosen(const AxisRow& row) const;

    Sandbox& sandbox_;
    std::unique_ptr<Learner> learner_ = std::make_unique<Learner>();
    Action learning_ = Action::Pitch;

    // While a slider is held, this is ahead of the client's binding.
    AxisBinding chosen_;
    bool isDragging_ = false;
};

}  // namespace hli::play
