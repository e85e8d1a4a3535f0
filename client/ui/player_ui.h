// What a player needs in order never to type: the layer of keys, the hints and the menu, joined to the game.
#pragma once

#include "client/core/cvars.h"
#include "client/sticks/tasks.h"
#include "client/ui/key_layer.h"
#include "client/ui/own_craft.h"
#include "common/menu/hints.h"
#include "common/menu/menu.h"

namespace hli {

class PlayerUi final : private MenuGame {
public:
    PlayerUi(const Engine& engine, InputPath& path, Cvars& cvars, StickInput& sticks, ControlEditor& editor,
             Tasks& tasks);

    // Returns whether the key is kept from the mod and from the engine's bind.
    bool TakesKey(int key, bool isDown, std::string_view binding);
    void SetFocus(bool hasFocus);
    // After each look at the devices.
    void FollowDevices(float seconds) {
        if (path_.sticks.Devices().PresentCount() > 0)
            FollowDevicesNow(seconds);
    }

    bool IsMenuOpen() const { return menu_.IsOpen(); }
    void ToggleMenu();
    // With sticks if there are any, and otherwise with keys. Returns what is wrong, if anything.
    std::string SetUp();
    const char* CalibrateGyro() override;
    // The menu's pointer takes the mouse's motion out of the frame. `mod` is null unless a mod builds the command.
    void TakeMouse(FrameInput& input, ModCommand* mod);

    // Called for each picture. `canvas` is asked for only if there is something to draw.
    void Draw(const ServerFacts& server, bool isPlayersView, Canvas (*canvas)(const Engine& engine));

    KeyLayer keys;

private:
    void FollowDevicesNow(float seconds);
    bool TakesPress(int key);
    void FollowMenu();
    void FollowHints(const ServerFacts& server, bool isPlayersView);

    const InputPath& Path() const override { return path_; }
    int Chosen(Setting setting) const override;
    std::optional<Craft> OwnCraft() const override { return craft_.Now(); }
    ShortText KeyFor(const char* command, bool flight) const override { return keys.KeyFor(command, flight); }
    void Set(Setting setting, float value) override;
    void SetOwnCraft(Craft craft) override { craft_.Set(craft); }
    void SetTrim(const Angles& trim) override { path_.orders.trim = trim; }
    std::string Edit(const ControlEditor::Change& change) override { return editor_.Edit(change, Author::Program); }
    std::string LearnAxis(const AxisLesson& lesson) override;
    std::string LearnPress(const std::string& command, const Condition& condition) override;
    std::string Calibrate(const DevicePattern& device) override { return tasks_.Calibrate(device); }
    std::string SetUpSticks() override;
    Words ProfileNames() override { return editor_.ProfileNames(); }
    std::string SaveProfile(const std::string& name) override { return editor_.SaveProfile(name, Author::Program); }
    std::string LoadProfile(const std::string& name) override { return editor_.LoadProfile(name, Author::Program); }
    std::string Recover() override { return editor_.Recover(std::nullopt, Author::Program); }

    const Engine& engine_;
    InputPath& path_;
    Cvars& cvars_;
    StickInput& sticks_;
    ControlEditor& editor_;
    Tasks& tasks_;
    hli::OwnCraft craft_;
    Menu menu_{*this};
    Hints hints_;
    bool wasMenuOpen_ = false;
    bool hadTask_ = false;
    float lastDrawn_ = 0;
};

}  // namespace hli
