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

// Xash3D takes the entities from a file beside the map, if there is one.
void ReadCues() {
    for (const std::string_view ending : {".ent", ".bsp"}) {
        const ShortText name = ShortText() << "maps/" << Engine().pfnSzFromIndex(Globals().mapname) << ending;
        int length = 0;
        if (unsigned char* bytes = Engine().pfnLoadFileForMe(name.CString(), &length)) {
            const std::string_view file(reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(length));
            mapsCues.Read(ending == ".bsp" ? EntityTextIn(file) : file);
            return Engine().pfnFreeFile(bytes);
        }
    }
    mapsCues.Read({});
}

}  // namespace

void LevelTriggers::Read() {
    ReadCues();
    count_ = 0;
    for (int index = Globals().maxClients + 1; index < Globals().maxEntities && count_ < triggers_.size(); ++index) {
        abi::edict_t* edict = Engine().pfnPEntityOfEntIndex(index);
        if (!edict || edict->free != 0 || edict->v.model == 0)
            continue;
        if (const Cue cue = mapsCues.Of(Engine().pfnSzFromIndex(edict->v.model)); cue != Cue::None)
            triggers_[count_++] = {edict, edict->serialnumber, cue};
    }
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

StoryTrigger LevelTriggers::TriggerAt(std::size_t trigger) const {
    const auto& [edict, serialNumber, cue] = triggers_[trigger];
    if (edict->free != 0 || edict->serialnumber != serialNumber || edict->v.solid != abi::SOLID_TRIGGER)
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
