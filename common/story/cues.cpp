#include "common/story/cues.h"

#include <algorithm>
#include <initializer_list>

#include "common/rules/map_keys.h"
#include "common/rules/short_text.h"
#include "common/text/words.h"

namespace hli {
namespace {

constexpr double kNeverReached = 1e30;

bool IsAnyOf(std::string_view name, std::initializer_list<std::string_view> names) {
    return std::find(names.begin(), names.end(), name) != names.end();
}

std::uint32_t HashOf(std::string_view text) {
    std::uint32_t hash = 0;
    for (const char letter : text)
        hash = hash * 31 + static_cast<std::uint8_t>(letter);
    return hash;
}

std::optional<std::size_t> ModelNumber(std::string_view model) {
    if (!StartsWith(model, "*"))
        return std::nullopt;
    model.remove_prefix(1);
    const double number = ParseDecimal(model).value_or(-1);
    return number >= 0 && number < Cues::kMostModels ? std::optional(static_cast<std::size_t>(number)) : std::nullopt;
}

// A zone of rules is meant for the body that is inside it.
bool HasOurKeys(EntityText entity) {
    while (const auto pair = entity.TakePair()) {
        if (StartsWith(pair->key, "hli_") && !pair->value.empty())
            return true;
    }
    return false;
}

// Firing a hurt or a push that starts switched on switches it off, which opens the way.
bool Harms(const EntityText& entity) {
    constexpr int kStartsOffFlag = 2;
    const std::string_view kind = entity.Value("classname");
    if (IsAnyOf(kind, {"trigger_hurt", "trigger_push"}))
        return entity.HasFlag(kStartsOffFlag) && entity.Number("dmg") >= 0 && entity.Value("target").empty();
    return IsAnyOf(kind, {"env_explosion", "func_mortar_field", "game_player_hurt"});
}

bool IsOnlyForShow(std::string_view kind) {
    return IsAnyOf(kind, {"ambient_generic", "env_beam", "env_fade", "env_message", "env_shake", "env_shooter",
                          "env_spark", "env_sprite", "game_text", "gibshooter", "infodecal", "light", "light_spot"});
}

}  // namespace

struct Cues::Outcome {
    bool harms = false;
    bool endsTheGame = false;
    bool changesLevel = false;
    bool doesMore = false;
};

void Cues::Read(std::string_view entityText) {
    namedCount_ = 0;
    std::string_view rest = entityText;
    while (const auto entity = EntityText::Take(rest)) {
        if (const std::string_view name = entity->Value("targetname"); !name.empty() && namedCount_ < named_.size())
            named_[namedCount_++] = {name, *entity};
    }
    byModel_.fill({});
    while (const auto entity = EntityText::Take(entityText)) {
        if (const auto model = ModelNumber(entity->Value("model")))
            byModel_[*model] = {Judge(*entity), HashOf(entity->Value("classname"))};
    }
    namedCount_ = 0;
}

std::optional<Cue> Cues::Of(std::string_view model, std::string_view className) const {
    const auto number = ModelNumber(model);
    if (!number)
        return Cue::None;
    const Judged& judged = byModel_[*number];
    return judged.classHash == HashOf(className) ? std::optional(judged.cue) : std::nullopt;
}

Cue Cues::Judge(const EntityText& trigger) {
    constexpr int kNotByPlayersFlag = 2;
    constexpr int kSparesPlayersFlag = 8;
    constexpr double kDeadlyDamage = 100;  // in a second
    const std::string_view kind = trigger.Value("classname");
    if (kind == kZoneClass && HasOurKeys(trigger))
        return Cue::None;
    if (IsAnyOf(kind, {"func_ladder", "trigger_push"}))
        return Cue::WayUp;
    if (kind == "trigger_hurt")
        return trigger.Number("dmg") >= kDeadlyDamage && !trigger.HasFlag(kSparesPlayersFlag) ? Cue::Death : Cue::None;
    if (IsAnyOf(kind, {"trigger_autosave", "trigger_cdaudio", "trigger_endsection", "trigger_gravity"}))
        return Cue::Script;
    if (trigger.HasFlag(kNotByPlayersFlag))
        return Cue::None;
    if (kind == "trigger_changelevel")
        return Cue::LevelChange;
    // A script can open a teleport only by its master, or close it by its name.
    if (kind == "trigger_teleport")
        return trigger.Value("master").empty() && trigger.Value("targetname").empty() ? Cue::Portal
                                                                                      : Cue::ScriptedTeleport;
    return IsAnyOf(kind, {"trigger_once", "trigger_multiple"}) ? JudgeScript(trigger) : Cue::None;
}

Cue Cues::JudgeScript(const EntityText& trigger) {
    for (std::size_t at = 0; at < namedCount_; ++at)
        named_[at].reachedAfter = kNeverReached;
    Outcome outcome;
    Follow(trigger, 0, 0, outcome);
    if (outcome.endsTheGame)
        return Cue::Death;
    if (outcome.changesLevel)
        return Cue::Exit;
    return outcome.harms && !outcome.doesMore ? Cue::Trap : Cue::Script;
}

void Cues::Follow(const EntityText& sender, double seconds, int depth, Outcome& outcome) {
    if (sender.Value("classname") != "multi_manager") {
        outcome.doesMore |= !sender.Value("killtarget").empty();
        return Fire(sender.Value("target"), seconds + sender.Number("delay"), depth, outcome);
    }
    // Its keys are its targets, with "#1" after one that it fires twice.
    EntityText rest = sender;
    while (auto pair = rest.TakePair()) {
        const std::string_view name(pair->key.data(), std::min(pair->key.find('#'), pair->key.size()));
        Fire(name, seconds + TakeDecimal(pair->value).value_or(0), depth, outcome);
    }
}

void Cues::Fire(std::string_view name, double seconds, int depth, Outcome& outcome) {
    constexpr int kDeepest = 32;
    // A later end is a time limit, and the script that starts it is part of the story.
    constexpr double kSuddenSeconds = 5;
    // After longer, a walker too may be anywhere when the level changes.
    constexpr double kLongestFarewellSeconds = 15;
    for (std::size_t at = 0; at < namedCount_; ++at) {
        Named& target = named_[at];
        // Each is followed twice at most, so that loops end: once late, and once soon.
        const bool isNews =
            target.reachedAfter == kNeverReached || (target.reachedAfter > kSuddenSeconds && seconds <= kSuddenSeconds);
        if (target.name != name || !isNews)
            continue;
        target.reachedAfter = seconds;
        const std::string_view kind = target.entity.Value("classname");
        if (IsAnyOf(kind, {"multi_manager", "trigger_relay"}) && depth < kDeepest)
            Follow(target.entity, seconds, depth + 1, outcome);
        else if (kind == "player_loadsaved" && seconds <= kSuddenSeconds)
            outcome.endsTheGame = true;
        else if (kind == "trigger_changelevel" && seconds <= kLongestFarewellSeconds)
            outcome.changesLevel = true;
        else if (Harms(target.entity))
            outcome.harms = true;
        else
            outcome.doesMore |= !IsOnlyForShow(kind);
    }
}

}  // namespace hli
