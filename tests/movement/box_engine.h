// A playermove_t over a world of boxes, with the stand-in mod's movement and the hook round it.
#pragma once

#include <cstring>
#include <memory>

#include "common/hook/player_hook.h"
#include "tests/movement/scenes.h"
#include "tests/stand_in_mod/server/pm_shared.h"

namespace hli::test {

// An engine's functions take no context, so only the one that has run last may be used.
class BoxEngine {
public:
    explicit BoxEngine(BoxWorld boxes = BoxWorld::Room(), const Vec3& origin = kMiddle) : world(std::move(boxes)) {
        variables_.gravity = 800;
        variables_.accelerate = 10;
        variables_.friction = 4;
        variables_.edgefriction = 2;
        variables_.stepsize = 18;
        variables_.maxvelocity = 2000;
        pm.movevars = &variables_;
        pm.maxspeed = 320;
        pm.friction = 1;
        pm.movetype = abi::MOVETYPE_WALK;
        pm.numphysent = 8;
        pm.view_ofs[2] = stand_in::kStandingEye;
        StoreVector(origin, pm.origin);
        for (const Hull hull : {Hull::Standing, Hull::Ducked}) {
            StoreVector(-HalfSize(hull), pm.player_mins[static_cast<int>(hull)]);
            StoreVector(HalfSize(hull), pm.player_maxs[static_cast<int>(hull)]);
        }
        AddFunctions();
        Tell(rules);
    }

    void Tell(const Rules& told) {
        const RulesInPhysInfo values = ToPhysInfo(rules = told);
        SetPhysInfo((ShortText() << R"(\hli\)" << values.wire.View() << R"(\hlr\)" << values.rules.View()).CString());
    }
    void Set(const char* rule, const char* value) {
        rules.Set(FindRule(rule)->id, ParseRule(*FindRule(rule), value).value());
        Tell(rules);
    }
    void SetPhysInfo(const char* text) { std::memcpy(pm.physinfo, text, std::strlen(text) + 1); }
    void AddLadder(const Box& box) {
        ladder_.boxes = {box};
        pm.nummoveent = 1;
        pm.moveents[0].model = reinterpret_cast<abi::model_s*>(this);
        pm.moveents[0].skin = abi::CONTENTS_LADDER;
    }

    const HookStep& Run(const MoveCommand& command) {
        current = this;
        StoreAngles(command.angles, pm.cmd.viewangles);
        StoreMoves(command.moves, pm);
        pm.cmd.buttons = static_cast<std::uint16_t>(command.buttons);
        pm.cmd.msec = static_cast<std::uint8_t>(command.msec);
        PackIntent(command.intent, pm.cmd.impact_index, pm.cmd.impact_position);
        const ModMove mod{[](void* move, int isServer) { PM_Move(static_cast<abi::playermove_t*>(move), isServer); },
                          1};
        step = hook_.Move(pm, mod, step.surface);
        if (!step.moved)
            mod.Run(pm);
        return step;
    }

    // A pilot whose body this engine moves.
    Pilot Driver(Mode mode, const Angles& angles = {}, int msec = 10) {
        Pilot pilot(world, mode, Origin(), angles, msec);
        pilot.step = [this](const Body&, const MoveCommand& command) {
            MoveResult result;
            result.surface = Run(command).surface;
            result.body = BodyOf(pm);
            result.groundEntity = pm.onground;
            return result;
        };
        return pilot;
    }

    Vec3 Origin() const { return LoadVector(pm.origin); }

    BoxWorld world;
    double waterHeight = -1e9;
    Rules rules;
    HookStep step;
    int traces = 0;

private:
    static abi::pmtrace_t Traced(const BoxWorld& boxes, const float* start, const float* end, int hull) {
        ++current->traces;
        // The hook must have put the engine's own sizes back.
        EXPECT_EQ(current->pm.player_maxs[0][2], 36);
        const bool passesIntoSky =
            static_cast<Hull>(hull) == Hull::Point && boxes.HitsSky(LoadVector(start), LoadVector(end));
        const Trace trace = passesIntoSky ? Trace{1, LoadVector(end)}
                                          : boxes.Move(LoadVector(start), LoadVector(end), static_cast<Hull>(hull));
        abi::pmtrace_t given{};
        given.startsolid = trace.startSolid ? 1 : 0;
        given.fraction = static_cast<float>(trace.fraction);
        given.ent = trace.entity;
        StoreVector(trace.end, given.endpos);
        StoreVector(trace.normal, given.plane.normal);
        return given;
    }

    void AddFunctions() {
        pm.PM_Info_ValueForKey = [](const char*, const char*) { return ""; };
        pm.PM_TraceLine = [](float*, float*, int, int, int) -> abi::pmtrace_t* { return nullptr; };
        pm.PM_PlayerTrace = [](float* start, float* end, int, int) {
            return Traced(current->world, start, end, current->pm.usehull);
        };
        pm.PM_TestPlayerPosition = [](float* origin, abi::pmtrace_t*) {
            return Traced(current->world, origin, origin, current->pm.usehull).startsolid != 0 ? 0 : -1;
        };
        pm.PM_PointContents = [](float* point, int*) -> int {
            if (current->world.HitsSky(LoadVector(point), LoadVector(point)))
                return abi::CONTENTS_SKY;
            return point[2] < current->waterHeight ? abi::CONTENTS_WATER : abi::CONTENTS_EMPTY;
        };
        pm.PM_GetModelType = [](abi::model_s*) { return 0; };
        pm.PM_GetModelBounds = [](abi::model_s*, float* mins, float* maxs) {
            StoreVector(current->ladder_.boxes[0].low, mins);
            StoreVector(current->ladder_.boxes[0].high, maxs);
        };
        pm.PM_HullForBsp = [](abi::physent_t*, float* offset) -> void* {
            StoreVector(kLadderOffset, offset);
            return current;
        };
        pm.PM_HullPointContents = [](abi::hull_s*, int, float* point) -> int {
            const Vec3 place = LoadVector(point) + kLadderOffset;
            return current->ladder_.Move(place, place, Hull::Standing).startSolid ? abi::CONTENTS_SOLID
                                                                                  : abi::CONTENTS_EMPTY;
        };
        pm.PM_TraceModel = [](abi::physent_t*, float* start, float* end, void* trace) {
            return (*static_cast<abi::pmtrace_t*>(trace) = Traced(current->ladder_, start, end, 2)).fraction;
        };
    }

    static constexpr Vec3 kLadderOffset{100, 200, 300};
    static inline BoxEngine* current = nullptr;

    std::unique_ptr<abi::playermove_t> move_ = std::make_unique<abi::playermove_t>();
    abi::movevars_t variables_{};
    BoxWorld ladder_;
    PlayerHook hook_;

public:
    abi::playermove_t& pm = *move_;
};

}  // namespace hli::test
