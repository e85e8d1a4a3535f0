// For as long as it lasts, a playermove_t is in a frame's axes: the player, the hulls, and what the engine's functions
// are asked and answer. Those carry no context, so there is one at a time.
#pragma once

#include "common/hook/engine_move.h"
#include "common/movement/up_frame.h"

namespace hli {

class TurnedEngine {
public:
    // What the mod's traces have shown, in the world's axes.
    struct Seen {
        std::optional<abi::pmtrace_t> below;  // the last face that it found straight down
        std::optional<Vec3> blockedAt;        // as in Walked
    };

    // The mod's first look for the ground is usually the one that we have just made, so that is not traced again.
    TurnedEngine(abi::playermove_t& pm, const UpFrame& frame, const EngineWorld::Asked& known, Seen& seen);
    TurnedEngine(const TurnedEngine&) = delete;
    TurnedEngine& operator=(const TurnedEngine&) = delete;
    ~TurnedEngine();

private:
    using Move = abi::playermove_t;

    struct Hulls {
        float mins[4][3];
        float maxs[4][3];
    };
    class Line;
    class InWorld;

    // The engine's, while the structure has ours.
    struct Traces {
        decltype(Move::PM_PlayerTrace) player;
        decltype(Move::PM_PlayerTraceEx) playerEx;
    };
    struct Others {
        decltype(Move::PM_TraceLine) line;
        decltype(Move::PM_TraceLineEx) lineEx;
        decltype(Move::PM_TestPlayerPosition) position;
        decltype(Move::PM_TestPlayerPositionEx) positionEx;
        decltype(Move::PM_PointContents) contents;
        decltype(Move::PM_TruePointContents) trueContents;
        decltype(Move::PM_TraceTexture) texture;
        decltype(Move::PM_HullForBsp) hullOfBrush;
        decltype(Move::PM_HullPointContents) hullContents;
        decltype(Move::PM_GetModelBounds) bounds;
        decltype(Move::PM_TraceModel) model;
        decltype(Move::PM_StuckTouch) stuckTouch;
        decltype(Move::PM_PlaybackEventFull) event;
    };
    static Traces OurTraces();
    static Others OurOthers();
    static void AddBrushQueries(Others& ours);
    void Exchange(Traces& calls);
    void Exchange(Others& calls);

    template <typename Ask>
    abi::pmtrace_t PlayerTrace(const float* start, const float* end, bool isUsual, const Ask& ask);
    template <typename Ask>
    abi::pmtrace_t* TraceLine(const float* start, const float* end, const Ask& ask);
    template <typename Ask>
    int TestPosition(const float* origin, abi::pmtrace_t* trace, const Ask& ask);
    bool IsKnownToBeFree(const float* origin) const;
    void Watch(const float* start, const float* end, const abi::pmtrace_t& inWorld);
    void TurnOut(abi::pmtrace_t& trace) const;
    void UseHulls(const Hulls& hulls);

    Move& pm_;
    const UpFrame& frame_;
    const bool turns_;
    const EngineWorld::Asked& known_;
    Seen& seen_;
    Traces traces_;
    Others others_;
    Hulls worldsHulls_;
    Hulls turnedHulls_;
    Vec3 brushOffset_{0};
    abi::pmtrace_t line_;
};

}  // namespace hli
