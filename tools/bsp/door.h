#pragma once

#include "common/movement/doors.h"
#include "tools/bsp/brushes.h"

namespace hli::bsp {

// A door that slides or swings open, waits, and closes, as the stock game's do.
class Door {
public:
    static bool IsOne(const Entity& entity);
    Door(const Entity& entity, const Model& model, const Brush& built);

    bool OpensAtATouch() const { return hli::OpensAtATouch(facts_); }
    bool IsIdle() const { return direction_ == 0 && waitLeft_ <= 0; }
    // The furthest that it slides.
    const Vec3& Travel() const { return travel_; }

    // If it is closed. One that can swings away from the player.
    void Open(const Vec3& player);
    void Advance(double seconds);
    // Turns back from something that it cannot push, unless it never closes.
    void Yield();

    // The brush where the door is now.
    Brush Now() const;

private:
    Brush closed_;
    Vec3 centre_;
    Vec3 travel_{0};
    Angles swing_;
    bool swingsEitherWay_ = false;
    double openingSeconds_ = 0;
    double wait_ = 0;  // negative for one that stays open
    DoorFacts facts_;

    double openness_ = 0;  // from 0 to 1
    int direction_ = 0;
    double waitLeft_ = 0;
};

}  // namespace hli::bsp
