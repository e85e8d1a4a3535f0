// Changes the player's controls, in the game, in a recording and on the disk alike.
#pragma once

#include "client/recording/recording.h"
#include "client/sticks/control_files.h"
#include "client/sticks/saved_feel.h"
#include "client/sticks/stick_input.h"

namespace hli {

// Each function that returns text returns what is wrong, if anything, having changed nothing.
class ControlEditor {
public:
    using Change = std::function<std::string(Bindings&)>;

    ControlEditor(const Engine& engine, InputPath& path, StickInput& sticks, Recording& recording);

    std::string Edit(const Change& change, Author author);
    // For a recording, which is never saved.
    void Clear() { Use({}); }

    std::string SetFeel(std::string_view cvar, float value, bool saves);
    void StartFrame() { feel_.StartFrame(); }
    void Finish() { feel_.Finish(); }

    Words ProfileNames() const { return files_.ProfileNames(); }
    std::string SaveProfile(const std::string& name, Author author);
    std::string LoadProfile(const std::string& name, Author author);
    std::string Recover(std::optional<int> number, Author author);

private:
    void Use(Bindings bindings);
    void Replace(const BindingsFile& file, Author author);

    const Engine& engine_;
    InputPath& path_;
    StickInput& sticks_;
    Recording& recording_;
    ControlFiles files_;
    SavedFeel feel_;
};

}  // namespace hli
