#pragma once

#include <map>
#include <string>
#include <vector>

#include "client/abi/types.h"

namespace hli {

// An engine's cvars. A client keeps the pointers to them. Names are in any letter case.
class CvarTable {
public:
    // As in Xash3D, one that exists already is returned as it is.
    abi::Cvar* Register(std::string_view name, std::string_view text, int flags);
    abi::Cvar* Find(std::string_view name);

    // Does nothing for an unknown name.
    void Set(std::string_view name, std::string_view text);

    std::vector<std::string> Names() const;
    // Counts the calls of Set.
    unsigned Changes() const { return changes_; }

private:
    struct Entry {
        std::string text;
        abi::Cvar cvar{};
    };

    std::map<std::string, Entry> entries_;
    unsigned changes_ = 0;
};

}  // namespace hli
