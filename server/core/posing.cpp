#include "server/core/posing.h"

#include <utility>

#include "common/pose/attitude_wire.h"
#include "common/pose/sequences.h"
#include "common/view/own_axes.h"
#include "server/core/stock_clients.h"
#include "server/hlinput.h"

namespace hli::server {

namespace {

abi::DLL_FUNCTIONS unposed{};
const abi::BlendingInterface* innerBlending = nullptr;

struct Posed {
    Attitude attitude;
    Sequences model;
    int sequence;
};

// It is asked of every entity, for every client, in every frame, so the cheap tests come first.
std::optional<Posed> PosedPlayer(const abi::edict_t* edict) {
    constexpr int kClientFlag = 1 << 3;
    if (!edict || (edict->v.flags & kClientFlag) == 0 || edict->v.deadflag != 0 || !HasEngine())
        return std::nullopt;
    const Player* player = PlayerInSlot(Engine().pfnIndexOfEdict(edict) - 1);
    if (!player)
        return std::nullopt;
    const HookStep& step = player->step;
    const bool flies = step.mode == Mode::Flight;
    const Vec3 up = flies || step.viewFollows ? step.viewUp : step.surface;
    if (!step.moved || (!flies && up == kUp))
        return std::nullopt;

    const bool isDucked = (edict->v.flags & abi::FL_DUCKING) != 0;
    const Sequences model(Engine().pfnGetModelPtr(const_cast<abi::edict_t*>(edict)));
    const auto crouched = !flies && NeedsToCrouch(up, isDucked) ? model.Crouched(edict->v.sequence) : std::nullopt;
    return Posed{{FromAngles(step.angles), up, flies, isDucked, crouched.has_value(), !flies && !step.viewFollows},
                 model,
                 crouched.value_or(edict->v.sequence)};
}

int AddToFullPack(void* sent, int index, abi::edict_t* edict, abi::edict_t* host, int hostFlags, int isPlayer,
                  unsigned char* visible) {
    const int isSent = unposed.pfnAddToFullPack(sent, index, edict, host, hostFlags, isPlayer, visible);
    if (isSent != 0 && edict == host)
        SteadyStockClient(*edict, *static_cast<abi::EntityState*>(sent));
    if (const auto posed = isSent != 0 && isPlayer != 0 ? PosedPlayer(edict) : std::nullopt) {
        auto& state = *static_cast<abi::EntityState*>(sent);
        PackAttitude(posed->attitude, state);
        state.sequence = posed->sequence;
        state.blending[0] = posed->model.AimOf(posed->sequence, 0).blend;
        // Without a gait, a client leaves the yaw alone.
        if (posed->attitude.flies)
            state.gaitSequence = 0;
        else if (posed->attitude.crouches)
            state.gaitSequence = posed->model.CrouchedGait(state.gaitSequence);
    }
    return isSent;
}

// A bullet is tested against this box before the hitboxes.
void SetAbsBox(abi::edict_t* edict) {
    unposed.pfnSetAbsBox(edict);
    if (const auto posed = PosedPlayer(edict)) {
        abi::entvars_t& vars = edict->v;
        const Vec3 origin = LoadVector(vars.origin);
        const Bounds body = BoundsOf(posed->attitude);
        const Bounds both = Enclosing({LoadVector(vars.absmin), LoadVector(vars.absmax)},
                                      {origin + body.mins - 1.0, origin + body.maxs + 1.0});
        StoreVector(both.mins, vars.absmin);
        StoreVector(both.maxs, vars.absmax);
    }
}

// The SDKs look from 18 units below a ducked eye, which for an inverted one can be under the floor.
void SetupVisibility(abi::edict_t* viewEntity, abi::edict_t* edict, unsigned char** pvs, unsigned char** pas) {
    const float height = edict->v.view_ofs[2];
    if (const auto posed = PosedPlayer(edict); posed && posed->attitude.ducked)
        edict->v.view_ofs[2] += static_cast<float>(kStandingLegs - kCrouchedLegs);
    unposed.pfnSetupVisibility(viewEntity, edict, pvs, pas);
    edict->v.view_ofs[2] = height;
}

void SetUpBones(void* model, float frame, int sequence, const float* angles, const float* origin,
                const std::uint8_t* controllers, const std::uint8_t* blending, int bone, const void* edict) {
    const auto posed = PosedPlayer(static_cast<const abi::edict_t*>(edict));
    if (!posed)
        return innerBlending->setUpBones(model, frame, sequence, angles, origin, controllers, blending, bone, edict);
    const BodyPose pose = PoseOf(posed->attitude);
    const Sequences::Aim aim = posed->model.AimOf(posed->sequence, pose.aimPitch);
    abi::vec3_t posedAngles;
    abi::vec3_t posedOrigin;
    StoreAngles(ToAngles(pose.body * FromAngles({aim.lean, 0, 0})), posedAngles);
    StoreVector(LoadVector(origin) + pose.offset, posedOrigin);
    const std::uint8_t posedBlending[2] = {aim.blend, blending[1]};
    innerBlending->setUpBones(model, frame, posed->sequence, posedAngles, posedOrigin, controllers, posedBlending, bone,
                              edict);
}

}  // namespace

void PutPunchOnOwnAxes(const Player& player) {
    abi::entvars_t& vars = player.edict->v;
    const HookStep& step = player.step;
    const Angles punch = LoadAngles(vars.punchangle);
    if (!step.moved || vars.fixangle != 0 || LoadVector(vars.punchangle) == Vec3{0} ||
        (step.mode != Mode::Flight && step.viewUp == kUp))
        return;
    StoreAngles(ToAngles(OnOwnAxes(step.angles, LoadAngles(vars.v_angle) + punch)) - punch, vars.v_angle);
}

void WrapPosing(abi::DLL_FUNCTIONS& table) {
    unposed = table;
    table.pfnAddToFullPack = AddToFullPack;
    table.pfnSetAbsBox = SetAbsBox;
    table.pfnSetupVisibility = SetupVisibility;
}

}  // namespace hli::server

int hli_server_wrap_blending(int version, void* blending_interface) {
    using namespace hli;
    static const abi::BlendingInterface ours{1, server::SetUpBones};
    const abi::BlendingInterface*& current = *static_cast<const abi::BlendingInterface**>(blending_interface);
    if (version != ours.version || !current)
        return 0;
    if (current != &ours)
        server::innerBlending = std::exchange(current, &ours);
    return 1;
}
