// The engine as a wrapped client sees it: the real table, with a few entries replaced so that both clients hear a
// button, a stick counts once, and the view can be turned in another frame.
#pragma once

#include "client/abi/client_functions.h"
#include "client/core/mods_input.h"
#include "common/settings/setting_table.h"

namespace hli::shadow {

const abi::EngineFunctions* Start(const abi::EngineFunctions& real);

// What the client has registered so far.
extern const ModsInput kModsInput;
ButtonMask ModsButtons();
abi::Cvar* ModsCvar(Setting setting);

// Runs the wrapped client's command of this name, which it was not allowed to register.
void RunSharedCommand(const char* name);

// The view angles that the client reads and sets in the place of the engine's.
struct PrivateView {
    abi::Float3 angles;
    abi::Float3 firstSet = angles;
    bool isSet = false;
};
// Null outside CL_CreateMove.
extern PrivateView* privateView;

inline void CreateMove(const abi::ClientFunctions& inner, float seconds, abi::UserCmd* command, int active,
                       PrivateView& view) {
    privateView = &view;
    inner.CL_CreateMove(seconds, command, active);
    privateView = nullptr;
}

void CalcRefdef(const abi::ClientFunctions& inner, abi::RefParams* params, bool allowsPitchDrift);

}  // namespace hli::shadow
