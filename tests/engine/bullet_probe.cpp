// A server library that measures what can be hit. It links to the real server, as libinner_server.so beside it, and so
// the engine finds every other export there. It acts on a player's impulse, within that command, where lag is
// compensated:
//
//   71  writes hits.txt: a bullet's trace for each pixel of a picture of 320 by 240, 1 where it hits a player
//   72  from now on gives the player a punch in each command, and 73 no longer does
//   74  prints "bullet", the eye, and the direction that the SDKs' weapons fire in
//   75  puts the player in the place that probe_place.txt names
//   76  from now on prints "falls", and the class, place and velocity, for each thing of theirs that falls
#include <cstdio>

#include "client/drop_in/exports.h"
#include "common/abi/server_functions.h"
#include "tests/engine/inner_server.h"

using namespace hli::abi;

namespace {

const enginefuncs_t* engine = nullptr;
DLL_FUNCTIONS inner{};
const edict_t* punched = nullptr;
const edict_t* thrower = nullptr;

struct Aim {
    vec3_t eye, forward, right, up;
};

Aim AimOf(const entvars_t& player) {
    Aim aim{};
    vec3_t angles;
    for (int axis = 0; axis < 3; ++axis) {
        aim.eye[axis] = player.origin[axis] + player.view_ofs[axis];
        angles[axis] = player.v_angle[axis] + player.punchangle[axis];
    }
    engine->pfnAngleVectors(angles, aim.forward, aim.right, aim.up);
    return aim;
}

void WriteHits(edict_t* shooter) {
    constexpr int kClientFlag = 1 << 3;
    constexpr float kReach = 8;
    const Aim aim = AimOf(shooter->v);
    std::FILE* file = std::fopen("hits.txt", "w");
    for (int pixel = 0; pixel < 320 * 240; ++pixel) {
        const int row = pixel / 320;
        const float right = static_cast<float>(pixel % 320) - 159.5F;
        const float up = 119.5F - static_cast<float>(row);
        vec3_t end;
        for (int axis = 0; axis < 3; ++axis)
            end[axis] =
                aim.eye[axis] + (aim.forward[axis] * 160 + aim.right[axis] * right + aim.up[axis] * up) * kReach;
        ServerTrace trace{};
        engine->pfnTraceLine(aim.eye, end, 0, shooter, &trace);
        std::fputc(trace.pHit && (trace.pHit->v.flags & kClientFlag) != 0 ? '1' : '0', file);
    }
    std::fclose(file);
    engine->pfnServerPrint("hits written\n");
}

void Place(edict_t* player) {
    std::FILE* file = std::fopen("probe_place.txt", "r");
    vec3_t origin{};
    if (std::fscanf(file, "%f %f %f", origin, origin + 1, origin + 2) == 3)
        engine->pfnSetOrigin(player, origin);
    std::fclose(file);
}

void PlayerPostThink(edict_t* player) {
    const int impulse = player->v.impulse;
    inner.pfnPlayerPostThink(player);
    punched = impulse == 72 ? player : impulse == 73 ? nullptr : punched;
    thrower = impulse == 76 ? player : thrower;
    if (impulse == 71)
        WriteHits(player);
    if (impulse == 75)
        Place(player);
    if (impulse == 74) {
        const Aim aim = AimOf(player->v);
        std::printf("bullet %f %f %f %f %f %f\n", aim.eye[0], aim.eye[1], aim.eye[2], aim.forward[0], aim.forward[1],
                    aim.forward[2]);
        std::fflush(stdout);
    }
    if (player == punched)
        player->v.punchangle[0] = -4.3F;
}

void StartFrame() {
    constexpr int kBounces = 10;
    for (int index = 1; thrower && index < 200; ++index) {
        const edict_t* thing = engine->pfnPEntityOfEntIndex(index);
        if (!thing || thing->free != 0 || thing->v.owner != thrower || thing->v.movetype != kBounces)
            continue;
        const entvars_t& vars = thing->v;
        std::printf("falls %s %f %f %f %f %f %f\n", engine->pfnSzFromIndex(vars.classname), vars.origin[0],
                    vars.origin[1], vars.origin[2], vars.velocity[0], vars.velocity[1], vars.velocity[2]);
        std::fflush(stdout);
    }
    inner.pfnStartFrame();
}

}  // namespace

HLI_EXPORT void GiveFnptrsToDll(const enginefuncs_t* functions, globalvars_t* globals) {
    engine = functions;
    Inner<GiveFnptrsToDllFunction>("GiveFnptrsToDll")(functions, globals);
}

HLI_EXPORT int GetEntityAPI2(DLL_FUNCTIONS* table, int* version) {
    const int result = Inner<GetEntityApi2Function>("GetEntityAPI2")(table, version);
    inner = *table;
    table->pfnPlayerPostThink = PlayerPostThink;
    table->pfnStartFrame = StartFrame;
    return result;
}
