#include "server/core/saved_player.h"

#include <algorithm>
#include <cstring>

#include "common/pose/pose.h"
#include "common/text/words.h"
#include "server/core/rule_cvars.h"
#include "server/core/story.h"

namespace hli::server {

namespace {

// The message is "hlinput rules OWN", and in a saved game "hlinput rules OWN|STANCE|CVARS|MAP|KEPT|STORY". Release 1.2
// ended it after STANCE.
constexpr std::string_view kMark = "hlinput rules ";
enum class Part { OwnRules, Stance, RulesForAll, Map, KeptRules, Story };

struct Stance {
    Mode mode;
    Vec3 surface;
    Angles angles;
};

bool CanBeSaved() { return Globals().maxClients == 1 && Engine().pfnIsDedicatedServer() == 0; }

const char* MessageOf(const abi::edict_t& edict) {
    return edict.v.message != 0 ? Engine().pfnSzFromIndex(edict.v.message) : "";
}

bool IsOurs(const char* message) { return std::strncmp(message, kMark.data(), kMark.size()) == 0; }

bool IsFree(const char* message) { return *message == '\0' || IsOurs(message); }

std::optional<std::string_view> PartOf(const char* message, Part part) {
    const char* start = IsOurs(message) ? message + kMark.size() : nullptr;
    for (int skipped = 0; start && skipped < static_cast<int>(part); ++skipped) {
        const char* bar = std::strchr(start, '|');
        start = bar ? bar + 1 : nullptr;
    }
    return start ? std::optional(std::string_view(start, std::strcspn(start, "|"))) : std::nullopt;
}

std::string_view MapName() { return Engine().pfnSzFromIndex(Globals().mapname); }

bool IsOfThisMap(const char* message) { return SameIgnoringCase(PartOf(message, Part::Map).value_or(""), MapName()); }

// A point of one map means nothing in the next.
SomeRules KeptRulesIn(const char* message) {
    SomeRules rules(PartOf(message, Part::KeptRules).value_or(""));
    if (const Gravity gravity = rules.Over({}).Falls();
        !IsOfThisMap(message) && (gravity == Gravity::To || gravity == Gravity::From))
        rules.Clear(Rule::Gravity);
    return rules;
}

// A change of level also passes through a save, but there the cvars go on, and the new map's config may have set them.
void RestoreRulesForAll(const char* message) {
    const auto rules = PartOf(message, Part::RulesForAll);
    if (rules && IsOfThisMap(message))
        SetRulesForAll(SomeRules(*rules).Over({}));
}

std::optional<Stance> SavedStance(const abi::edict_t& edict) {
    std::string_view text = PartOf(MessageOf(edict), Part::Stance).value_or("");
    std::array<double, 7> numbers{};
    for (double& number : numbers) {
        const auto taken = TakeDecimal(text);
        text.remove_prefix(text.empty() ? 0 : 1);
        if (!taken || std::abs(*taken) > 1e6)
            return std::nullopt;
        number = *taken;
    }
    const auto [mode, x, y, z, pitch, yaw, roll] = numbers;
    return Stance{static_cast<Mode>(std::clamp(static_cast<int>(mode), 0, 2)),
                  Normalized({x, y, z}).value_or(kUp),
                  {pitch, yaw, roll}};
}

// A level change with no landmark puts the player at the new level's start.
bool StandsOn(abi::edict_t& edict, const Vec3& surface) {
    constexpr int kNoMonsters = 1;
    constexpr double kReach = 4;
    abi::vec3_t end;
    StoreVector(LoadVector(edict.v.origin) - surface * kReach, end);
    abi::ServerTrace trace{};
    Engine().pfnTraceHull(edict.v.origin, end, kNoMonsters, HullNumberOf(edict.v), &edict, &trace);
    return trace.flFraction < 1;
}

bool HasTakenUp(const Player& player, const abi::usercmd_t& command) {
    constexpr double kDegreesOnTheWire = 1;
    const MoveIntent intent = UnpackIntent(command.impact_index, command.impact_position);
    const Mode mode = player.rules.ModeFor(player.resumed.value_or(Mode::Standard));
    return intent.mode == mode &&
           (mode != Mode::Wall || DegreesBetween(intent.surface, player.heldOn.value_or(kUp)) < kDegreesOnTheWire);
}

}  // namespace

void ReadSavedRules(Player& player) {
    if (const auto rules = PartOf(MessageOf(*player.edict), Part::OwnRules); rules && CanBeSaved())
        player.ownRules = SomeRules(*rules);
}

void WriteSavedRules(const Player& player) {
    const char* message = MessageOf(*player.edict);
    if (!CanBeSaved() || !IsFree(message))
        return;
    const ShortText rules = player.ownRules.Text();
    if (rules.View() == PartOf(message, Part::OwnRules).value_or(""))
        return;
    // What has not been taken up yet stays.
    const char* rest = std::strchr(message, '|');
    player.edict->v.message = rules.View().empty() && !rest ? 0 : AllocJoined({kMark, rules.View(), rest ? rest : ""});
}

void SaveWithStance(Player& player, void (*save)(abi::edict_t*, void*), void* saveData) {
    const abi::string_t before = player.edict->v.message;
    if (player.hasRunACommand && IsFree(MessageOf(*player.edict)) && !SavedStance(*player.edict)) {
        const HookStep& step = player.step;
        const Vec3 surface = player.heldOn.value_or(step.surface);
        ShortText stance = ShortText() << static_cast<int>(step.mode);
        for (const double number :
             {surface.x, surface.y, surface.z, step.angles.pitch, step.angles.yaw, step.angles.roll})
            stance << ' ' << number;
        player.edict->v.message = AllocJoined({kMark, player.ownRules.Text().View(), "|", stance.View(), "|",
                                               ChangedRulesForAll().Text().View(), "|", MapName(), "|",
                                               player.keptRules.Text().View(), "|", SavedStory(player).View()});
    }
    // Without hlinput, nothing would stand the eye upright again.
    const Vec3 eye = LoadVector(player.edict->v.view_ofs);
    player.eye.StandUpright(player.edict->v.view_ofs);
    save(player.edict, saveData);
    StoreVector(eye, player.edict->v.view_ofs);
    player.edict->v.message = before;
}

void RestoreAngles(abi::edict_t& edict) {
    const auto stance = SavedStance(edict);
    if (!stance)
        return;
    if (stance->mode != Mode::Standard)
        edict.v.angles[2] = static_cast<float>(stance->angles.roll);
    // Release 1.2 saved the eye as it was tilted, and knew only Half-Life's heights.
    if (const Vec3 eye = LoadVector(edict.v.view_ofs); eye.x != 0 || eye.y != 0 || (eye.z < 0 && edict.v.bInDuck == 0))
        StoreVector(kUp * StockEyeHeight((edict.v.flags & abi::FL_DUCKING) != 0), edict.v.view_ofs);
}

void ResumeStance(Player& player, const abi::usercmd_t& command) {
    // A client without hlinput never answers.
    constexpr int kLongestHoldMsec = 1500;
    if (const auto stance = SavedStance(*player.edict)) {
        RestoreRulesForAll(MessageOf(*player.edict));
        player.keptRules = KeptRulesIn(MessageOf(*player.edict));
        ResumeStory(player, PartOf(MessageOf(*player.edict), Part::Story).value_or(""));
        player.resumed = stance->mode;
        player.heldOn = stance->mode == Mode::Wall && StandsOn(*player.edict, stance->surface) ? stance->surface : kUp;
        player.heldMsec = 0;
        player.hasRunACommand = false;
        player.edict->v.message = 0;
        Publish(player, kSurfaceKey, FormatSurface(*player.heldOn).data());
        ApplyRules(player);
    }
    if (player.heldOn && (HasTakenUp(player, command) || (player.heldMsec += command.msec) > kLongestHoldMsec)) {
        player.heldOn.reset();
        ApplyRules(player);
    }
}

}  // namespace hli::server
