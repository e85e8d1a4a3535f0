#include "server/core/story_world.h"

namespace hli::server {
namespace {

Cues mapsCues;

int ServerHull(Hull hull) { return hull == Hull::Standing ? 1 : hull == Hull::Ducked ? 3 : 0; }

struct Line {
    Line(const Vec3& from, const Vec3& to) {
        StoreVector(from, start);
        StoreVector(to, end);
    }
    abi::vec3_t start{}, end{};
};

bool ReadCues(std::string_view ending) {
    const ShortText name = ShortText() << "maps/" << TextOf(Globals().mapname) << ending;
    int length = 0;
    unsigned char* bytes = Engine().pfnLoadFileForMe(name.CString(), &length);
    if (!bytes)
        return false;
    const std::string_view file(reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(length));
    mapsCues.Read(ending == ".bsp" ? EntityTextIn(file) : file);
    Engine().pfnFreeFile(bytes);
    return true;
}

}  // namespace

// An engine may take the entities from a file beside the map, or may pass over that file as out of date.
void LevelTriggers::Read() {
    Forget();
    if ((!ReadCues(".ent") || !FindEdicts()) && ReadCues(".bsp"))
        FindEdicts();
}

bool LevelTriggers::FindEdicts() {
    Forget();
    bool agrees = true;
    for (int index = Globals().maxClients + 1; index < Globals().maxEntities && count_ < triggers_.size(); ++index) {
        abi::edict_t* edict = Engine().pfnPEntityOfEntIndex(index);
        if (!edict || edict->free != 0)
            continue;
        const auto cue = mapsCues.Of(TextOf(edict->v.model), TextOf(edict->v.classname));
        agrees &= cue || edict->v.solid != abi::SOLID_TRIGGER;
        if (cue.value_or(Cue::None) != Cue::None)
            triggers_[count_++] = {edict, edict->serialnumber, *cue};
    }
    return agrees;
}

std::optional<std::size_t> LevelTriggers::FindLevelChange(const abi::edict_t* edict) const {
    for (std::size_t trigger = 0; trigger < count_; ++trigger) {
        if (triggers_[trigger].edict == edict && TriggerAt(trigger).cue == Cue::LevelChange)
            return trigger;
    }
    return std::nullopt;
}

Trace LevelTriggers::Move(const Vec3& start, const Vec3& end, Hull hull) const {
    constexpr int kNoMonsters = 1;
    const Line line(start, end);
    abi::ServerTrace trace{};
    Engine().pfnTraceHull(line.start, line.end, kNoMonsters, ServerHull(hull), Engine().pfnPEntityOfEntIndex(1),
                          &trace);
    if (trace.fStartSolid != 0 || trace.fAllSolid != 0)
        return {0, start, Vec3{0}, true};
    return {trace.flFraction, LoadVector(trace.vecEndPos), LoadVector(trace.vecPlaneNormal)};
}

bool HasRoomAmongMonsters(abi::edict_t& player, const Vec3& place, Hull hull) {
    const Line line(place, place);
    abi::ServerTrace trace{};
    Engine().pfnTraceHull(line.start, line.end, 0, ServerHull(hull), &player, &trace);
    return trace.fStartSolid == 0 && trace.fAllSolid == 0;
}

StoryTrigger LevelTriggers::TriggerAt(std::size_t trigger) const {
    const auto& [edict, serialNumber, cue] = triggers_[trigger];
    if (!IsStillThere(*edict, serialNumber) || (edict->v.solid != abi::SOLID_TRIGGER && cue != Cue::WayUp))
        return {};
    return {cue, LoadVector(edict->v.absmin), LoadVector(edict->v.absmax)};
}

bool LevelTriggers::Meets(std::size_t trigger, const Vec3& start, const Vec3& end, Hull hull) const {
    const Line line(start, end);
    abi::ServerTrace trace{};
    Engine().pfnTraceModel(line.start, line.end, ServerHull(hull), &EdictOf(trigger), &trace);
    return trace.fStartSolid != 0 || trace.fAllSolid != 0 || trace.flFraction < 1;
}

}  // namespace hli::server
