// The files of configs/, built in.
#pragma once

#include <string_view>
#include <vector>

namespace hli {

struct ReadyMadeConfig {
    std::string_view name;
    std::string_view text;
    bool isProfile;  // it has no command of the engine's, such as echo
};

std::vector<ReadyMadeConfig> ReadyMadeConfigs();

}  // namespace hli
