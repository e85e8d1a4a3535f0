#include "common/hook/turned_engine.h"

#include <cassert>
#include <cstring>
#include <glm/common.hpp>
#include <utility>

#include "common/movement/walker.h"

namespace hli {
namespace {

TurnedEngine* turned = nullptr;

struct Floats {
    explicit Floats(const Vec3& v) { StoreVector(v, values); }
    float values[3]{};
};

bool IsSamePlace(const float* a, const float* b, float slack) {
    return std::abs(a[0] - b[0]) <= slack && std::abs(a[1] - b[1]) <= slack && std::abs(a[2] - b[2]) <= slack;
}

}  // namespace

// A line that the mod has given, in the world's axes.
class TurnedEngine::Line {
public:
    Line(const UpFrame& frame, const float* start, const float* end)
        : from(frame.PointOut(LoadVector(start))),
          to(frame.PointOut(LoadVector(end))),
          frame_(frame),
          start_(start),
          end_(end) {}

    // The end is worked out again, so that a probe straight down stays exactly under the player.
    void TurnIn(abi::pmtrace_t& trace) const {
        for (int axis = 0; axis < 3; ++axis)
            trace.endpos[axis] =
                trace.fraction < 1 ? start_[axis] + trace.fraction * (end_[axis] - start_[axis]) : end_[axis];
        if (trace.fraction >= 1)
            return;
        const Vec3 normal = frame_.In(LoadVector(trace.plane.normal));
        StoreVector(normal, trace.plane.normal);
        trace.plane.dist = static_cast<float>(glm::dot(normal, LoadVector(trace.endpos)));
    }

