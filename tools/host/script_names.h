// The + commands and the files that a script names in its own lines. Where one of those is missing the script would do
// nothing and pass, so that is an error. A player's config may name what only their game has.
#pragma once

#include <set>
#include <string>
#include <string_view>

namespace hli {

class ScriptNames {
public:
    // Also looks into the quoted commands of a bind, an alias or a binding.
    void Note(std::string_view command);

    bool HasCommand(std::string_view name) const;
    bool HasFile(const std::string& name) const { return files_.count(name) != 0; }

private:
    std::set<std::string> commands_;
    std::set<std::string> files_;
};

}  // namespace hli
