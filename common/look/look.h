// The player's one orientation, and the three modes that turn it.
#pragma once

#include "common/look/flight_look.h"
#include "common/look/surface_look.h"
#include "common/rules/mode.h"

namespace hli {

// One frame's turn. Every device adds to it; none wraps, clamps or touches the view.
struct DeltaAngles {
    Angles steered;       // keys and sticks
    Angles direct;        // the mouse
    double keyPitch = 0;  // the keys' part of steered.pitch
};

// A frame calls, in this order: SetMode, Adopt if the engine set the angles, SetSurface, and Apply.
struct Look {
    Mode mode = Mode::Standard;
    Vec3 normal = kUp;           // the surface underfoot, as last reported
    bool followsSurface = true;  // hli_wall_follow
    SurfaceLook surface;         // the view in standard and wall mode
    FlightLook flight;           // the view in flight mode
    Vec3 upLag{0};               // what Up() has yet to turn through after a change of mode, as a rotation vector

    // The view does not jump.
    void SetMode(Mode next, bool follow, const PitchLimits& limits) {
        if (next != mode || follow != followsSurface)
            ChangeMode(next, follow, limits);
    }

    // Takes finite angles that the engine set, and ends any inertia, and any ease but that onto a wall under a small
    // turn. A teleport stands the player upright. Anything else, such as recoil or a platform, leaves them on the wall.
    void Adopt(const Angles& angles, const PitchLimits& limits, bool isTeleport);
    bool IsSmallTurn(const Quat& view) const;

    // Ignores a zero or non-finite normal, and normalises any other.
    void SetSurface(const Vec3& reported);

    // Standard and wall mode.
    void Apply(const DeltaAngles& delta, double seconds, const PitchLimits& limits, double easeSeconds) {
        // Stock clamps after the keys, so a pitch that starts beyond its limit takes up their turn and not the mouse's.
        if (limits.Clamp(surface.pitch) != surface.pitch)
            surface.pitch = limits.Clamp(surface.pitch + delta.keyPitch) - delta.keyPitch;
        surface.Turn(delta.steered.pitch + delta.direct.pitch, delta.steered.yaw + delta.direct.yaw, limits);
        surface.CatchUp(seconds, easeSeconds);
        if (upLag != Vec3{0})
            EaseUp(seconds);
    }

    // Flight mode.
    void Apply(const DeltaAngles& delta, double seconds, const FlightFeel& feel) {
        // In flight the normal is gravity's up, and a plane banks and stalls about that.
        if (feel.rules.plane != PlaneState::None && normal != kUp)
            flight.TurnUnder(ShortestArc(kUp, normal), delta.steered, delta.direct, seconds, feel);
        else
            flight.Turn(delta.steered, delta.direct, seconds, feel);
        if (upLag != Vec3{0})
            EaseUp(seconds);
    }

    // The shortest turn to a unit direction that the mode allows.
    void AimAlong(const Vec3& direction, const PitchLimits& limits);
    void CentrePitch();
    // About the player's own axes, leaving any inertia or ease to go on. Only flight has roll.
    void AddTurn(const Angles& turn, const PitchLimits& limits);

    bool IsEasing() const { return mode != Mode::Flight && surface.IsEasing(); }
    bool IsUpright() const { return mode != Mode::Flight && surface.IsUpright(); }
    Quat View() const { return mode == Mode::Flight ? flight.view : surface.View(); }
    Angles ViewAngles() const {
        return IsUpright() ? Angles{mode == Mode::Standard ? surface.pitch : std::clamp(surface.pitch, -90.0, 90.0),
                                    surface.yaw, 0}
                           : ToAngles(View());
    }

    // The player's own up: the view's in flight, and otherwise the surface's, as far as the view has caught up with it.
    // The eye sits along it, so a change of mode does not make it jump.
    Vec3 Up() const { return upLag == Vec3{0} ? ModeUp() : FromRotationVector(upLag) * ModeUp(); }

private:
    void ChangeMode(Mode next, bool follow, const PitchLimits& limits);
    void EaseUp(double seconds);
    Vec3 ModeUp() const { return mode == Mode::Flight ? flight.view * kUp : surface.EasedUp(); }
    Vec3 WantedUp() const { return mode == Mode::Wall && followsSurface ? normal : kUp; }
};

}  // namespace hli
