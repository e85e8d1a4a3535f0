#include "client/wrap/wrapped_move.h"

#include "common/abi/own_pmove.h"
#include "common/movement/hook_steps.h"

namespace hli {

void WrappedMove::Run(const abi::ClientFunctions& inner, void* move, int isServer) {
    if (hook_ == Hook::Ours &&
        HLI_PlayerMoveAlone(static_cast<abi::playermove_t*>(move), isServer, inner.HUD_PlayerMoveTexture) != 0)
        return;
    const unsigned before = PredictedStep().count;
    inner.HUD_PlayerMove(move, isServer);
    if (hook_ == Hook::Unknown)
        hook_ = PredictedStep().count == before ? Hook::Ours : Hook::TheMods;
}

}  // namespace hli
