// A mod's movement, written for these tests. It has what hlinput's own walking lacks: strafe jumps, edge friction, a
// double jump, a ban on jumping, a timer and eye heights of its own. Like any mod's, it takes z for up.
#include "tests/stand_in_mod/server/pm_shared.h"

#include <algorithm>
#include <glm/geometric.hpp>
#include <glm/gtc/type_ptr.hpp>

#ifdef MOD_HAS_HLINPUT
#include "common/sdk/hlinput_pmove.h"

using namespace hli::abi;  // NOLINT(google-build-using-namespace): the recipe is written in a mod's names
enum { IN_ATTACK2 = 1 << 11 };
#include "afterburner.h"
#endif

namespace stand_in {
namespace {

using glm::vec3;
using namespace hli::abi;

constexpr int kJump = 1 << 1;
constexpr int kDuck = 1 << 2;
constexpr vec3 kAbove{0, 0, 1};

class Move {
public:
    explicit Move(playermove_t& pm)
        : pm_(pm),
          origin_(glm::make_vec3(pm.origin)),
          velocity_(glm::make_vec3(pm.velocity)),
          seconds_(static_cast<float>(pm.cmd.msec) / 1000) {}

    void Run() {
        pm_.numtouch = 0;
        pm_.fuser1 = std::max(pm_.fuser1 - seconds_, 0.0F);
        std::copy_n(pm_.cmd.viewangles, 3, pm_.angles);
        FindGround();
        Duck();
        if (pm_.movetype == MOVETYPE_NOCLIP)
            origin_ += Wish(true) * seconds_;
        else if (!ClimbLadder())
            pm_.waterlevel >= 2 ? Swim() : Walk();
        FindGround();
        pm_.oldbuttons = pm_.cmd.buttons;
        std::copy_n(glm::value_ptr(origin_), 3, pm_.origin);
        std::copy_n(glm::value_ptr(velocity_), 3, pm_.velocity);
    }

private:
    pmtrace_t Trace(vec3 from, vec3 to) const { return pm_.PM_PlayerTrace(&from.x, &to.x, 0, -1); }

    vec3 Wish(bool withPitch) const {
        const float yaw = glm::radians(pm_.cmd.viewangles[1]);
        const float pitch = withPitch ? glm::radians(pm_.cmd.viewangles[0]) : 0;
        const vec3 ahead = vec3{std::cos(yaw), std::sin(yaw), 0} * std::cos(pitch) - kAbove * std::sin(pitch);
        const vec3 wish = ahead * pm_.cmd.forwardmove + vec3{std::sin(yaw), -std::cos(yaw), 0} * pm_.cmd.sidemove;
        const bool obeys = pm_.dead == 0 && (pm_.flags & FL_FROZEN) == 0;
        return obeys ? wish * std::min(pm_.maxspeed / std::max(glm::length(wish), 1.0F), 1.0F) : vec3{0};
    }

    void FindGround() {
        pm_.waterlevel = pm_.PM_PointContents(&origin_.x, nullptr) == CONTENTS_WATER ? 2 : 0;
        const pmtrace_t below = Trace(origin_, origin_ - kAbove * 2.0F);
        pm_.onground = velocity_.z < 180 && below.fraction < 1 && below.plane.normal[2] > 0.7F ? below.ent : -1;
        if (pm_.onground == -1)
            return;
        origin_ = glm::make_vec3(below.endpos);
        velocity_.z = 0;
        pm_.iuser4 = 0;
    }

    void Duck() {
        const int hull = (pm_.cmd.buttons & kDuck) != 0 ? 1 : 0;
        if (hull == pm_.usehull)
            return;
        const float legs = pm_.onground != -1 ? pm_.player_mins[pm_.usehull][2] - pm_.player_mins[hull][2] : 0;
        vec3 place = origin_ + kAbove * legs;
        pm_.usehull = hull;
        if (pm_.PM_TestPlayerPosition(&place.x, nullptr) != -1) {
            pm_.usehull = 1 - hull;
            return;
        }
        origin_ = place;
        pm_.flags ^= FL_DUCKING;
        pm_.view_ofs[2] = hull == 1 ? kDuckedEye : kStandingEye;
    }

