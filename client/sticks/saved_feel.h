// The feel is cvars, which the engine owns and saves in config.cfg. The sandbox has no such engine, so what is set
// there waits in a file of its own until a game has taken it, once.
#pragma once

#include "client/sticks/control_files.h"

namespace hli {

class SavedFeel {
public:
    SavedFeel(const Engine& engine, ControlFiles& files);

    // With the feel that release 1.2 left in hlinput.cfg.
    void Load(Feel inBindingsFile);

    Feel InForce() const;
    void Set(const Feel& feel) const;
    // Makes values that have been set last.
    void Keep(Feel feel);

    // An engine runs config.cfg after we have started, so what waits is taken in the first frame.
    void StartFrame() {
        if (!hasStarted_)
            Start();
    }
    // The engine now saves what was taken. After a crash it has not, and the next game takes it again.
    void Finish();

private:
    void Start();
    void MoveOutOfBindingsFile();

    const Engine& engine_;
    ControlFiles& files_;
    bool isSandbox_;
    Feel inBindingsFile_;
    Feel kept_;   // in this run, so newer than any file
    Feel taken_;  // as the file had it
    bool hasStarted_ = false;
};

}  // namespace hli
