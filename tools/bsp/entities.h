// A map's entities, and what their values mean.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/math/rotation.h"

namespace hli::bsp {

// The plain decimal with which a word starts, or 0. The locale plays no part.
double ReadDecimal(std::string_view word);

struct Entity {
    std::vector<std::pair<std::string, std::string>> pairs;

    // Empty if the key is missing. Of repeated keys the last counts, as in the engine.
    std::string_view Value(std::string_view key) const;

    // Up to three decimals. Missing ones are 0.
    Vec3 Vector(std::string_view key) const;
    double Number(std::string_view key) const { return Vector(key).x; }
    bool HasFlag(int flag) const { return (static_cast<int>(Number("spawnflags")) & flag) != 0; }
};

Angles AnglesOf(const Entity& entity);

// The way that a door slides or a conveyor runs.
Vec3 MoveDirectionOf(const Entity& entity);

// Finds entities by their `targetname`. It must not outlive them.
class EntityNames {
public:
    explicit EntityNames(const std::vector<Entity>& entities);

    // The indices of those that this one's `target` names.
    const std::vector<std::size_t>& TargetsOf(const Entity& entity) const;

private:
    std::map<std::string_view, std::vector<std::size_t>> named_;
};

struct Start {
    Vec3 origin{0};  // the centre of the standing hull; the stock game puts the player one unit higher
    Angles angles;
};

// Every info_player_start, and then every info_player_deathmatch.
std::vector<Start> FindStarts(const std::vector<Entity>& entities);

// The first info_player_start, else the first info_player_deathmatch.
std::optional<Start> FindStart(const std::vector<Entity>& entities);

}  // namespace hli::bsp
