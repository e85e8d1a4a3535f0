// What the menu and the hints see of the game, and what the menu can do in it.
#pragma once

#include <functional>

#include "common/input/input_path.h"
#include "common/sticks/guide.h"

namespace hli {

// Those that ask do not allocate. Each that returns a string returns what is wrong, if anything.
class MenuGame {
public:
    virtual ~MenuGame() = default;

    virtual const InputPath& Path() const = 0;
    // The player's own choice of mode or camera, whatever the server's rules make of it.
    virtual int Chosen(Setting setting) const = 0;
    // Nothing unless the player runs the server.
    virtual std::optional<Craft> OwnCraft() const = 0;
    // The key that gives this command in flight or on foot, by any means. Empty if there is none.
    virtual ShortText KeyFor(const char* command, bool flight) const = 0;

    virtual void Set(Setting setting, float value) = 0;
    virtual void SetOwnCraft(Craft craft) = 0;
    virtual void SetTrim(const Angles& trim) = 0;
    virtual std::string Edit(const std::function<std::string(Bindings&)>& change) = 0;

    virtual std::string LearnAxis(const AxisLesson& lesson) = 0;
    virtual std::string LearnPress(const std::string& command, const Condition& condition) = 0;
    virtual std::string Calibrate(const DevicePattern& device) = 0;
    // Returns what to tell the player.
    virtual const char* CalibrateGyro() = 0;
    virtual std::string SetUpSticks() = 0;

    virtual Words ProfileNames() = 0;
    virtual std::string SaveProfile(const std::string& name) = 0;
    virtual std::string LoadProfile(const std::string& name) = 0;
    virtual std::string Recover() = 0;
};

}  // namespace hli
