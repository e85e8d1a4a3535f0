// A few lines that name the player's real keys and buttons, and then fade.
#pragma once

#include "common/hud/canvas.h"
#include "common/menu/menu_game.h"

namespace hli {

class Hints {
public:
    struct Situation {
        Mode chosen = Mode::Standard;
        Mode given = Mode::Standard;
        bool isForced = false;
        bool bodyFollows = true;
        Cling cling = Cling::Always;

        bool IsStock() const { return chosen == Mode::Standard && given == chosen; }
        bool operator==(const Situation& other) const {
            return chosen == other.chosen && given == other.given && isForced == other.isForced &&
                   bodyFollows == other.bodyFollows && cling == other.cling;
        }
    };

    // For each picture of a map that the player sees. Returns true once they have been up for long enough to be read.
    bool Follow(const Situation& now, bool wereSeen, double seconds);
    void Hide() { secondsLeft_ = 0; }
    // It does not allocate.
    void Draw(const Canvas& canvas, const MenuGame& game) const;
    bool AreShown() const { return secondsLeft_ > 0; }

private:
    std::optional<Situation> shown_;
    double secondsChanged_ = 0;
    double secondsLeft_ = 0;
};

}  // namespace hli
