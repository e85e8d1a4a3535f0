// The console commands for sticks. Each returns what is wrong, if anything, having changed nothing.
#pragma once

#include "client/frame/client.h"

namespace hli {

std::string SetUpSticks(Client& self, const Words& words);
std::string ListSticks(Client& self, const Words& words);
std::string LearnControl(Client& self, const Words& words);
std::string TuneAxis(Client& self, const Words& words);
std::string BindControl(Client& self, const Words& words);
std::string CalibrateDevice(Client& self, const Words& words);
std::string UnbindControls(Client& self, const Words& words);
std::string SwapSticks(Client& self, const Words& words);
std::string UseProfile(Client& self, const Words& words);
std::string RecoverControls(Client& self, const Words& words);

}  // namespace hli
