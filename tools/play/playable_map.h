// A map that the sandbox can open: a generated one, or a player's file.
#pragma once

#include <string>

#include "tools/host/host.h"

namespace hli::play {

class PlayableMap {
public:
    static constexpr char kCourse[] = "course";
    static constexpr char kAirfield[] = "airfield";
    static constexpr char kPlanet[] = "planet";
    static constexpr char kShowcase[] = "showcase";

    // One of the names above, or else a file's. Empty is the course.
    explicit PlayableMap(const std::string& name) : name_(name.empty() ? kCourse : name) {}

    const std::string& Name() const { return name_; }
    bool IsGenerated() const { return name_ == kCourse || HasGates() || HasPlanet() || name_ == kShowcase; }
    bool HasGates() const { return name_ == kAirfield; }
    bool HasPlanet() const { return name_ == kPlanet; }

    // Throws a Failure for a file that cannot be read.
    std::string Bytes() const;
    void LoadIn(Host& host) const;

private:
    std::string name_;
};

}  // namespace hli::play
