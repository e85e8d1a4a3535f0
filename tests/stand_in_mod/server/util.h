// What a mod's server has before it includes hlinput_server.h, in the SDKs' names.
#pragma once

#include "common/abi/server_functions.h"

using namespace hli::abi;  // NOLINT(google-build-using-namespace)

extern enginefuncs_t g_engfuncs;
extern globalvars_t* gpGlobals;
