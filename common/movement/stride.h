#pragma once

#include "common/movement/collider.h"
#include "common/movement/wish.h"

namespace hli {

// One command's travel over a surface, at a velocity that is already settled: up stairs, along walls and, for a
// climber, round edges onto other surfaces.
class Stride {
public:
    // Without a wish it keeps to floors.
    Stride(Body& body, const Trace& ground, const Wish* wish, const Physics& physics, Collider& collider);

    // Returns what is underfoot at the end, or nothing if the body has walked off into the air.
    std::optional<Trace> Take(double seconds);
    bool HasTurned() const { return turned_; }
    bool HasMetControl() const { return hasMetControl_; }

private:
    void Advance(double seconds);
    bool StepUp(const Trace& face);
    bool TurnInside(const Trace& face, bool isWedged);
    bool StopsToUse(const Trace& face);
    bool KeysMeanTheSameOn(const Vec3& normal) const;

    bool WantsInsideTurn(const Vec3& normal, bool isWedged) const;
    std::optional<Trace> Settle();
    std::optional<Trace> TurnOutside(const Trace& below);
    Trace FaceBeyondEdge(const Trace& below) const;
    bool LeadsBackOverEdge(const Trace& face) const;
    Trace StandOn(const Trace& surface);
    Trace SlideAlongBorder();
    Trace HoldBack();

    Vec3 Up() const { return wish_ ? ground_.normal : collider_.up; }
    bool CanStandOn(const Trace& face) const;
    double StepHeight(const Vec3& riser) const;

    Body& body_;
    const Wish* wish_;
    Collider& collider_;
    bool climbs_;
    double stepSize_;
    Vec3 carried_;  // the base velocity
    Trace ground_;  // its end is where the body last stood
    bool turned_ = false;
    bool hasMetControl_ = false;
};

}  // namespace hli
