// What each trigger of a map means to its story. docs/campaigns.md gives the rule and its reasons.
#pragma once

#include <array>
#include <cstdint>

#include "common/story/entity_text.h"

namespace hli {

enum class Cue : std::uint8_t {
    None,
    // A walker below sets these off.
    Script,
    Exit,  // a script that changes the level, and so needs the player to be where a walker is
    LevelChange,
    ScriptedTeleport,
    // Only the player's own body sets these off.
    Portal,  // a teleport that is always open
    Trap,
    Death,
    WayUp,  // a ladder or a push
};

class Cues {
public:
    static constexpr std::size_t kMostModels = 4096;
    static constexpr std::size_t kMostNamedEntities = 8192;

    // Keeps no reference to the text.
    void Read(std::string_view entityText);

    // Of the entity whose `model` this is, such as "*12". Nothing if the text gave that model another class.
    std::optional<Cue> Of(std::string_view model, std::string_view className) const;

private:
    struct Named {
        std::string_view name;
        EntityText entity;
        double reachedAfter = 0;  // seconds, in the script that is being followed
    };
    struct Judged {
        Cue cue;
        std::uint32_t classHash;
    };
    struct Outcome;

    Cue Judge(const EntityText& trigger);
    Cue JudgeScript(const EntityText& trigger);
    void Follow(const EntityText& sender, double seconds, int depth, Outcome& outcome);
    void Fire(std::string_view name, double seconds, int depth, Outcome& outcome);

    std::array<Judged, kMostModels> byModel_{};
    // Room to work in while reading.
    std::array<Named, kMostNamedEntities> named_{};
    std::size_t namedCount_ = 0;
};

}  // namespace hli
