// The files of configs/, built in.
#pragma once

#include <string_view>
#include <vector>

namespace hli {

struct ReadyMadeConfig {
    std::string_view name;
    std::string_view text;
};

std::vector<ReadyMadeConfig> ReadyMadeConfigs();

}  // namespace hli
