#include "client/ui/key_layer.h"

#include <utility>

#include "common/abi/key_names.h"
#include "common/menu/names.h"
#include "common/text/bound_command.h"

namespace hli {
namespace {

constexpr int kKeyF8 = kKeyF1 + 7;

struct UsualJob {
    std::string_view command;
    bool (*applies)(const Settings& settings, bool flight);
    std::string_view keys;  // the first that is free has it
};

bool WithFlightKeys(const Settings& settings, bool flight) { return flight && settings.IsOn(Setting::FlightKeys); }
bool WithClingKey(const Settings& settings, bool flight) {
    return !flight && settings.Choice<Cling>(Setting::WallCling) != Cling::Always;
}
bool InEveryMode(const Settings&, bool) { return true; }

constexpr UsualJob kUsualJobs[] = {{"+rollleft", WithFlightKeys, "z|v|n|o|[|kp_ins|kp_slash"},
                                   {"+rollright", WithFlightKeys, "x|b|m|p|]|kp_del|kp_mul"},
                                   {"+hli_rearview", WithFlightKeys, "c|g|i|end|kp_end"},
                                   {"+hli_cling", WithClingKey, "c|z|x|v|b|g|n|m|i|end|kp_end"},
                                   {kMenuCommand, InEveryMode, "f8|f9|f11|f4|f3|home|l|k|j|h|del|kp_minus|kp_plus"}};

struct FlightJob {
    Button onFoot;
    const char* footCommand;
    const char* command;
};

constexpr std::array<FlightJob, 3> kFlightJobs{{{Button::Jump, "+jump", "+moveup"},
                                                {Button::Duck, "+duck", "+movedown"},
                                                {Button::Speed, "+speed", "+hli_boost"}}};

// Calls visit() with each key of a list until it returns true, and returns that key, or -1.
template <typename Visit>
int FirstKey(std::string_view names, const Visit& visit) {
    for (int place = 0; !ChoiceName(names, place).empty(); ++place) {
        if (const int key = KeyNumberOf(ChoiceName(names, place)).value_or(0); visit(key))
            return key;
    }
    return -1;
}

}  // namespace

bool KeyLayer::Note(int key, bool isDown, std::string_view binding) {
    // Xash3D has this bind before the player has made any.
    isBound_[At(key)] = !binding.empty() && !(key == kKeyF8 && binding == "stop" && engine_.IsXash());
    isKnown_.set(At(key));
    hasHeard_ = true;
    if (isAsking_)
        return true;
    isRepeat_ = isDown && isDown_[At(key)];
    isDown_[At(key)] = isDown;
    return false;
}

KeyLayer::Press KeyLayer::OnPress(int key) {
    const bool flight = path_.settings.Choice<Mode>(Setting::Mode) == Mode::Flight;
    const KeyBinding* binding = path_.sticks.Bound().FindKey(key, flight);
    std::optional<std::string_view> command;
    if (binding)
        command = binding->command;
    for (const UsualJob& job : kUsualJobs) {
        if (!command && !isBound_[At(key)] && UsualKeyFor(job.command, flight) == key)
            command = job.command;
    }
    const auto free = std::find_if(held_.begin(), held_.end(), [](const Held& held) { return held.key < 0; });
    if (!command || free == held_.end()) {
        sendsBind_[At(key)] = isBound_[At(key)];
        return Press::Engines;
    }
    Take(key);
    if (*command == kMenuCommand)
        return Press::Menu;
    *free = {key};
    command->copy(free->command.data(), kMaxCommandLength);
    Run(*free, true);
    return Press::Ours;
}

bool KeyLayer::OnRelease(int key) {
    for (Held& held : held_) {
        if (held.key == key)
            Run(std::exchange(held, {}), false);
    }
    const bool wasTaken = IsTaken(key);
    isTaken_.reset(At(key));
    return wasTaken;
}

void KeyLayer::Run(const Held& held, bool isDown) const {
    RunBoundCommand(held.command.data(), held.key, isDown, [this](const char* line) { engine_.RunUntrusted(line); });
}

// The player may be about to bind keys, too.
void KeyLayer::LoseFocus() {
    for (int key = 0; key < kKeyCount; ++key)
        OnRelease(key);
    isDown_.reset();
    isKnown_.reset();
    hasAsked_ = false;
}

const ButtonCommand& KeyLayer::InFlight(const ButtonCommand& command, bool isDown, KeyNumber key, bool flies) {
    for (std::size_t job = 0; job < kFlightJobs.size() && key && *key >= 0 && *key < kKeyCount; ++job) {
        if (kFlightJobs[job].onFoot != command.button)
            continue;
        const bool wasHeld = holdsFlightJob_[job][At(*key)];
        const bool holds = isDown && sendsBind_[At(*key)] && flies && path_.settings.IsOn(Setting::FlightKeys);
        holdsFlightJob_[job][At(*key)] = holds || (isDown && wasHeld);
        if (!isDown && !IsDown(*key))
            sendsBind_.reset(At(*key));
        if (holds || wasHeld)
            return *FindButtonCommand(kFlightJobs[job].command);
    }
    return command;
}

// Returns whether the key reached us, and not the console or the chat.
bool KeyLayer::Ask(int key) {
    hasHeard_ = false;
    isAsking_ = true;
    engine_->keyEvent(key, 1);
    engine_->keyEvent(key, 0);
    isAsking_ = false;
    return hasHeard_;
}

void KeyLayer::FindFreeKeys() {
    // No engine has a use for this number.
    constexpr int kNoRealKey = 199;
    if (hasAsked_ || !Ask(kNoRealKey))
        return;
    hasAsked_ = true;
    for (const UsualJob& job : kUsualJobs) {
        FirstKey(job.keys, [&](int key) {
            if (!isKnown_[At(key)] && !IsDown(key))
                Ask(key);
            const Bindings& bound = path_.sticks.Bound();
            return !isBound_[At(key)] && !bound.FindKey(key, true) && !bound.FindKey(key, false);
        });
    }
}

ShortText KeyLayer::BoundKeyFor(const char* command, bool flight) const {
    const Bindings& bound = path_.sticks.Bound();
    for (const KeyBinding& binding : bound.keys) {
        if (SameIgnoringCase(binding.command, command) && bound.FindKey(binding.key, flight) == &binding)
            return NameOfKey(binding.key);
    }
    // The engines look for a command without its sign.
    const char* name = engine_->keyForCommand(command + (*command == '+' ? 1 : 0));
    const int key = KeyNumberOf(name ? name : "").value_or(0);
    return IsJoyOrAuxKey(key) || bound.FindKey(key, flight) ? ShortText() : NameOfKey(key);
}

int KeyLayer::UsualKeyFor(std::string_view command, bool flight) const {
    for (const UsualJob& job : kUsualJobs) {
        if (job.command == command && job.applies(path_.settings, flight) &&
            BoundKeyFor(job.command.data(), flight).View().empty())
            return FirstKey(job.keys,
                            [&](int key) { return !isBound_[At(key)] && !path_.sticks.Bound().FindKey(key, flight); });
    }
    return -1;
}

ShortText KeyLayer::KeyFor(const char* command, bool flight) const {
    const std::vector<KeyBinding>& keys = path_.sticks.Bound().keys;
    const bool hasOwnKey =
        std::any_of(keys.begin(), keys.end(), [&](const KeyBinding& binding) { return binding.command == command; });
    for (const FlightJob& job : kFlightJobs) {
        if (!flight || hasOwnKey || !path_.settings.IsOn(Setting::FlightKeys) ||
            job.command != std::string_view(command))
            continue;
        if (const ShortText key = BoundKeyFor(job.footCommand, flight); !key.View().empty())
            return key;
    }
    const int usual = UsualKeyFor(command, flight);
    return usual >= 0 ? NameOfKey(usual) : BoundKeyFor(command, flight);
}

}  // namespace hli