    Floats from;
    Floats to;

private:
    const UpFrame& frame_;
    const float* start_;
    const float* end_;
};

// An engine may place a hull by the sizes in the structure.
class TurnedEngine::InWorld {
public:
    InWorld() { turned->UseHulls(turned->worldsHulls_); }
    InWorld(const InWorld&) = delete;
    InWorld& operator=(const InWorld&) = delete;
    ~InWorld() { turned->UseHulls(turned->turnedHulls_); }
};

// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): in the world's own frame, most members are never used.
TurnedEngine::TurnedEngine(Move& pm, const UpFrame& frame, const EngineWorld::Asked& known, Seen& seen)
    : pm_(pm), frame_(frame), turns_(!frame.IsWorlds()), known_(known), seen_(seen), traces_(OurTraces()) {
    assert(!turned);
    turned = this;
    Exchange(traces_);
    if (!turns_)
        return;
    others_ = OurOthers();
    Exchange(others_);
    for (float* vector : {pm.velocity, pm.basevelocity, pm.movedir})
        StoreVector(frame.In(LoadVector(vector)), vector);

    // The box does not turn, so its height is how far it reaches along the frame's up. On a wall that is the same
    // ducked as standing, and the mod then ducks without moving the origin.
    std::memcpy(worldsHulls_.mins, pm.player_mins, sizeof pm.player_mins);
    std::memcpy(worldsHulls_.maxs, pm.player_maxs, sizeof pm.player_maxs);
    turnedHulls_ = worldsHulls_;
    for (int hull = 0; hull < 4; ++hull) {
        const Vec3 low = LoadVector(pm.player_mins[hull]) * frame.Up();
        const Vec3 high = LoadVector(pm.player_maxs[hull]) * frame.Up();
        turnedHulls_.mins[hull][2] = static_cast<float>(glm::dot(glm::min(low, high), Vec3{1}));
        turnedHulls_.maxs[hull][2] = static_cast<float>(glm::dot(glm::max(low, high), Vec3{1}));
    }
    UseHulls(turnedHulls_);
}

TurnedEngine::~TurnedEngine() {
    turned = nullptr;
    Exchange(traces_);
    if (!turns_)
        return;
    Exchange(others_);
    UseHulls(worldsHulls_);
    StoreVector(frame_.PointOut(LoadVector(pm_.origin)), pm_.origin);
    for (float* vector : {pm_.velocity, pm_.basevelocity, pm_.movedir})
        StoreVector(frame_.Out(LoadVector(vector)), vector);
    for (int touch = 0; touch < pm_.numtouch && static_cast<std::size_t>(touch) < abi::kMaxPhysicalEntities; ++touch)
        TurnOut(pm_.touchindex[touch]);
}

void TurnedEngine::UseHulls(const Hulls& hulls) {
    std::memcpy(pm_.player_mins, hulls.mins, sizeof hulls.mins);
    std::memcpy(pm_.player_maxs, hulls.maxs, sizeof hulls.maxs);
}

void TurnedEngine::TurnOut(abi::pmtrace_t& trace) const {
    const Vec3 end = frame_.PointOut(LoadVector(trace.endpos));
    const Vec3 normal = frame_.Out(LoadVector(trace.plane.normal));
    StoreVector(end, trace.endpos);
    StoreVector(normal, trace.plane.normal);
    trace.plane.dist = static_cast<float>(glm::dot(normal, end));
    StoreVector(frame_.Out(LoadVector(trace.deltavelocity)), trace.deltavelocity);
}

void TurnedEngine::Watch(const float* start, const float* end, const abi::pmtrace_t& inWorld) {
    if (inWorld.fraction >= 1 || inWorld.startsolid != 0 || inWorld.allsolid != 0)
        return;
    const Vec3 way = LoadVector(end) - LoadVector(start);
    if (way.x == 0 && way.y == 0 && way.z < 0) {
        seen_.below = inWorld;
    } else if (Blocks(way, frame_.In(LoadVector(inWorld.plane.normal)))) {
        // The fastest, since the mod clips its velocity after a hit, and may have probed before it sped up.
        const Vec3 velocity = frame_.Out(LoadVector(pm_.velocity) - AlongPlane(LoadVector(pm_.basevelocity), kUp));
        if (!seen_.blockedAt || glm::dot(velocity, velocity) > glm::dot(*seen_.blockedAt, *seen_.blockedAt))
            seen_.blockedAt = velocity;
    }
}

template <typename Ask>
abi::pmtrace_t TurnedEngine::PlayerTrace(const float* start, const float* end, bool isUsual, const Ask& ask) {
    const auto isKnown = [&](const float* from, const float* to, float slack) {
        return isUsual && known_.hull == pm_.usehull && IsSamePlace(from, known_.start, 0) &&
               IsSamePlace(to, known_.end, slack);
    };
    if (!turns_) {
        const abi::pmtrace_t trace =
            isKnown(start, end, 0) ? known_.trace : ask(const_cast<float*>(start), const_cast<float*>(end));
        Watch(start, end, trace);
        return trace;
    }
    constexpr float kRounding = 0.005F;
    Line line(frame_, start, end);
    abi::pmtrace_t trace = isKnown(line.from.values, line.to.values, kRounding)
                               ? known_.trace
                               : (InWorld(), ask(line.from.values, line.to.values));
    Watch(start, end, trace);
    line.TurnIn(trace);
    return trace;
}

template <typename Ask>
abi::pmtrace_t* TurnedEngine::TraceLine(const float* start, const float* end, const Ask& ask) {
    Line line(frame_, start, end);
    const InWorld inWorld;
    line_ = *ask(line.from.values, line.to.values);
    line.TurnIn(line_);
    return &line_;
}

// The pivot is the same in both frames, and that is where the known trace starts.
bool TurnedEngine::IsKnownToBeFree(const float* origin) const {
    return known_.hull == pm_.usehull && known_.trace.startsolid == 0 && known_.trace.allsolid == 0 &&
           IsSamePlace(origin, known_.start, 0) && LoadVector(origin) == frame_.Pivot();
}

// The engines fill in the trace from the structure's own origin.
template <typename Ask>
int TurnedEngine::TestPosition(const float* origin, abi::pmtrace_t* trace, const Ask& ask) {
    const Floats own(LoadVector(pm_.origin));
    Line line(frame_, own.values, origin);
    const InWorld inWorld;
    std::memcpy(pm_.origin, line.from.values, sizeof pm_.origin);
    const int entity = ask(line.to.values);
    std::memcpy(pm_.origin, own.values, sizeof pm_.origin);
    if (trace)
        line.TurnIn(*trace);
    return entity;
}

TurnedEngine::Traces TurnedEngine::OurTraces() {
    return {[](float* start, float* end, int flags, int ignored) {
                return turned->PlayerTrace(start, end, flags == 0 && ignored == -1, [&](float* from, float* to) {
                    return turned->traces_.player(from, to, flags, ignored);
                });
            },
            [](float* start, float* end, int flags, Move::Filter ignores) {
                return turned->PlayerTrace(start, end, false, [&](float* from, float* to) {
                    return turned->traces_.playerEx(from, to, flags, ignores);
                });
            }};
}

TurnedEngine::Others TurnedEngine::OurOthers() {
    Others ours{};
    ours.line = [](float* start, float* end, int flags, int hull, int ignored) {
        return turned->TraceLine(
            start, end, [&](float* from, float* to) { return turned->others_.line(from, to, flags, hull, ignored); });
    };
    ours.lineEx = [](float* start, float* end, int flags, int hull, Move::Filter ignores) {
        return turned->TraceLine(
            start, end, [&](float* from, float* to) { return turned->others_.lineEx(from, to, flags, hull, ignores); });
    };
    ours.position = [](float* origin, abi::pmtrace_t* trace) {
        if (turned->IsKnownToBeFree(origin)) {
            if (trace)
                *trace = {0, 0, 1, 0, 1, {origin[0], origin[1], origin[2]}, {}, kNoEntity, {}, 0};
            return kNoEntity;
        }
        return turned->TestPosition(origin, trace, [&](float* at) { return turned->others_.position(at, trace); });
    };
    ours.positionEx = [](float* origin, abi::pmtrace_t* trace, Move::Filter ignores) {
        return turned->TestPosition(origin, trace,
                                    [&](float* at) { return turned->others_.positionEx(at, trace, ignores); });
    };
    ours.contents = [](float* point, int* trueContents) {
        return turned->others_.contents(Floats(turned->frame_.PointOut(LoadVector(point))).values, trueContents);
    };
    ours.trueContents = [](float* point) {
        return turned->others_.trueContents(Floats(turned->frame_.PointOut(LoadVector(point))).values);
    };
    ours.texture = [](int entity, float* start, float* end) {
        Line line(turned->frame_, start, end);
        return turned->others_.texture(entity, line.from.values, line.to.values);
    };
    ours.stuckTouch = [](int entity, abi::pmtrace_t* trace) {
        turned->TurnOut(*trace);
        turned->others_.stuckTouch(entity, trace);
    };
    ours.event = [](int flags, int player, unsigned short event, float delay, float* origin, float* angles,
                    float float1, float float2, int int1, int int2, int flag1, int flag2) {
        // To the engines, no origin or a zero one stands for the player's.
        const bool isPlaced = origin && LoadVector(origin) != Vec3{0};
        Floats place(isPlaced ? turned->frame_.PointOut(LoadVector(origin)) : Vec3{0});
        turned->others_.event(flags, player, event, delay, isPlaced ? place.values : origin, angles, float1, float2,
                              int1, int2, flag1, flag2);
    };
    AddBrushQueries(ours);
    return ours;
}

// For ladders.
void TurnedEngine::AddBrushQueries(Others& ours) {
    // The mod takes the offset from a point of its own before it asks about that hull.
    ours.hullOfBrush = [](abi::physent_t* entity, float* offset) {
        const InWorld inWorld;
        void* hull = turned->others_.hullOfBrush(entity, offset);
        turned->brushOffset_ = LoadVector(offset);
        return hull;
    };
    ours.hullContents = [](abi::hull_s* hull, int node, float* point) {
        const Vec3& offset = turned->brushOffset_;
        return turned->others_.hullContents(
            hull, node, Floats(turned->frame_.PointOut(LoadVector(point) + offset) - offset).values);
    };
    ours.bounds = [](abi::model_s* model, float* mins, float* maxs) {
        turned->others_.bounds(model, mins, maxs);
        const Vec3 one = turned->frame_.PointIn(LoadVector(mins));
        const Vec3 other = turned->frame_.PointIn(LoadVector(maxs));
        StoreVector(glm::min(one, other), mins);
        StoreVector(glm::max(one, other), maxs);
    };
    // A trace_t starts as a pmtrace_t does.
    ours.model = [](abi::physent_t* entity, float* start, float* end, void* result) {
        constexpr std::size_t kShared = offsetof(abi::pmtrace_t, ent);
        Line line(turned->frame_, start, end);
        const InWorld inWorld;
        const float fraction = turned->others_.model(entity, line.from.values, line.to.values, result);
        abi::pmtrace_t trace{};
        std::memcpy(&trace, result, kShared);
        line.TurnIn(trace);
        std::memcpy(result, &trace, kShared);
        return fraction;
    };
}

void TurnedEngine::Exchange(Traces& calls) {
    std::swap(calls.player, pm_.PM_PlayerTrace);
    std::swap(calls.playerEx, pm_.PM_PlayerTraceEx);
}

void TurnedEngine::Exchange(Others& calls) {
    std::swap(calls.line, pm_.PM_TraceLine);
    std::swap(calls.lineEx, pm_.PM_TraceLineEx);
    std::swap(calls.position, pm_.PM_TestPlayerPosition);
    std::swap(calls.positionEx, pm_.PM_TestPlayerPositionEx);
    std::swap(calls.contents, pm_.PM_PointContents);
    std::swap(calls.trueContents, pm_.PM_TruePointContents);
    std::swap(calls.texture, pm_.PM_TraceTexture);
    std::swap(calls.hullOfBrush, pm_.PM_HullForBsp);
    std::swap(calls.hullContents, pm_.PM_HullPointContents);
    std::swap(calls.bounds, pm_.PM_GetModelBounds);
    std::swap(calls.model, pm_.PM_TraceModel);
    std::swap(calls.stuckTouch, pm_.PM_StuckTouch);
    std::swap(calls.event, pm_.PM_PlaybackEventFull);
}

}  // namespace hli
