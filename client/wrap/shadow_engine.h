// The engine as a wrapped client sees it: the real table, with a few entries replaced so that both clients hear a
// command and only ours owns the view and the sticks.
#pragma once

#include <string_view>

#include "client/abi/client_functions.h"

namespace hli::shadow {

const abi::EngineFunctions* Start(const abi::EngineFunctions& real);

// Runs the wrapped client's command of this name, which it was not allowed to register.
void RunSharedCommand(const char* name);

// The client turns, clamps and rounds a private copy of the view angles.
void CreateMove(const abi::ClientFunctions& inner, float seconds, abi::UserCmd* command, int active);

void CalcRefdef(const abi::ClientFunctions& inner, abi::RefParams* params, bool allowsPitchDrift);

// Whether the client takes mouse clicks as keys now. The SDKs stop while a menu's cursor or their camera has the
// mouse, and nothing else shows that from outside. It is tried with a click of the fifth button, which goes nowhere.
bool TakesClicks(const abi::ClientFunctions& inner, int buttonState);

}  // namespace hli::shadow
