#include "client/sticks/stick_input.h"

namespace hli {

StickInput::StickInput(const Engine& engine, const sdl::Api& sdl, InputPath& path)
    : engine_(engine), path_(path), xashGamepads_(engine) {
    if (!sdl.IsLoaded() || engine.HasParm("-nojoy") || joysticks_.emplace(sdl, path.sticks).HasStarted())
        return;
    engine.Print(std::string("sticks will not work: ") + sdl.GetError());
    joysticks_.reset();
}

void StickInput::PollNow(bool hasFocus) {
    // The engine calls the mod for each key that we send, and the mod might call us.
    if (isSendingKey_)
        return;
    hadFocus_ = hasFocus;
    joysticks_->Poll();
    if (path_.sticks.Devices().PlugEvents() != announcedPlugEvents_)
        AnnounceDevices();
    presses_.Update(path_.sticks, hasFocus, !engine_.IsXash(), *this);
    if (learner_.IsListening())
        FinishLearning();
}

void StickInput::AnnounceDevices() {
    const DeviceSet& devices = path_.sticks.Devices();
    for (const int slot : devices) {
        if (devices[slot].pluggedAt > announcedPlugEvents_) {
            engine_.Announce(HLI_EVENT_DEVICE_FOUND, Describe(devices[slot].info), kDeviceFoundPrefix);
            path_.state.stockAxes.isStale = true;
        }
    }
    announcedPlugEvents_ = devices.PlugEvents();
    hasMistakenGamepad_ = joysticks_->AnyIsMistakenForGamepad();
}

void StickInput::Learn(Action action) {
    Poll(hadFocus_);
    learner_.Start(action, path_.sticks.Devices());
    engine_.Print("move the axis for " + std::string(ChoiceName(kActionNames, static_cast<int>(action))) + " within " +
                  std::to_string(Learner::kTimeOutSeconds) + " seconds");
}

void StickInput::FinishLearning() {
    if (learner_.HasTimedOut()) {
        learner_.Stop();
        engine_.Print("no axis moved, so nothing was bound");
    } else if (const auto binding = learner_.Moved(path_.sticks.Devices())) {
        learner_.Stop();
        // As a command, so that the file is saved outside the frame. The line is ours, and its name is a SafeName.
        const std::string line = binding->Line() + '\n';
        engine_.Print(line, "hlinput: learned: ");
        engine_->clientCommand(line.c_str());
    }
}

bool StickInput::SwallowsKey(int key) const {
    return engine_.IsXash() && !isSendingKey_ && XashGamepads::IsBoundKey(key, path_.sticks, path_.state.look.mode);
}

void StickInput::OnKey(int key, bool isDown) {
    isSendingKey_ = true;
    engine_->keyEvent(key, isDown ? 1 : 0);
    isSendingKey_ = false;
}

}  // namespace hli
