#include "tools/host/player_move.h"

#include <cstddef>
#include <cstring>

#include "common/movement/marks.h"
#include "common/movement/stance.h"
#include "tools/host/phys_info.h"

namespace hli {

namespace {

PlayerMove* current = nullptr;

// The engine's hull_t, of which movement reads one number and hands the rest back.
struct BrushHull {
    const bsp::Brush* brush = nullptr;
    void* planes = nullptr;
    int firstClipNode = 0;
};

const bsp::Brush& BrushOf(const abi::model_s* model) { return *reinterpret_cast<const bsp::Brush*>(model); }

Hull HullNumbered(int number) { return number == 1 ? Hull::Ducked : number == 2 ? Hull::Point : Hull::Standing; }

abi::physent_t PhysentOf(const bsp::Brush& brush) {
    abi::physent_t entity{};
    entity.model = reinterpret_cast<abi::model_s*>(const_cast<bsp::Brush*>(&brush));
    entity.info = static_cast<int>(brush.entity);
    entity.solid = brush.Blocks() ? abi::SOLID_BSP : abi::SOLID_NOT;
    entity.movetype = brush.role == bsp::Role::Crate ? abi::MOVETYPE_PUSHSTEP : abi::MOVETYPE_PUSH;
    entity.skin = brush.role == bsp::Role::Ladder ? abi::CONTENTS_LADDER : 0;
    StoreVector(brush.origin, entity.origin);
    return entity;
}

void PrintNothing(const char*, ...) {}
void PrintNothingAt(int, const char*, ...) {}

}  // namespace

PlayerMove::PlayerMove() : move_(std::make_unique<abi::playermove_t>()) {
    current = this;
    move_->movevars = &variables_.shared;
    for (int hull = 0; hull < 4; ++hull) {
        const Vec3 half = hull == 3 ? Vec3{32} : HalfSize(HullNumbered(hull));
        StoreVector(-half, move_->player_mins[hull]);
        StoreVector(half, move_->player_maxs[hull]);
    }
    AddTraces();
    AddBrushQueries();
    AddServices();
}

void PlayerMove::Enter(const bsp::MapWorld& world) {
    static const bsp::Brush kWorld;
    current = this;
    world_ = &world;
    // Brushes past the engines' limit still block, as part of the world.
    physentOfEntity_.assign(world.Data().entities.size() + 1, 0);
    move_->physents[0] = PhysentOf(kWorld);
    move_->numphysent = 1;
    for (const bsp::Brush& brush : world.Brushes()) {
        if (brush.Blocks() && static_cast<std::size_t>(move_->numphysent) < abi::kMaxPhysicalEntities) {
            physentOfEntity_[brush.entity] = move_->numphysent;
            abi::physent_t& entity = move_->physents[move_->numphysent++] = PhysentOf(brush);
            entity.sequence =
                WithMark(0, Mark::Control, IsControl(world.Data().entities[brush.entity].Value("classname")));
        }
    }
}

void PlayerMove::Place(const Vec3& origin) {
    std::memset(static_cast<void*>(move_.get()), 0, offsetof(abi::playermove_t, numphysent));
    StoreVector(origin, move_->origin);
    StoreVector(kUp * EyeHeight({}), move_->view_ofs);
    move_->gravity = move_->friction = 1;
    move_->movetype = abi::MOVETYPE_WALK;
    move_->onground = -1;
    move_->watertype = abi::CONTENTS_EMPTY;
    move_->runfuncs = 1;
}

void PlayerMove::FindLadder() {
    const bsp::Brush* ladder = world_->LadderAt(LoadVector(move_->origin), HullNumbered(move_->usehull));
    move_->nummoveent = ladder ? 1 : 0;
    if (ladder)
        move_->moveents[0] = PhysentOf(*ladder);
}

int PlayerMove::EntityOf(int physent) const {
    return physent >= 0 && physent < move_->numphysent ? move_->physents[physent].info : kNoEntity;
}

abi::pmtrace_t PlayerMove::Traced(const Trace& trace) {
    ++traces;
    abi::pmtrace_t result{};
    result.allsolid = trace.allSolid;
    result.startsolid = trace.startSolid;
    result.fraction = static_cast<float>(trace.fraction);
    StoreVector(trace.end, result.endpos);
    StoreVector(trace.normal, result.plane.normal);
    result.ent = trace.entity == kNoEntity ? -1 : physentOfEntity_[static_cast<std::size_t>(trace.entity)];
    if (result.ent > 0) {
        int& marks = move_->physents[result.ent].sequence;
        marks = WithMark(WithMark(marks, Mark::Door, trace.door), Mark::Unclimbable, !trace.climbable);
    }
    return result;
}

abi::pmtrace_t PlayerMove::TraceHull(const float* start, const float* end, int hull) {
    return Traced(world_->Move(LoadVector(start), LoadVector(end), HullNumbered(hull)));
}

int PlayerMove::TestPosition(const float* origin, abi::pmtrace_t* trace) {
    const abi::pmtrace_t here = TraceHull(origin, origin, move_->usehull);
    if (trace)
        *trace = here;
    return here.startsolid != 0 ? here.ent : -1;
}

int PlayerMove::TrueContents(const float* point) const {
    const bsp::Contents contents = world_->ContentsAt(LoadVector(point));
    return static_cast<int>(isFlooded && contents == bsp::Contents::Empty ? bsp::Contents::Water : contents);
}

// As in the engines, none of these calls another through the structure, where the hook may have put its own.
void PlayerMove::AddTraces() {
    using Filter = abi::playermove_t::Filter;
    move_->PM_TraceLine = [](float* start, float* end, int, int hull, int) {
        return &(current->line_ = current->TraceHull(start, end, hull));
    };
    move_->PM_TraceLineEx = [](float* start, float* end, int, int hull, Filter) {
        return &(current->line_ = current->TraceHull(start, end, hull));
    };
    move_->PM_PlayerTrace = [](float* start, float* end, int, int) {
        return current->TraceHull(start, end, current->move_->usehull);
    };
    move_->PM_PlayerTraceEx = [](float* start, float* end, int, Filter) {
        return current->TraceHull(start, end, current->move_->usehull);
    };
    move_->PM_TestPlayerPosition = [](float* origin, abi::pmtrace_t* trace) {
        return current->TestPosition(origin, trace);
    };
    move_->PM_TestPlayerPositionEx = [](float* origin, abi::pmtrace_t* trace, Filter) {
        return current->TestPosition(origin, trace);
    };
    move_->PM_TruePointContents = [](float* point) { return current->TrueContents(point); };
    move_->PM_PointContents = [](float* point, int* trueContents) {
        constexpr int kFirstCurrent = -9;
        constexpr int kLastCurrent = -14;
        const int contents = current->TrueContents(point);
        if (trueContents)
            *trueContents = contents;
        return contents <= kFirstCurrent && contents >= kLastCurrent ? int{abi::CONTENTS_WATER} : contents;
    };
}

// For ladders.
void PlayerMove::AddBrushQueries() {
    move_->PM_GetModelType = [](abi::model_s*) { return 0; };
    move_->PM_GetModelBounds = [](abi::model_s* model, float* mins, float* maxs) {
        const bsp::Model& shape = current->world_->Data().models[BrushOf(model).model];
        StoreVector(shape.mins, mins);
        StoreVector(shape.maxs, maxs);
    };
    move_->PM_HullForBsp = [](abi::physent_t* entity, float* offset) -> void* {
        static BrushHull hull;
        hull.brush = &BrushOf(entity->model);
        StoreVector(Vec3{0}, offset);
        return &hull;
    };
    move_->PM_HullPointContents = [](abi::hull_s* hull, int, float* point) -> int {
        const bsp::Brush& brush = *reinterpret_cast<BrushHull*>(hull)->brush;
        return current->world_->Overlaps(brush, LoadVector(point), HullNumbered(current->move_->usehull))
                   ? abi::CONTENTS_SOLID
                   : abi::CONTENTS_EMPTY;
    };
    // A trace_t starts as a pmtrace_t does.
    move_->PM_TraceModel = [](abi::physent_t* entity, float* start, float* end, void* trace) {
        const abi::pmtrace_t result = current->Traced(
            current->world_->MoveAgainst(BrushOf(entity->model), LoadVector(start), LoadVector(end), Hull::Point));
        std::memcpy(trace, &result, offsetof(abi::pmtrace_t, ent));
        return result.fraction;
    };
}

// There are no files and no effects, and chance always gives the lowest number.
void PlayerMove::AddServices() {
    abi::playermove_t& move = *move_;
    move.PM_Info_ValueForKey = [](const char* info, const char* key) { return InfoValue(info, key); };
    move.PM_Particle = [](const float*, int, float, int, int) {};
    move.Con_NPrintf = PrintNothingAt;
    move.Con_DPrintf = move.Con_Printf = PrintNothing;
    move.Sys_FloatTime = [] { return current->move_->time / 1000.0; };
    move.PM_StuckTouch = [](int, abi::pmtrace_t*) {};
    move.RandomLong = [](int low, int) { return low; };
    move.RandomFloat = [](float low, float) { return low; };
    move.COM_FileSize = [](const char*) { return -1; };
    move.COM_LoadFile = [](const char*, int, int*) -> std::uint8_t* { return nullptr; };
    move.COM_FreeFile = [](void*) {};
    move.memfgets = [](std::uint8_t*, int, int*, char*, int) -> char* { return nullptr; };
    move.PM_PlaySound = [](int, const char*, float, float, int, int) {};
    move.PM_TraceTexture = [](int, float*, float*) -> const char* { return nullptr; };
    move.PM_TraceSurface = [](int, float*, float*) -> void* { return nullptr; };
    move.PM_PlaybackEventFull = [](int, int, unsigned short, float, float*, float*, float, float, int, int, int, int) {
    };
}

}  // namespace hli
