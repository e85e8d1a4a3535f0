#include "tools/sweep/map_triggers.h"

#include <algorithm>
#include <glm/vector_relational.hpp>

#include "common/text/words.h"

namespace hli {
namespace {

// Nothing for one that a player's touch does not set off.
std::optional<MapTriggers::Kind> KindOf(const bsp::Entity& entity, const std::vector<bsp::Entity>& entities,
                                        const bsp::EntityNames& names) {
    using Kind = MapTriggers::Kind;
    const std::string_view name = entity.Value("classname");
    const bool isZone = std::any_of(entity.pairs.begin(), entity.pairs.end(), [](const auto& pair) {
        return StartsWith(pair.first, "hli_") && !pair.second.empty();
    });
    if (name == "func_ladder")
        return Kind::Hazard;
    // The flag is "start off", "not by players" or "by use only", as the class has it.
    if (!StartsWith(name, "trigger_") || name == "trigger_transition" || name == "trigger_monsterjump" || isZone ||
        entity.HasFlag(2))
        return std::nullopt;
    if (name == "trigger_hurt")
        return entity.Number("dmg") >= 100 && !entity.HasFlag(8) ? Kind::Fatal : Kind::Hazard;
    for (const std::size_t target : names.TargetsOf(entity)) {
        if (entities[target].Value("classname") == "player_loadsaved")
            return Kind::Fatal;
    }
    return name == "trigger_push" ? Kind::Hazard : Kind::Wanted;
}

}  // namespace

MapTriggers::MapTriggers(const bsp::MapWorld& world, const CueOfEntity& cueOf) : world_(world) {
    const bsp::Map& map = world.Data();
    const bsp::EntityNames names(map.entities);
    for (const bsp::BrushEntity& source : map.brushEntities) {
        const bsp::Entity& entity = map.entities[source.entity];
        const bsp::Model& model = map.models[source.model];
        bsp::Brush brush;
        brush.entity = source.entity;
        brush.model = source.model;
        brush.origin = source.origin;
        if (const auto kind = KindOf(entity, map.entities, names))
            triggers_.push_back(
                {brush, {cueOf(entity), source.origin + model.mins, source.origin + model.maxs}, *kind});
    }
}

bool MapTriggers::Touches(std::size_t trigger, const Vec3& origin, Hull hull) const {
    const StoryTrigger& box = triggers_[trigger].byTheRule;
    return glm::all(glm::lessThanEqual(origin - HalfSize(hull), box.maxs)) &&
           glm::all(glm::lessThanEqual(box.mins, origin + HalfSize(hull))) &&
           world_.Overlaps(triggers_[trigger].brush, origin, hull);
}

bool MapTriggers::TouchesWalker(std::size_t trigger, const Vec3& origin) const {
    const Vec3 standing = origin + kUp * (HalfSize(Hull::Standing).z - HalfSize(Hull::Ducked).z);
    return Touches(trigger, origin, Hull::Ducked) ||
           (Touches(trigger, standing, Hull::Standing) &&
            world_.ContentsAt(standing, Hull::Standing) != bsp::Contents::Solid);
}

bool MapTriggers::KillsWalker(const Vec3& origin) const {
    for (std::size_t trigger = 0; trigger < triggers_.size(); ++trigger) {
        if (triggers_[trigger].kind == Kind::Fatal && TouchesWalker(trigger, origin))
            return true;
    }
    return false;
}

bool MapTriggers::Meets(std::size_t trigger, const Vec3& start, const Vec3& end, Hull hull) const {
    const Trace trace = world_.MoveAgainst(triggers_[trigger].brush, start, end, hull);
    return trace.startSolid || trace.fraction < 1;
}

}  // namespace hli
