#include "server/core/weapons.h"

#include <algorithm>
#include <utility>

#include "common/pose/launch.h"

namespace hli::server {
namespace {

abi::DLL_FUNCTIONS unarmed{};

// The entities that the mod makes during one player's weapon code. The engine links each as it is placed.
class NewEntities {
public:
    void Watch() {
        count_ = 0;
        isWatching_ = true;
    }

    void NoteLink(abi::edict_t* edict) {
        if (isWatching_ && count_ < edicts_.size() && LoadVector(edict->v.absmax) == LoadVector(edict->v.absmin))
            edicts_[count_++] = edict;
    }

    template <typename Function>
    void TakeEachOwnedBy(const abi::edict_t* owner, const Function& function) {
        isWatching_ = false;
        for (std::size_t at = 0; at < count_; ++at) {
            const auto earlier = edicts_.begin() + static_cast<std::ptrdiff_t>(at);
            if (edicts_[at]->free == 0 && edicts_[at]->v.owner == owner &&
                std::find(edicts_.begin(), earlier, edicts_[at]) == earlier)
                function(*edicts_[at]);
        }
    }

private:
    std::array<abi::edict_t*, 32> edicts_{};
    std::size_t count_ = 0;
    bool isWatching_ = false;
} newEntities;

// A rocket is lofted so that it has fallen back to the aim when its motor starts. So until it first thinks, what has
// had its loft turned falls toward the player's feet too.
class Lofted {
public:
    void Add(abi::edict_t& edict, const Vec3& up) {
        shots_[next_++ % shots_.size()] = {&edict, edict.serialnumber, edict.v.nextthink, up};
    }
    void Forget() { shots_ = {}; }

    void Fall(float now) {
        constexpr int kBounces = 10;
        const double seconds = std::max(now - std::exchange(lastTime_, now), 0.0F);
        for (Shot& shot : shots_) {
            if (!shot.edict)
                continue;
            abi::entvars_t& vars = shot.edict->v;
            if (!IsStillThere(*shot.edict, shot.serialNumber) || now > shot.until ||
                (vars.movetype != abi::MOVETYPE_TOSS && vars.movetype != kBounces) ||
                (vars.flags & abi::FL_ONGROUND) != 0) {
                shot = {};
                continue;
            }
            const double gravity = Engine().pfnCVarGetFloat("sv_gravity") * (vars.gravity != 0 ? vars.gravity : 1);
            StoreVector(LoadVector(vars.velocity) + (kUp - shot.up) * (gravity * seconds), vars.velocity);
        }
    }

private:
    struct Shot {
        abi::edict_t* edict = nullptr;
        int serialNumber = 0;
        float until = 0;
        Vec3 up{0};
    };
    std::array<Shot, 16> shots_{};
    std::size_t next_ = 0;
    float lastTime_ = 0;
} lofted;

// A grenade is known by its model's name, or else by the time that the SDKs note when its pin is pulled.
class Grenades {
public:
    bool IsHeldBy(const abi::entvars_t& player) const {
        const std::string_view model = TextOf(player.viewmodel);
        return !model.empty() && (model.find("grenade") != model.npos || pulled_.View() == model);
    }

