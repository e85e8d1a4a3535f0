// A player's physinfo string, "\key\value\key\value", which the server writes and both sides' movement reads.
#pragma once

#include <string>
#include <string_view>

#include "common/abi/player_move.h"

namespace hli {

// Empty for a key that is not there. As in the engines, the text lasts for the next few calls.
const char* InfoValue(std::string_view info, std::string_view key);

class PhysInfo {
public:
    PhysInfo() { text_.reserve(abi::kPhysInfoBytes); }

    // An empty value removes the key. Returns what is wrong, if anything, having changed nothing.
    std::string Set(std::string_view key, std::string_view value);
    // For a script, whose server is the host's whichever release recorded it. The wire's key is brought up to date.
    std::string SetFromScript(std::string_view key, const std::string& value);
    const std::string& Text() const { return text_; }

    // A script has stated the rules since the host's server last did.
    bool hasScriptsRules = false;

private:
    std::string text_;
};

}  // namespace hli
