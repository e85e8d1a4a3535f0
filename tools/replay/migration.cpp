#include "tools/replay/migration.h"

#include <algorithm>
#include <utility>

#include "common/movement/intent.h"
#include "common/settings/settings.h"
#include "common/sticks/bindings.h"
#include "common/sticks/known_devices.h"
#include "common/text/numbers.h"

namespace hli {
namespace {

bool Is(const Words& words, std::string_view names, std::string_view arguments = {}) {
    return FindChoice(names, words[0]) >= 0 &&
           (arguments.empty() || (words.size() > 2 && FindChoice(arguments, words[1]) >= 0));
}

std::string Joined(const Words& words, std::size_t first = 0) {
    std::string line;
    for (std::size_t i = first; i < words.size(); ++i) {
        const bool isPlain = !words[i].empty() && words[i].find_first_of(" \t;/") == std::string::npos;
        line += (i > first ? " " : "") + (isPlain ? words[i] : '"' + words[i] + '"');
    }
    return line;
}

// A layout's trigger and hat came later. They give way to a key that is bound, if only to nothing.
void RestLayoutButtons(Words& commands) {
    for (const char* key : {"JOY1", "AUX29", "AUX30", "AUX31", "AUX32"})
        commands.push_back(std::string("bind ") + key + " \";\"");
}

// Pucks and head trackers had no layout, so they go by an id or a name that has none.
void Disguise(Words& words, bool isAttached) {
    for (std::string& word : words) {
        if (UsbId id; UsbId::Parse(word.substr(0, word.find('#')), id) && IsKnownPuck(id.vendor, id.product))
            word.replace(0, 4, "ffff");
        else if (isAttached && SameIgnoringCase(word, "opentrack headpose"))
            word += '.';
    }
}

}  // namespace

Words Migration::Rewrite(std::string_view command) {
    Words commands{std::string(command)};
    const Words words = SplitWords(command);
    if (words.empty())
        return commands;
    hasMap_ = hasMap_ || Is(words, "@map|@course|@airfield");
    if (Is(words, "@recording")) {
        hasMap_ = hasMap_ && !isRecording_;
        hasStarted_ = false;
        isRecording_ = true;
        run_ = {};
        devices_.emplace(attached_);
        if (hasMap_)
            warn_("this recording is of version " + std::to_string(version_) +
                  ", and the movement has changed since. Its commands are checked, but the path may not be the one "
                  "that was played");
    }
    // A key had only its own bind.
    if (Is(words, "hli_mode") && !isRecording_)
        commands.emplace_back("hli_flight_keys 0");
    KeepRules(words, commands);
    if (version_ <= 1 && isRecording_)
        RewriteRecording1(words, commands);
    if (!hasMap_)
        KeepRefusedMode(words, commands);
    if (isRecording_ && hasMap_)
        KeepRecordedSurface(words, commands);
    if (version_ <= 1)
        RewriteVersion1(words, commands);
    // The host showed the client each press by itself.
    if (Is(words, "@button|@hat") && !isRecording_)
        commands.emplace_back("@frames 0 0");
    if (isRecording_ || version_ <= 1)
        KeepDevices(words, commands);
    return commands;
}

void Migration::KeepDevices(const Words& words, Words& commands) {
    const bool isFrame = Is(words, "@frames");
    const bool usesSticks = isRecording_ ? isFrame : Is(words, "hli_mode|hli_axis|hli_learn|hli_camera");
    if (usesSticks && !std::exchange(run_.hasSetSticks, true))
        commands.insert(commands.begin(), {"hli_round_deadzone 0", "hli_axis_buttons 0"});
    if (!devices_)
        return;

    // A tap did not move the throttle.
    run_.hasLetThrottleGo = run_.hasLetThrottleGo || Is(words, "-hli_throttleup|-hli_throttledown");
    if (isFrame && std::exchange(run_.hasLetThrottleGo, false))
        commands.insert(commands.begin(), "hli_restore throttle_notches 0");
    for (std::string& command : commands) {
        Words todays = SplitWords(command);
        if (OlderDevices::Disguise(todays))
            command = Joined(todays);
        devices_->Note(todays);
    }
    if (isFrame) {
        const Words first = devices_->BeforeFrame();
        commands.insert(commands.begin(), first.begin(), first.end());
    }
}

void Migration::KeepRules(const Words& words, Words& commands) {
    EraseIf(olderRules_, [&](const std::string& line) { return Is(words, SplitWords(line)[0]); });
    if (!Is(words, "@map|@course|@airfield"))
        return;
    commands.insert(commands.begin(), olderRules_.begin(), olderRules_.end());
    olderRules_.clear();
}

void Migration::RewriteVersion1(const Words& words, Words& commands) {
    // A server did not state its teleports. The only ones on a map were its own.
    if (Is(words, "@angles") && !hasMap_ && words.size() == 4)
        commands = {"@nudge " + Joined(words, 1)};
    if (Is(words, "unbindall"))
        RestLayoutButtons(commands);
    if (Is(words, "@engine|@recording") || std::exchange(hasStarted_, true))
        return;
    Words start;
    RestLayoutButtons(start);
    if (!hasMap_)
        start.push_back(std::string("@physinfo ") + kTeleportsKey + " \"\"");
    commands.insert(commands.begin(), start.begin(), start.end());
}

void Migration::RewriteRecording1(Words words, Words& commands) {
    constexpr double kVertical = 90;
    if (Is(words, "@attach|hli_axis|hli_button|hli_hat")) {
        Disguise(words, Is(words, "@attach"));
        commands = {Joined(words)};
    }
    // Any binding switched a device's layout and its stock axes off, as an axis does today.
    if (Is(words, "hli_button|hli_hat") && words.size() > 1)
        commands.push_back(Joined({"hli_axis", "headroll", words[1], "0", "scale", "0"}));
    if (const auto limit =
            words.size() == 2 && Is(words, "cl_pitchup|cl_pitchdown") ? ParseNumber(words[1]) : std::nullopt)
        commands = {words[0] + ' ' + NumberText(std::clamp(*limit, -kVertical, kVertical)).String()};
    // A dead player's command kept its roll.
    if (Is(words, "hli_mod", "aim_frozen"))
        run_.isDead = words[2] != "0";
    if (Is(words, "@expect", "roll") && run_.isDead)
        commands = {"@expect roll 0 0"};
    FollowDoubt(words, commands);
    DropMendedChecks(words, commands);
}

// The recording began just after level angles that could have been a teleport's. A floor within its frames says so.
void Migration::FollowDoubt(const Words& words, Words& commands) {
    if (Is(words, "hli_restore", "frames_of_doubt")) {
        run_.framesOfDoubt = LeadingInteger(words[2]);
        commands.clear();
    } else if (Is(words, "hli_restore", "doubted")) {
        run_.doubtedAim = Joined(words, 2);
        commands.clear();
    } else if (Is(words, "@frames") && run_.framesOfDoubt > 0) {
        --run_.framesOfDoubt;
    } else if (run_.framesOfDoubt > 0 && words == Words{"@surface", "0", "0", "1"}) {
        run_.framesOfDoubt = 0;
        commands = {"hli_restore normal 0 0 1", "hli_restore surface_frame 0 0 0 1", "hli_restore surface_lag_share 0",
                    "hli_restore surface_aim " + (run_.doubtedAim.empty() ? "0 0" : run_.doubtedAim), commands[0]};
    }
}

// Bound axes ignored +strafe and the server's speed. No input has those results today, so they cannot be checked.
void Migration::DropMendedChecks(const Words& words, Words& commands) {
    if (Is(words, "+strafe|-strafe"))
        run_.strafes = words[0][0] == '+';
    else if (Is(words, "hli_restore", "strafe"))
        run_.strafes = (LeadingInteger(words[2]) & 1) != 0;
    else if (Is(words, "@maxspeed") && words.size() == 2)
        run_.hasSpeedLimit = LeadingFloat(words[1]) > 0;
    run_.hasDevice = run_.hasDevice || Is(words, "@axis");

    if (Is(words, "@frames") && run_.hasDevice) {
        if (run_.strafes && std::exchange(run_.checksAngles, false))
            warn_("in version 1, +strafe did not act on a stick, so from here on the angles and moves are not checked");
        if ((run_.hasSpeedLimit || hasMap_) && run_.checksAngles && std::exchange(run_.checksMoves, false))
            warn_("in version 1, a stick could pass the server's speed, so from here on the moves are not checked");
    }
    if ((Is(words, "@expect", "pitch|yaw|roll") && !run_.checksAngles) ||
        (Is(words, "@expect", "forwardmove|sidemove|upmove") && !(run_.checksAngles && run_.checksMoves)))
        commands.clear();
}

// @hook was a server that left the view alone in a mode that it did not allow, as only a stock one does today.
void Migration::KeepRefusedMode(const Words& words, Words& commands) {
    if (Is(words, "@physinfo", kWireKey))
        run_.hookedModes = 0;
    if (words.size() != 2 || !Is(words, "@hook|hli_mode"))
        return;
    if (Is(words, "@hook"))
        run_.hookedModes = LeadingInteger(words[1]);
    else if (const auto mode = ParseSetting(InfoOf(Setting::Mode), words[1]))
        run_.mode = static_cast<Mode>(static_cast<int>(*mode));
    if (run_.hookedModes > 0)
        commands.push_back("@hook " + std::to_string(TakesIntent(run_.hookedModes, run_.mode) ? run_.hookedModes : 0));
}

// The body may take another path today, so the view is told in every frame what it was told then.
void Migration::KeepRecordedSurface(const Words& words, Words& commands) {
    if (Is(words, "@surface"))
        run_.surface = Joined(words, 1);
    else if (Is(words, "hli_restore", "normal"))
        run_.surface = Joined(words, 2);
    else if (Is(words, "@angles"))
        run_.surface = "0 0 1";
    else if (Is(words, "@frames"))
        commands.insert(commands.begin(), "@surface " + run_.surface);
}

}  // namespace hli