    void NoticePin(abi::edict_t& player) {
        struct WeaponData {
            float before[19], pinTime, after[2];
        };
        if (player.v.viewmodel == 0 || !unarmed.pfnGetWeaponData)
            return;
        std::array<WeaponData, 64> weapons{};
        unarmed.pfnGetWeaponData(&player, weapons.data());
        const float now = Globals().time;
        if (std::any_of(weapons.begin(), weapons.end(), [&](const WeaponData& one) { return one.pinTime == now; }))
            pulled_ = ShortText() << TextOf(player.v.viewmodel);
    }

private:
    ShortText pulled_;
} grenades;

Angles Turned(const Angles& angles, const Quat& turn) { return ToAngles(turn * FromAngles(angles)); }

// Puts back a vector that was changed for the length of a call, unless the mod has set it meanwhile.
class Lent {
public:
    Lent(float* vector, const Vec3& value) : vector_(vector), own_(LoadVector(vector)) {
        StoreVector(value, vector);
        given_ = LoadVector(vector);
    }
    void Return() const {
        if (LoadVector(vector_) == given_)
            StoreVector(own_, vector_);
    }

private:
    float* vector_;
    Vec3 own_;
    Vec3 given_{0};
};

// How hard a grenade is thrown depends on the pitch, so the mod must see the player stand upright.
void ThrowInOwnFrame(abi::edict_t& edict, const Vec3& up) {
    abi::entvars_t& vars = edict.v;
    const Quat out = ShortestArc(kUp, up), in = glm::conjugate(out);
    const Vec3 origin = LoadVector(vars.origin);
    const Angles punch = LoadAngles(vars.punchangle);
    const Angles view = Turned(LoadAngles(vars.v_angle) + punch, in) - punch;
    const Lent lent[] = {{vars.v_angle, {view.pitch, view.yaw, view.roll}},
                         {vars.velocity, in * LoadVector(vars.velocity)},
                         {vars.view_ofs, in * LoadVector(vars.view_ofs)}};
    unarmed.pfnPlayerPostThink(&edict);
    for (const Lent& one : lent)
        one.Return();

    newEntities.TakeEachOwnedBy(&edict, [&](abi::edict_t& thrown) {
        abi::vec3_t place;
        StoreVector(origin + out * (LoadVector(thrown.v.origin) - origin), place);
        StoreVector(out * LoadVector(thrown.v.velocity), thrown.v.velocity);
        // A model's pitch counts the other way.
        const auto flipped = [](const Angles& angles) { return Angles{-angles.pitch, angles.yaw, angles.roll}; };
        StoreAngles(flipped(Turned(flipped(LoadAngles(thrown.v.angles)), out)), thrown.v.angles);
        Engine().pfnSetOrigin(&thrown, place);
    });
}

void FireAndTurnLofts(abi::edict_t& edict, const Vec3& up) {
    const Angles view = LoadAngles(edict.v.v_angle);
    const Vec3 velocity = LoadVector(edict.v.velocity);
    unarmed.pfnPlayerPostThink(&edict);
    newEntities.TakeEachOwnedBy(&edict, [&](abi::edict_t& shot) {
        if (const auto turned = LoftedOnOwnAxes(LoadVector(shot.v.velocity), velocity, view)) {
            StoreVector(*turned, shot.v.velocity);
            lofted.Add(shot, up);
        }
    });
}

void RunWeapons(abi::edict_t* edict) {
    constexpr int kEitherAttack = 1 << 0 | 1 << 11;
    const Player* player = HasEngine() ? PlayerInSlot(Engine().pfnIndexOfEdict(edict) - 1) : nullptr;
    if (!player || player->step.mode == Mode::Standard)
        return unarmed.pfnPlayerPostThink(edict);

    const abi::entvars_t& vars = edict->v;
    const bool attacks = (vars.button & kEitherAttack) != 0;
    // The mod looks for what to use while that button is held, and once more as it is let go.
    static std::array<bool, kMaxPlayers> wasUsing{};
    const bool isUsing = (vars.button & static_cast<int>(kUseButton)) != 0;
    const bool uses = std::exchange(wasUsing[static_cast<std::size_t>(player->index)], isUsing) || isUsing;
    const Vec3 up = player->step.mode == Mode::Flight ? FromAngles(player->step.angles) * kUp : player->step.viewUp;
    if (up == kUp) {
        unarmed.pfnPlayerPostThink(edict);
    } else {
        newEntities.Watch();
        // A grenade leaves the hand after the button has been let go.
        if (!attacks && !uses && vars.impulse == 0 && grenades.IsHeldBy(vars))
            ThrowInOwnFrame(*edict, up);
        else
            FireAndTurnLofts(*edict, up);
    }
    if (attacks)
        grenades.NoticePin(*edict);
}

}  // namespace

void WrapWeapons(abi::DLL_FUNCTIONS& table) {
    unarmed = table;
    table.pfnPlayerPostThink = RunWeapons;
    table.pfnSetAbsBox = [](abi::edict_t* edict) {
        newEntities.NoteLink(edict);
        unarmed.pfnSetAbsBox(edict);
    };
    table.pfnStartFrame = [] {
        unarmed.pfnStartFrame();
        if (HasEngine())
            lofted.Fall(Globals().time);
    };
    table.pfnServerDeactivate = [] {
        lofted.Forget();
        unarmed.pfnServerDeactivate();
    };
}

}  // namespace hli::server
