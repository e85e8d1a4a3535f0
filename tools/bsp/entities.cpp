#include "tools/bsp/entities.h"

#include <algorithm>
#include <array>

namespace hli::bsp {
namespace {

// Keeps a number finite, and within an int, however many digits it has.
constexpr double kLargestNumber = 1e9;

bool Take(std::string_view& text, char wanted) {
    if (text.empty() || text.front() != wanted)
        return false;
    text.remove_prefix(1);
    return true;
}

std::optional<int> TakeDigit(std::string_view& text) {
    if (text.empty() || text.front() < '0' || text.front() > '9')
        return std::nullopt;
    const int digit = text.front() - '0';
    text.remove_prefix(1);
    return digit;
}

std::string_view TakeWord(std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    const std::string_view word = text.substr(0, text.find_first_of(" \t"));
    text.remove_prefix(word.size());
    return word;
}

}  // namespace

double ReadDecimal(std::string_view word) {
    const bool negative = Take(word, '-');
    Take(word, '+');
    double value = 0;
    while (const std::optional<int> digit = TakeDigit(word))
        value = std::min(value * 10 + *digit, kLargestNumber);
    if (Take(word, '.')) {
        double divisor = 1;
        while (const std::optional<int> digit = TakeDigit(word)) {
            divisor *= 10;
            value += *digit / divisor;
        }
    }
    return negative ? -value : value;
}

std::string_view Entity::Value(std::string_view key) const {
    const auto found = std::find_if(pairs.rbegin(), pairs.rend(), [&](const auto& pair) { return pair.first == key; });
    return found == pairs.rend() ? std::string_view{} : found->second;
}

Vec3 Entity::Vector(std::string_view key) const {
    std::string_view text = Value(key);
    Vec3 vector{0};
    for (int axis = 0; axis < 3; ++axis)
        vector[axis] = ReadDecimal(TakeWord(text));
    return vector;
}

// The older key "angle" is a yaw, with two values that mean straight up and straight down.
Angles AnglesOf(const Entity& entity) {
    const Vec3 angles = entity.Vector("angles");
    if (entity.Value("angle").empty())
        return {angles.x, angles.y, angles.z};
    const double yaw = entity.Number("angle");
    if (yaw == -1)
        return {-90, 0, 0};
    if (yaw == -2)
        return {90, 0, 0};
    return {angles.x, yaw, angles.z};
}

Vec3 MoveDirectionOf(const Entity& entity) { return FromAngles(AnglesOf(entity)) * kForward; }

EntityNames::EntityNames(const std::vector<Entity>& entities) {
    // No real map has so many of one name, and a made-up one must not pair every trigger with every door.
    constexpr std::size_t kMostOfOneName = 64;
    for (std::size_t index = 0; index < entities.size(); ++index) {
        const std::string_view name = entities[index].Value("targetname");
        if (!name.empty() && named_[name].size() < kMostOfOneName)
            named_[name].push_back(index);
    }
}

const std::vector<std::size_t>& EntityNames::TargetsOf(const Entity& entity) const {
    static const std::vector<std::size_t> kNone;
    const auto found = named_.find(entity.Value("target"));
    return found == named_.end() ? kNone : found->second;
}

std::vector<Start> FindStarts(const std::vector<Entity>& entities) {
    std::vector<Start> starts;
    for (const std::string_view name : {"info_player_start", "info_player_deathmatch"}) {
        for (const Entity& entity : entities) {
            if (entity.Value("classname") == name)
                starts.push_back({entity.Vector("origin"), AnglesOf(entity)});
        }
    }
    return starts;
}

std::optional<Start> FindStart(const std::vector<Entity>& entities) {
    const std::vector<Start> starts = FindStarts(entities);
    return starts.empty() ? std::nullopt : std::optional{starts.front()};
}

}  // namespace hli::bsp
