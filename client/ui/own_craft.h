// The craft is the server's cvar, which no engine saves. For a player who runs the server, this remembers it.
#pragma once

#include "client/core/engine.h"
#include "common/input/frame.h"

namespace hli {

class OwnCraft {
public:
    OwnCraft(const Engine& engine, const Settings& settings) : engine_(engine), settings_(settings) {}

    // While the player is on a server that has hlinput. It gives the remembered craft to a server of their own, once.
    void Follow();
    // What the player has typed counts as their choice. What a map or a saved game has set does not.
    void LoseFocus() { beforeConsole_ = Now(); }
    void GainFocus();

    // Nothing on someone else's server.
    std::optional<Craft> Now() const;
    void Set(Craft craft) const;

private:
    bool IsServerOurs() const;

    const Engine& engine_;
    const Settings& settings_;
    // The cvar is in the server's library, which an engine frees before its last calls to us. So no pointer is kept.
    bool hasCvar_ = false;
    std::optional<Craft> beforeConsole_;
};

}  // namespace hli
