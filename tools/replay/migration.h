// Rewrites the commands of an older script or recording, as they are read, into today's that have the same result.
#pragma once

#include <functional>
#include <string>

#include "common/rules/mode.h"
#include "common/text/words.h"
#include "tools/replay/older_devices.h"

namespace hli {

class Migration {
public:
    using Warn = std::function<void(const std::string& text)>;

    Migration(int version, const VirtualSticks& attached, Warn warn)
        : version_(version), attached_(attached), warn_(std::move(warn)) {}

    // In version 1, the host had GoldSrc's keys under either engine.
    bool HasXashKeys() const { return version_ > 1; }

    // The commands that take this one's place. There may be none.
    Words Rewrite(std::string_view command);

private:
    void KeepDevices(const Words& words, Words& commands);
    void KeepRules(const Words& words, Words& commands);
    void RewriteVersion1(const Words& words, Words& commands);
    void RewriteRecording1(Words words, Words& commands);
    void FollowDoubt(const Words& words, Words& commands);
    void DropMendedChecks(const Words& words, Words& commands);
    void KeepRefusedMode(const Words& words, Words& commands);
    void KeepRecordedSurface(const Words& words, Words& commands);

    int version_;
    const VirtualSticks& attached_;
    std::optional<OlderDevices> devices_;  // of the latest recording
    Warn warn_;
    bool hasStarted_ = false;
    bool hasMap_ = false;
    bool isRecording_ = false;
    // The defaults that have changed, and that the script has yet to set.
    Words olderRules_{"hli_craft_boost 1", "hli_craft_ladders 1", "hli_craft_swims 1", "hli_craft_size player"};

    // What the script, or its latest recording, has said so far.
    struct Run {
        std::string surface = "0 0 1";
        bool isDead = false;
        bool strafes = false;
        bool hasDevice = false;
        bool hasSetSticks = false;
        bool hasLetThrottleGo = false;
        bool hasSpeedLimit = false;
        bool checksAngles = true;
        bool checksMoves = true;
        Mode mode = Mode::Standard;
        int hookedModes = 0;
        int framesOfDoubt = 0;
        std::string doubtedAim;
    } run_;
};

}  // namespace hli
