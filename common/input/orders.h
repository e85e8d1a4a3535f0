// What the console, the mod and the server ask of the input path between frames. The client writes these. The step
// reads them, and takes away those that act once.
#pragma once

#include "common/input/head.h"
#include "common/input/stock_stick.h"
#include "common/input/throttle.h"
#include "common/sticks/gyro.h"

namespace hli {

// A new field belongs in recording/state_fields.cpp too.
struct Orders {
    Buttons buttons;
    Angles trim;  // shares of full deflection: nose up, right and right
    StockAxisMap stockAxes;
    bool sticksRest = false;   // the player is showing their controls to a prompt
    float serverSpeed = 0;     // sv_maxspeed, once a view has shown it
    bool followsFeet = false;  // the surfaces are the hook's
    bool viewWaits = false;    // see ViewSteadier
    HeadPose trackedHead;
    int impulse = 0;

    // These act on the state in the next frame, which first learns of a new mode or the engine's angles.
    struct Once {
        Vec3 aim{0};
        Vec3 addedTurn{0};  // the mod's: pitch, yaw and roll
        bool centresPitch = false;
        bool dropsMouse = false;  // the focus has gone, and may be back
        Throttle throttle;        // counts if its commands hold
        int throttleNotches = 0;  // presses that were over within a frame, as a wheel's are
        GyroTurn gyro;
        double damage = 0;  // health lost
        double crash = 0;   // speed lost against something
        // A saved game goes on in this mode, on this surface, at the engine's angles.
        bool resumes = false;
        Mode resumedMode = Mode::Standard;
        Vec3 resumedSurface = kUp;

        bool TurnsView() const { return centresPitch || aim != Vec3{0} || addedTurn != Vec3{0}; }
    };
    const Once& Waiting() const { return once_; }
    bool HasWaiting() const { return hasWaiting_; }
    Once& Add() {
        hasWaiting_ = true;
        return once_;
    }
    void ForgetWaiting() {
        hasWaiting_ = false;
        once_ = {};
    }

private:
    Once once_;
    bool hasWaiting_ = false;
};

}  // namespace hli
