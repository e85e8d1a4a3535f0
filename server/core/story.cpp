#include "server/core/story.h"

#include <utility>

#include "common/math/geometry.h"
#include "server/core/story_world.h"

namespace hli::server {
namespace {

// Of the one player, in this level.
struct Story {
    Shadow shadow;
    bool isAloft = false;
    bool isResumed = false;
    bool falls = false;
    double secondsFallen = 0;
    int fallsInARow = 0;

    // The engine changes level a frame after it is asked to. The player makes the journey in the walker's place, which
    // is sure to be in both levels, and rises again on arriving.
    abi::edict_t* levelChangeAtBody = nullptr;
    Vec3 wayDown{0};
    float leftAt = 0;
    Vec3 lowered{0};
};

abi::DLL_FUNCTIONS beforeStory{};
LevelTriggers levelsTriggers;
Story story;

StoryBody PlaceOf(const abi::edict_t& player) {
    return {LoadVector(player.v.origin), (player.v.flags & abi::FL_DUCKING) != 0 ? Hull::Ducked : Hull::Standing};
}

void PutAt(abi::edict_t& player, const Vec3& place) {
    abi::vec3_t origin;
    StoreVector(place, origin);
    Engine().pfnSetOrigin(&player, origin);
}

// As far as there is room. Returns how far that was.
Vec3 Shift(abi::edict_t& player, const Vec3& first, const Vec3& then) {
    const StoryBody body = PlaceOf(player);
    const Vec3 corner = levelsTriggers.Move(body.origin, body.origin + first, body.hull).end;
    PutAt(player, levelsTriggers.Move(corner, corner + then, body.hull).end);
    return PlaceOf(player).origin - body.origin;
}

void Raise(abi::edict_t& player, const Vec3& lowered) {
    if (lowered != Vec3{0})
        Shift(player, -kUp * lowered.z, -AlongPlane(lowered, kUp));
}

bool TellsTheStory(const Player& player) {
    const abi::entvars_t& vars = player.edict->v;
    return player.rules.IsOn(Rule::Story) && vars.deadflag == 0 && vars.solid != abi::SOLID_NOT &&
           vars.movetype != abi::MOVETYPE_NOCLIP;
}

void SetFalling(Player& player, bool falls) {
    // A shaft whose bottom teleports to its top would never let go.
    constexpr int kMostFallsInARow = 3;
    story.fallsInARow = falls ? story.fallsInARow + 1 : 0;
    story.secondsFallen = 0;
    story.falls = falls && story.fallsInARow <= kMostFallsInARow;
    Publish(player, kFallsKey, story.falls ? "1" : "");
}

void Arrive(Player& player) {
    story.shadow.Arrive(levelsTriggers, PlaceOf(*player.edict));
    SetFalling(player, TellsTheStory(player) && ExpectsAFall(levelsTriggers, PlaceOf(*player.edict)));
}

void GoOnFalling(Player& player) {
    constexpr double kLongestFallSeconds = 6;
    const abi::entvars_t& vars = player.edict->v;
    story.secondsFallen += Globals().frametime;
    if ((vars.flags & abi::FL_ONGROUND) != 0 || vars.waterlevel >= 2 || story.secondsFallen > kLongestFallSeconds ||
        !TellsTheStory(player))
        SetFalling(player, false);
}

// A climber who only walks and jumps on floors is a walker.
bool IsAloft(const Player& player) {
    const bool isInTheAir = (player.edict->v.flags & abi::FL_ONGROUND) == 0;
    return TellsTheStory(player) && !story.falls &&
           (player.step.mode == Mode::Flight ||
            (player.step.mode == Mode::Wall && (!IsFloor(player.step.surface) || (isInTheAir && story.isAloft))));
}

// Returns whether the player has been taken elsewhere, or is about to be.
bool SetOff(abi::edict_t& player, const Cued& cued) {
    abi::edict_t& trigger = levelsTriggers.EdictOf(cued.trigger);
    const Cue cue = levelsTriggers.TriggerAt(cued.trigger).cue;
    const Vec3 origin = PlaceOf(player).origin;
    if (cue == Cue::Script || cue == Cue::ScriptedTeleport) {
        beforeStory.pfnTouch(&trigger, &player);
        return PlaceOf(player).origin != origin;
    }
    if (cue == Cue::None || !HasRoomAmongMonsters(player, cued.origin, PlaceOf(player).hull))
        return false;

    const float nextThink = trigger.v.nextthink;
    PutAt(player, cued.origin);
    beforeStory.pfnTouch(&trigger, &player);
    // A script that has started keeps the player, since it cannot be started again if it finds them gone.
    if (cue == Cue::Exit && trigger.v.nextthink != nextThink) {
        story.shadow.HoldExits();
        return true;
    }
    PutAt(player, origin);
    if (cue == Cue::LevelChange) {
        story.wayDown = cued.origin - origin;
        story.leftAt = Globals().time;
        if (story.levelChangeAtBody == &trigger)
            story.levelChangeAtBody = nullptr;
    }
    return false;
}

void FollowThePlayer(Player& player) {
    constexpr float kLongestDeparture = 0.5F;
    abi::edict_t& edict = *player.edict;
    if (Globals().time > story.leftAt + kLongestDeparture)
        story.wayDown = Vec3{0};
    if (player.teleported && !std::exchange(story.isResumed, false))
        Arrive(player);
    else if (story.falls)
        GoOnFalling(player);

    story.isAloft = IsAloft(player);
    if (story.isAloft) {
        for (const Cued& cued : story.shadow.Follow(levelsTriggers, PlaceOf(edict))) {
            if (SetOff(edict, cued))
                break;
        }
    } else if ((edict.v.flags & abi::FL_ONGROUND) != 0) {
        story.shadow.StandAt(PlaceOf(edict));
    }
    if (abi::edict_t* trigger = std::exchange(story.levelChangeAtBody, nullptr))
        beforeStory.pfnTouch(trigger, &edict);
}

Player* ThePlayer() {
    return levelsTriggers.TriggerCount() > 0 ? FindPlayer(Engine().pfnPEntityOfEntIndex(1)) : nullptr;
}

void StartLevel(abi::edict_t* entities, int count, int maxClients) {
    beforeStory.pfnServerActivate(entities, count, maxClients);
    story = {};
    levelsTriggers.Forget();
    if (HasEngine() && maxClients == 1)
        levelsTriggers.Read();
}

void TouchOrWait(abi::edict_t* touched, abi::edict_t* other) {
    const auto levelChange = story.isAloft && other == Engine().pfnPEntityOfEntIndex(1)
                                 ? levelsTriggers.FindLevelChange(touched)
                                 : std::nullopt;
    // The mod heeds a level change once in a frame, and the walker's turn comes after the move.
    if (!levelChange)
        beforeStory.pfnTouch(touched, other);
    else if (!IsParked(levelsTriggers, *levelChange))
        story.levelChangeAtBody = touched;
}

// The engines call this as they start to save a level, also when it is not being left.
void PrepareToLeave() {
    if (Player* player = story.wayDown != Vec3{0} && story.lowered == Vec3{0} ? ThePlayer() : nullptr)
        story.lowered = Shift(*player->edict, AlongPlane(story.wayDown, kUp), kUp * story.wayDown.z);
    beforeStory.pfnParmsChangeLevel();
}

}  // namespace

ShortText SavedStory(const Player& player) {
    if (levelsTriggers.TriggerCount() == 0)
        return {};
    const Shadow::Saved saved = story.shadow.Save({PlaceOf(*player.edict).origin - story.lowered});
    return ShortText() << saved.depth << ' ' << (saved.isOverPit ? 1 : 0) << ' ' << (story.falls ? 1 : 0) << ' '
                       << story.lowered.x << ' ' << story.lowered.y << ' ' << story.lowered.z;
}

void ResumeStory(Player& player, std::string_view text) {
    if (levelsTriggers.TriggerCount() == 0 && text.empty())
        return;
    // With nothing saved, what is far below is taken for the bottom of a pit.
    std::array<double, 6> numbers{0, 1};
    for (double& number : numbers) {
        const auto taken = TakeDecimal(text);
        text.remove_prefix(text.empty() ? 0 : 1);
        number = taken && std::abs(*taken) < 1e6 ? *taken : number;
    }
    const auto [depth, isOverPit, falls, x, y, z] = numbers;
    const Vec3 wanted = PlaceOf(*player.edict).origin - Vec3{x, y, z};
    Raise(*player.edict, {x, y, z});
    const StoryBody body = PlaceOf(*player.edict);
    if (story.shadow.Resume(levelsTriggers, body, {depth - (wanted.z - body.origin.z), isOverPit != 0}) || falls != 0)
        Arrive(player);
    story.isResumed = true;
}

void WrapStory(abi::DLL_FUNCTIONS& table) {
    beforeStory = table;
    table.pfnServerActivate = StartLevel;
    table.pfnServerDeactivate = [] {
        story.isAloft = false;
        levelsTriggers.Forget();
        beforeStory.pfnServerDeactivate();
    };
    table.pfnTouch = TouchOrWait;
    table.pfnParmsChangeLevel = PrepareToLeave;
    table.pfnCmdStart = [](const abi::edict_t* edict, const abi::usercmd_t* command, unsigned seed) {
        if (Player* player = story.lowered != Vec3{0} ? ThePlayer() : nullptr)
            Raise(*player->edict, std::exchange(story.lowered, Vec3{0}));
        beforeStory.pfnCmdStart(edict, command, seed);
    };
    table.pfnPlayerPostThink = [](abi::edict_t* edict) {
        beforeStory.pfnPlayerPostThink(edict);
        if (Player* player = ThePlayer())
            FollowThePlayer(*player);
    };
}

}  // namespace hli::server