    void Slide() {
        float left = seconds_;
        for (int bump = 0; bump < 4 && left > 0; ++bump) {
            std::copy_n(glm::value_ptr(velocity_), 3, pm_.velocity);
            const pmtrace_t hit = Trace(origin_, origin_ + velocity_ * left);
            origin_ = glm::make_vec3(hit.endpos);
            left *= 1 - hit.fraction;
            if (hit.fraction < 1) {
                const vec3 normal = glm::make_vec3(hit.plane.normal);
                pm_.touchindex[pm_.numtouch++] = hit;
                velocity_ -= normal * glm::dot(velocity_, normal);
            }
        }
    }

    void SlideOrStep() {
        const vec3 start = origin_;
        const vec3 wanted = velocity_;
        Slide();
        if (velocity_ == wanted)
            return;
        const Move low = *this;
        origin_ = glm::make_vec3(Trace(start, start + kAbove * pm_.movevars->stepsize).endpos);
        velocity_ = wanted;
        Slide();
        const pmtrace_t tread = Trace(origin_, origin_ - kAbove * pm_.movevars->stepsize);
        const bool isFurther = glm::dot(origin_ - low.origin_, wanted) > 0 && tread.plane.normal[2] > 0.7F;
        origin_ = isFurther ? glm::make_vec3(tread.endpos) : low.origin_;
        velocity_ = isFurther ? velocity_ : low.velocity_;
    }

    void Accelerate(const vec3& wish, float limit) {
        const float speed = glm::length(wish);
        const float room = speed > 0 ? std::min(speed, limit) - glm::dot(velocity_, wish) / speed : 0;
        if (room > 0)
            velocity_ += wish / speed * std::min(room, speed * pm_.movevars->accelerate * seconds_);
    }

    void Brake() {
        const float speed = glm::length(velocity_);
        if (speed == 0)
            return;
        const vec3 ahead = origin_ + velocity_ / speed * 32.0F;
        const float grip = Trace(ahead, ahead - kAbove * 64.0F).fraction == 1 ? pm_.movevars->edgefriction : 1;
        velocity_ *= std::max(1 - std::max(speed, 100.0F) * pm_.movevars->friction * grip * seconds_ / speed, 0.0F);
    }

    void Walk() {
        pm_.movetype = MOVETYPE_WALK;
        const bool hasPressedJump = (pm_.cmd.buttons & ~pm_.oldbuttons & kJump) != 0 && pm_.iuser2 != kMayNotJump;
        if (hasPressedJump && (pm_.onground != -1 || pm_.iuser4++ == 0)) {
            velocity_.z = kJumpSpeed;
            pm_.onground = -1;
        }
        if (pm_.onground != -1) {
            Brake();
            Accelerate(Wish(false) * (pm_.usehull == 1 ? 0.5F : 1), pm_.maxspeed);
            return SlideOrStep();
        }
        const float pull = pm_.movevars->gravity * seconds_ / 2;
        Accelerate(Wish(false), 30);
        velocity_.z -= pull;
        Slide();
        velocity_.z -= pull;
    }

    void Swim() {
        velocity_ = Wish(true) / 2.0F;
        Slide();
    }

    // Forward is up, for a player who faces the ladder.
    bool ClimbLadder() {
        if (pm_.nummoveent == 0)
            return false;
        vec3 offset;
        auto* hull = static_cast<hull_s*>(pm_.PM_HullForBsp(pm_.moveents, &offset.x));
        vec3 inHull = origin_ - offset;
        if (pm_.PM_HullPointContents(hull, 0, &inHull.x) == CONTENTS_EMPTY)
            return false;
        vec3 mins;
        vec3 maxs;
        pm_.PM_GetModelBounds(pm_.moveents[0].model, &mins.x, &maxs.x);
        vec3 middle = (mins + maxs) / 2.0F;
        pmtrace_t rungs{};
        pm_.PM_TraceModel(pm_.moveents, &origin_.x, &middle.x, &rungs);
        pm_.movetype = MOVETYPE_FLY;
        velocity_ = kAbove * -glm::dot(Wish(false), glm::make_vec3(rungs.plane.normal)) * 0.625F;
        Slide();
        return true;
    }

    playermove_t& pm_;
    vec3 origin_;
    vec3 velocity_;
    float seconds_;
};

}  // namespace
}  // namespace stand_in

void PM_Move(hli::abi::playermove_t* move, [[maybe_unused]] int isServer) {
#ifdef MOD_HAS_HLINPUT
    if (HLI_PlayerMoveWith(move, isServer, Afterburner) == 0)
#endif
        stand_in::Move(*move).Run();
    move->flags = move->onground != -1 ? move->flags | hli::abi::FL_ONGROUND : move->flags & ~hli::abi::FL_ONGROUND;
}
