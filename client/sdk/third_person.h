// Part of the adapter. The engine draws the player only if the SDK's CL_IsThirdPerson says so, so the SDK's flag is
// held on while a camera of ours is in use, and is then given the value that the mod last chose.
#pragma once

#include <string.h>  // NOLINT(modernize-deprecated-headers): the SDKs' macros break some C++ headers.

#include "client/sdk/mod.h"

namespace hli_third_person {

static bool isHeld = false;
static bool modsChoice = false;
static decltype(gEngfuncs.Cvar_SetValue) engineSetCvar = nullptr;

// The SDKs clear cam_command straight after each choice of theirs. The next frame would be too late to notice: in
// multiplayer hlsdk-portable chooses first person just before the engine asks, every time.
template <typename Name>
void SetCvarAndHold(Name name, float value) {
    engineSetCvar(name, value);
    if (strcmp(name, "cam_command") == 0) {
        modsChoice = cam_thirdperson != 0;
        cam_thirdperson = true;
    }
}

static void Hold(bool holds) {
    if (holds == isHeld)
        return;
    isHeld = holds;
    if (holds) {
        modsChoice = cam_thirdperson != 0;
        engineSetCvar = gEngfuncs.Cvar_SetValue;
        gEngfuncs.Cvar_SetValue = SetCvarAndHold;
    } else {
        gEngfuncs.Cvar_SetValue = engineSetCvar;
    }
    cam_thirdperson = holds || modsChoice;
}

}  // namespace hli_third_person
