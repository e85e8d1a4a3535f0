// A player: the real look code and the real mover, joined as the client and the hook join them.
#pragma once

#include <algorithm>
#include <deque>
#include <functional>
#include <vector>

#include "common/hook/step_body.h"
#include "common/look/look.h"

namespace hli::test {

inline constexpr Moves kAhead{400, 0, 0};

class Pilot {
public:
    Pilot(const Tracer& world, Mode mode, const Vec3& origin, const Angles& angles = {}, int frameMsec = 10)
        : msec(frameMsec), world_(world) {
        body.origin = origin;
        SetMode(mode);
        look.Adopt(angles, {}, true);
    }

    void SetMode(Mode mode, bool follow = true) { look.SetMode(mode, follow, {}); }

    void Frame(const Moves& moves = {}, unsigned buttons = 0, const Angles& turn = {}) {
        const Quat viewBefore = look.View();
        const Vec3 eyeBefore = Eye();
        Turn(turn);
        command = {look.ViewAngles(), moves, buttons, msec, {look.mode, look.followsSurface, look.normal, look.Up()}};
        last = step ? step(body, command) : StepBody(body, command, physics, world_);
        body = last.body;

        reports_.push_back(last.surface);
        if (DegreesBetween(last.surface, surfaces.back()) > 1)
            surfaces.push_back(last.surface);
        largestViewTurn = std::max(largestViewTurn, DegreesBetween(viewBefore, look.View()));
        if (frames_++ > 0)
            largestEyeMove = std::max(largestEyeMove, glm::distance(eyeBefore, Eye()));
    }

    void Hold(double seconds, const Moves& moves = {}, unsigned buttons = 0) {
        for (int elapsed = 0; elapsed < seconds * 1000; elapsed += msec)
            Frame(moves, buttons);
    }

    // Returns whether it came true within 20 seconds.
    template <typename Condition>
    bool HoldUntil(const Moves& moves, Condition done, unsigned buttons = 0) {
        for (int elapsed = 0; elapsed < 20000 && !done(); elapsed += msec)
            Frame(moves, buttons);
        return done();
    }

    bool WalkOnto(const Vec3& normal, const Moves& moves = kAhead) {
        return HoldUntil(moves, [&] { return body.onGround && DegreesBetween(last.surface, normal) < 1; });
    }

    Vec3 Eye() const { return body.origin + last.eyeOffset; }

    int msec;
    std::size_t framesLate = 0;  // how long a surface takes to reach the view: none with prediction
    std::function<MoveResult(const Body&, const MoveCommand&)> step;  // in the place of plain movement
    Physics physics;
    Look look;
    Body body;
    MoveCommand command;
    MoveResult last;
    std::vector<Vec3> surfaces{kUp};  // each change
    double largestViewTurn = 0;
    double largestEyeMove = 0;

private:
    void Turn(const Angles& turn) {
        for (; reports_.size() > framesLate; reports_.pop_front())
            look.SetSurface(reports_.front());
        constexpr double kEaseSeconds = 0.3;
        if (look.mode == Mode::Flight)
            look.Apply({{}, turn}, msec / 1000.0, FlightFeel{});
        else
            look.Apply({{}, turn}, msec / 1000.0, PitchLimits{}, kEaseSeconds);
    }

    const Tracer& world_;
    std::deque<Vec3> reports_;
    long frames_ = 0;
};

}  // namespace hli::test
