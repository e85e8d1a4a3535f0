// Rules for whoever is on a team or has a Steam id, now or later.
#pragma once

#include "common/rules/rules.h"
#include "server/core/engine.h"

namespace hli::server {

// The later overrules the earlier.
enum class GroupKind { All, Team, Id };

// "all", "team:NAME", or an id such as STEAM_0:1:234. Nothing for any other word.
std::optional<GroupKind> KindOfGroup(std::string_view who);

// A player as groups know them, in the words that hli_player takes.
struct Identity {
    Identity() = default;
    explicit Identity(abi::edict_t& player);

    ShortText team;  // the number that the mod has given it; Half-Life gives none, and there a team is a model
    ShortText id;

    bool operator==(const Identity& other) const {
        return team.View() == other.team.View() && id.View() == other.id.View();
    }
};

struct Group {
    GroupKind kind = GroupKind::All;
    ShortText who;
    bool isFromFile = false;  // it then lasts for this map alone
    SomeRules rules;

    bool Has(const Identity& player) const;
};

// Each overrules those before it.
class Groups {
public:
    static constexpr int kMost = 128;

    // Adds it if need be. Null if there are too many.
    Group* Find(std::string_view who, bool isFromFile);
    // Those that have no rules, or with them all that came from the file.
    void Prune(bool dropsFile = false);
    void Clear() { count_ = 0; }
    bool IsEmpty() const { return count_ == 0; }

    const Group* begin() const { return groups_.data(); }
    const Group* end() const { return groups_.data() + count_; }

private:
    std::array<Group, kMost> groups_;
    int count_ = 0;
};

}  // namespace hli::server
