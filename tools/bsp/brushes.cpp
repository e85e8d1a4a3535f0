#include "tools/bsp/brushes.h"

#include <algorithm>

namespace hli::bsp {
namespace {

enum class Place { AsBuilt, Turned, Lowered, OnCorner, OnTrack };

struct SolidClass {
    std::string_view name;
    int passableFlag = 0;
    Place place = Place::AsBuilt;
};

constexpr SolidClass kSolidClasses[] = {
    {"func_wall"},
    {"func_wall_toggle", 1},
    {"func_conveyor", 2},
    {"func_breakable"},
    {"func_pushable"},
    {"func_button"},
    {"func_healthcharger"},
    {"func_recharge"},
    {"func_guntarget"},
    {"button_target"},
    {"momentary_door"},
    {"func_door", 8},
    {"func_door_rotating", 8, Place::Turned},
    {"func_rot_button", 1, Place::Turned},
    {"momentary_rot_button", 1, Place::Turned},
    {"func_rotating", 64, Place::Turned},
    {"func_pendulum", 8, Place::Turned},
    {"func_tank", 0, Place::Turned},
    {"func_tanklaser", 0, Place::Turned},
    {"func_tankmortar", 0, Place::Turned},
    {"func_tankrocket", 0, Place::Turned},
    {"func_trackchange"},
    {"func_trackautochange"},
    {"func_plat", 0, Place::Lowered},
    {"func_platrot", 0, Place::Lowered},
    {"func_train", 8, Place::OnCorner},
    {"func_tracktrain", 8, Place::OnTrack},
};

const Entity* TargetOf(const Map& map, const EntityNames& names, const Entity& entity) {
    const std::vector<std::size_t>& targets = names.TargetsOf(entity);
    return targets.empty() ? nullptr : &map.entities[targets.front()];
}

// A train is built facing -x, and stands with its wheels on the track.
void PutOnTrack(Brush& brush, const Entity& entity, const Entity& stop, const Entity* next) {
    brush.origin = stop.Vector("origin") + kUp * entity.Number("height");
    if (next) {
        const Vec3 back = stop.Vector("origin") - next->Vector("origin");
        brush.angles.yaw = back.x != 0 || back.y != 0 ? Atan2Degrees(back.y, back.x) : 0;
    }
}

void Put(Brush& brush, Place place, const Map& map, const EntityNames& names, const Entity& entity) {
    const Model& model = map.models[brush.model];
    if (place == Place::Turned) {
        brush.angles = AnglesOf(entity);
    } else if (place == Place::Lowered && entity.Value("targetname").empty()) {
        constexpr double kLip = 8;
        const double height = entity.Number("height");
        brush.origin.z -= height != 0 ? height : model.maxs.z - model.mins.z - kLip;
    } else if (place == Place::OnCorner || place == Place::OnTrack) {
        const Entity* stop = TargetOf(map, names, entity);
        if (stop && place == Place::OnCorner)
            brush.origin = stop->Vector("origin") - (model.mins + model.maxs) / 2.0;
        else if (stop)
            PutOnTrack(brush, entity, *stop, TargetOf(map, names, *stop));
    }
}

}  // namespace

std::optional<Brush> Spawn(const Map& map, const BrushEntity& source, const EntityNames& names) {
    constexpr double kLadderContents = -16;
    const Entity& entity = map.entities[source.entity];
    const std::string_view name = entity.Value("classname");
    Brush brush;
    brush.entity = source.entity;
    brush.model = source.model;
    brush.origin = source.origin;

    // These hold what their `skin` says.
    const bool holdsContents = name == "func_water" || name == "func_illusionary" || name == "func_door";
    const double skin = holdsContents ? entity.Number("skin") : 0;
    if (name == "func_ladder" || skin == kLadderContents) {
        brush.role = Role::Ladder;
        return brush;
    }
    if (skin <= static_cast<int>(Contents::Water) && skin >= static_cast<int>(Contents::Lava)) {
        brush.role = Role::Liquid;
        brush.contents = static_cast<Contents>(static_cast<int>(skin));
        return brush;
    }

    const auto* solid = std::find_if(std::begin(kSolidClasses), std::end(kSolidClasses),
                                     [&](const SolidClass& known) { return known.name == name; });
    if (solid == std::end(kSolidClasses) || skin != 0 || entity.HasFlag(solid->passableFlag))
        return std::nullopt;
    brush.role = name == "func_pushable" ? Role::Crate : Role::Solid;
    Put(brush, solid->place, map, names, entity);
    return brush;
}

}  // namespace hli::bsp
