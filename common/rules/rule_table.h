// Every rule, once. The server's cvars, hli_player, the wire and the reference page all come from this table.
#pragma once

#include <cstddef>
#include <iterator>
#include <string_view>

#include "common/modes.h"

namespace hli {

// The numbers are public: server/hlinput.h has them as HLI_RULE_.
// clang-format off
enum class Rule {
    Allow, Force, AllowCameras, Craft, Speed, Response, Boost, Stall, PitchRate, YawRate, RollRate, Ladders, Swims,
    Gravity, Climb, Size, Damage, Story, StockClients,
};
// clang-format on

enum class Craft { Ship, Drift, Plane };
enum class Gravity { Down, Along, To, From, Surface };
enum class CraftSize { Auto, Small, Player };
enum class StockClients { Move, Walk, Refuse };

struct RuleInfo {
    Rule id;
    const char* name;
    char letter;  // names it on the wire and in saved games, so it never changes
    const char* defaultText;
    float defaultValue;
    float min;
    float max;
    std::string_view unit;  // or a list of choices, whose values count up from min
    const char* help;

    static constexpr std::string_view kSwitch = "0 or 1";
    constexpr bool IsSwitch() const { return unit == kSwitch; }
    constexpr bool IsChoice() const { return unit.find('|') != std::string_view::npos; }
};

// clang-format off
inline constexpr RuleInfo kRules[] = {
    {Rule::Allow, "hli_allow", 'a', "6", 6, 0, 6, "sum",
     "The modes that a player may choose: 2 for flight, plus 4 for wall walking"},
    {Rule::Force, "hli_force", 'f', "none", -1, -1, 2, "none|" HLI_MODE_NAMES,
     "Puts the player in this mode, whatever hli_allow says"},
    {Rule::AllowCameras, "hli_allow_cameras", 'v', "1", 1, 0, 1, "0 or 1",
     "0 refuses the chase and orbit cameras, which see round corners"},
    {Rule::Craft, "hli_craft", 'c', "ship", 0, 0, 2, "ship|drift|plane",
     "How a player moves in flight mode"},
    {Rule::Speed, "hli_craft_speed", 's', "0", 0, 0, 4000, "units/s",
     "Top speed in flight; 0 is the player's maximum speed"},
    {Rule::Response, "hli_craft_response", 't', "0.25", 0.25F, 0.01F, 60, "seconds",
     "Time constant of thrust and drag; a plane's is eight times this"},
    {Rule::Boost, "hli_craft_boost", 'b', "2", 2, 1, 10, "factor",
     "Scales speed and thrust while +hli_boost is held"},
    {Rule::Stall, "hli_craft_stall", 'm', "160", 160, 0, 4000, "units/s",
     "The speed below which a plane's wings cannot carry it"},
    {Rule::PitchRate, "hli_craft_pitchrate", 'p', "0", 0, 0, 3600, "degrees/s",
     "Fastest pitch in flight, by any device; 0 is no limit"},
    {Rule::YawRate, "hli_craft_yawrate", 'y', "0", 0, 0, 3600, "degrees/s",
     "Fastest yaw in flight, by any device; 0 is no limit"},
    {Rule::RollRate, "hli_craft_rollrate", 'r', "0", 0, 0, 3600, "degrees/s",
     "Fastest roll in flight, by any device; 0 is no limit"},
    {Rule::Ladders, "hli_craft_ladders", 'l', "0", 0, 0, 1, "0 or 1",
     "1 makes a craft climb the ladders that it touches"},
    {Rule::Swims, "hli_craft_swims", 'w', "0", 0, 0, 1, "0 or 1",
     "1 makes a craft swim in water"},
    {Rule::Gravity, "hli_gravity", 'g', "down", 0, 0, 4, "down|X Y Z|to X Y Z|from X Y Z|surface",
     "Which way a walker or a plane falls: along a direction, to or from a point, or back to the last surface"},
    {Rule::Climb, "hli_climb", 'k', "1", 1, 0, 1, "0 or 1",
     "0 lets a walker stand only on faces that gravity presses them to"},
    {Rule::Size, "hli_craft_size", 'z', "auto", 0, 0, 2, "auto|small|player",
     "A craft's hull: the ducked one whenever that gets through, always the ducked one, or the player's own"},
    {Rule::Damage, "hli_craft_damage", 'd', "0", 0, 0, 100, "factor",
     "Scales what a craft's crash into any face costs; 1 is a fall at that speed"},
    {Rule::Story, "hli_story", 'o', "1", 1, 0, 1, "0 or 1",
     "In single player, a flier or a climber sets off the scripts that a walker passing below would"},
    {Rule::StockClients, "hli_stock_clients", 'u', "move", 0, 0, 2, "move|walk|refuse",
     "Whether a player without hlinput's client is moved in a forced mode, is left to walk, or may not join"},
};
// clang-format on

inline constexpr std::size_t kRuleCount = std::size(kRules);

constexpr std::size_t IndexOf(Rule rule) { return static_cast<std::size_t>(rule); }
constexpr const RuleInfo& InfoOf(Rule rule) { return kRules[IndexOf(rule)]; }

// The others are not sent, so a client and the hook's terms have them at their defaults.
constexpr bool ClientsNeed(Rule rule) {
    return rule != Rule::Damage && rule != Rule::Story && rule != Rule::StockClients;
}

constexpr bool RulesAreInOrderWithLettersOfTheirOwn() {
    for (std::size_t row = 0; row < kRuleCount; ++row) {
        for (std::size_t other = 0; other < row; ++other) {
            if (kRules[other].letter == kRules[row].letter)
                return false;
        }
        if (IndexOf(kRules[row].id) != row)
            return false;
    }
    return true;
}
static_assert(RulesAreInOrderWithLettersOfTheirOwn());

}  // namespace hli
