// A player on a compiled map, whom the hook moves round the stand-in mod's own movement.
#pragma once

#include "common/hook/player_hook.h"
#include "common/movement/marks.h"
#include "tests/movement/scenes.h"
#include "tests/stand_in_mod/server/pm_shared.h"
#include "tools/bsp/read_map.h"
#include "tools/gamedata/brushwork.h"
#include "tools/gamedata/map_compiler.h"
#include "tools/host/player_move.h"

namespace hli::test {

inline gamedata::BrushEntitySource BrushEntity(const char* classname, const gamedata::Box& box) {
    return {classname, Vec3{0}, {{gamedata::ConvexOf(box)}}};
}

// A room whose floor is at z = 0, and whose wall ahead is at x = 1024.
inline std::string RoomOf(const std::vector<gamedata::Box>& boxes,
                          const std::vector<gamedata::BrushEntitySource>& entities = {}) {
    gamedata::Brushes world = gamedata::ShellAround({{-1024, -1024, 0}, Vec3{1024}});
    for (const gamedata::Box& box : boxes)
        world.push_back({gamedata::ConvexOf(box)});
    return gamedata::CompileMap({world, entities, {0, 0, 37}});
}

class HookedPlayer {
public:
    HookedPlayer(const std::string& map, Mode mode, int msec = 10)
        : world_(bsp::ReadMap(map).map.value()), pilot(world_, mode, kMiddle, {}, msec) {
        move.Enter(world_);
        abi::movevars_t& variables = *move->movevars;
        variables.gravity = 800;
        variables.accelerate = 10;
        variables.friction = 4;
        variables.edgefriction = 2;
        variables.stepsize = 18;
        variables.maxvelocity = 2000;
        Set("hli_allow", "6");
        Place(kMiddle);
        pilot.step = [this](const Body&, const MoveCommand& command) { return Run(command); };
    }

    void Place(const Vec3& origin, const Angles& angles = {}) {
        move.Place(origin);
        move->maxspeed = 320;
        pilot.look.Adopt(angles, {}, true);
    }

    void Set(const char* rule, const char* value) {
        rules_.Set(FindRule(rule)->id, ParseRule(*FindRule(rule), value).value());
        const RulesInPhysInfo values = ToPhysInfo(rules_);
        const ShortText info = ShortText() << R"(\hli\)" << values.wire.View() << R"(\hlr\)" << values.rules.View();
        std::copy_n(info.CString(), info.View().size() + 1, move->physinfo);
    }

    // As a server marks the first of the map's solid entities.
    void MarkEntity(Mark mark) { move->physents[1].sequence = WithMark(0, mark); }

    Vec3 Origin() { return LoadVector(move->origin); }
    double Speed() { return glm::length(LoadVector(move->velocity)); }

private:
    MoveResult Run(MoveCommand command) {
        abi::playermove_t& pm = *move;
        command.intent.letsGo = letsGo;
        StoreAngles(command.angles, pm.cmd.viewangles);
        StoreMoves(command.moves, pm);
        pm.cmd.buttons = static_cast<std::uint16_t>(command.buttons);
        pm.cmd.msec = static_cast<std::uint8_t>(command.msec);
        PackIntent(command.intent, pm.cmd.impact_index, pm.cmd.impact_position);
        move.FindLadder();
        step = hook_.Move(pm, mod, step.surface);
        if (!step.moved)
            mod.Run(pm);
        MoveResult result;
        result.surface = step.surface;
        result.body = BodyOf(pm);
        return result;
    }

    bsp::MapWorld world_;
    Rules rules_;
    PlayerHook hook_;

public:
    ModMove mod{[](void* pm, int isServer) { PM_Move(static_cast<abi::playermove_t*>(pm), isServer); }, 1};
    PlayerMove move;
    Pilot pilot;
    HookStep step;
    bool letsGo = false;
};

}  // namespace hli::test
