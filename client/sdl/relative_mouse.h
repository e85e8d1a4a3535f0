// The mouse, where the engine leaves it to the client. It touches no system setting.
#pragma once

#include <algorithm>
#include <utility>

#include "client/sdl/sdl_api.h"

namespace hli::sdl {

class RelativeMouse {
public:
    explicit RelativeMouse(const Api& sdl) : sdl_(sdl), wasRelative_(sdl.GetRelativeMouseMode() != 0) {}
    RelativeMouse(const RelativeMouse&) = delete;
    RelativeMouse& operator=(const RelativeMouse&) = delete;
    ~RelativeMouse() { SetRelative(wasRelative_); }

    // Without relative mode turning stops at the window's edge, and with it a menu has no cursor.
    // Motion from before a change is dropped.
    void Capture(bool captured) {
        if (captured != isCaptured_) {
            isCaptured_ = captured;
            canCapture_ = SetRelative(captured);
            Drop();
        } else if (captured && canCapture_) {
            // The engine turns it off for m_rawinput 0.
            canCapture_ = SetRelative(true);
        }
    }

    void Accumulate() {
        int x = 0;
        int y = 0;
        sdl_.GetRelativeMouseState(&x, &y);
        x_ += x;
        y_ += y;
    }

    void Take(int& x, int& y) {
        Accumulate();
        constexpr double kMostCounts = 1e9;
        x = static_cast<int>(std::clamp(std::exchange(x_, 0), -kMostCounts, kMostCounts));
        y = static_cast<int>(std::clamp(std::exchange(y_, 0), -kMostCounts, kMostCounts));
    }

    void Drop() {
        Accumulate();
        x_ = y_ = 0;
    }

private:
    bool SetRelative(bool relative) {
        return (sdl_.GetRelativeMouseMode() != 0) == relative || sdl_.SetRelativeMouseMode(relative ? 1 : 0) == 0;
    }

    const Api& sdl_;
    bool wasRelative_;
    bool isCaptured_ = false;
    bool canCapture_ = true;
    double x_ = 0;
    double y_ = 0;
};

}  // namespace hli::sdl
