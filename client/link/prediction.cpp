#include "client/link/prediction.h"

#include <algorithm>

namespace hli {
namespace {

Prediction* prediction = nullptr;

}  // namespace

Prediction::Prediction(const Engine& engine) : engine_(engine) {
    prediction = this;
    PredictFromLine([](abi::playermove_t& pm, const ModMove& mod) { return prediction->Move(pm, mod); });
}

Prediction::~Prediction() {
    PredictFromLine(nullptr);
    prediction = nullptr;
}

bool Prediction::Move(abi::playermove_t& pm, const ModMove& mod) {
    if (!knowsLayout_) {
        knowsLayout_ = HasKnownLayout(pm);
        if (!*knowsLayout_)
            engine_->print("hlinput: %s\n", kOtherLayoutMessage);
    }
    if (!*knowsLayout_)
        return false;
    step_ = hook_.Move(pm, mod);
    ++count_;
    if (step_.moved && pm.runfuncs != 0) {
        crash_ = std::max(crash_, step_.crash);
        slip_ += step_.slip;
    }
    NotePlace(pm);
    return step_.moved;
}

void PredictRound(void (*modsMove)(void* pm, int isServer), void* pm, int isServer) noexcept {
    auto& move = *static_cast<abi::playermove_t*>(pm);
    const ModMove mod{modsMove, isServer};
    if (!prediction || !prediction->Move(move, mod))
        mod.Run(move);
    if (prediction)
        prediction->NotePlace(move);
}

}  // namespace hli
