// The player's files in the mod's folder: hlinput.cfg, its earlier versions, the profiles and the sandbox's feel.
// No engine says who typed a command, and a server can type any of ours. So nothing here is ever lost by a change.
#pragma once

#include <functional>
#include <optional>

#include "client/core/engine.h"
#include "client/core/launch.h"
#include "common/sticks/bindings_file.h"

namespace hli {

enum class Author { Console, Program };

// Each function that returns text returns what is wrong, if anything.
class ControlFiles {
public:
    // So that a server cannot fill the disk. After that many, the console's changes last only until the game ends.
    static constexpr int kMostKeptInARun = 200;

    explicit ControlFiles(const Engine& engine) : engine_(engine), isOff_(engine.HasParm(kNoSaveParm)) {}

    using Edit = std::function<void(BindingsFile&)>;

    // Reports what is wrong with the file, and returns what can be used of it.
    BindingsFile Load() const;
    // Makes the change to the file as it is now, so that what another game or an editor did meanwhile is kept.
    // An earlier version is kept if a binding is lost, or if there is a feel to keep with it.
    void Change(const Edit& change, Author author, const Feel& feelToKeep = {});
    // With no number, the version from before the latest losses, and on each further call the one before that.
    std::string ReadEarlier(std::optional<int>& number, BindingsFile& file);

    // The ready-made ones, and then the player's.
    Words ProfileNames() const;
    std::string ReadProfile(const std::string& name, BindingsFile& file) const;
    std::string SaveProfile(const std::string& name, const BindingsFile& file, Author author);

    // What the sandbox has set and no game has taken yet. The file exists only while it holds a value.
    Feel WaitingFeel() const;
    bool ChangeWaitingFeel(const std::function<void(Feel&)>& change) const;
    // What an engine has saved in config.cfg.
    Feel EnginesFeel() const;

    // Before the engine runs its configs.
    void RepairBinds() const;

private:
    std::optional<BindingsFile> ReadCurrent(const char* name) const;
    BindingsFile Load(const char* name) const;
    // Gives the function the file, while no other game can change it, and reports what the function finds wrong.
    bool Rewrite(const char* name,
                 const std::function<std::string(const BindingsFile&, const std::string& path)>& write) const;
    std::string EarlierPath(int number) const;
    std::string ProfilePath(const std::string& name) const;
    int NewestEarlier() const;
    std::string Keep(const std::string& path, std::string_view text, Author author);

    const Engine& engine_;
    bool isOff_;
    int keptInThisRun_ = 0;
    std::optional<int> recovered_;
    bool isRecovering_ = false;
};

}  // namespace hli
