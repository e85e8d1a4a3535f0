#pragma once

#include "client/abi/client_functions.h"

namespace hli {

// A wrapped mod's prediction, with the movement hook in front of it.
class WrappedMove {
public:
    void Run(const abi::ClientFunctions& inner, void* move, int isServer);

private:
    // A mod that is built with hlinput may call the hook itself, which its first command shows.
    enum class Hook { Unknown, Ours, TheMods } hook_ = Hook::Unknown;
};

}  // namespace hli
