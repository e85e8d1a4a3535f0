// hlinput's own layer of keys, over the engine's binds, which it never changes.
#pragma once

#include <bitset>

#include "client/core/engine.h"
#include "common/abi/keys.h"
#include "common/input/input_path.h"

namespace hli {

class KeyLayer {
public:
    KeyLayer(const Engine& engine, const InputPath& path) : engine_(engine), path_(path) {}

    // Every key's event comes here first. Returns true for one that is only the answer to FindFreeKeys.
    bool Note(int key, bool isDown, std::string_view binding);
    bool IsRepeat() const { return isRepeat_; }
    bool IsDown(int key) const { return isDown_[At(key)]; }

    // Runs the key's job, if it has one of ours, and returns whether it has. The menu's is left to the caller.
    enum class Press { Engines, Ours, Menu };
    Press OnPress(int key);
    // For a press that the menu or a prompt has had.
    void Take(int key) { isTaken_.set(At(key)); }
    bool IsTaken(int key) const { return isTaken_[At(key)]; }
    // Returns whether the press was not the engine's.
    bool OnRelease(int key);
    // The releases go to the console or to another window.
    void LoseFocus();

    // The button that this one stands for, when a real key's bind has sent it. So a script's +jump stays +jump.
    const ButtonCommand& InFlight(const ButtonCommand& command, bool isDown, KeyNumber key, bool flies);

    // No engine says what a key is bound to until it is pressed, so this presses the few that it needs to know of.
    void FindFreeKeys();
    ShortText KeyFor(const char* command, bool flight) const;

private:
    struct Held {
        int key = -1;
        std::array<char, kMaxCommandLength + 1> command{};
    };

    static std::size_t At(int key) { return static_cast<std::size_t>(key); }
    bool Ask(int key);
    ShortText BoundKeyFor(const char* command, bool flight) const;
    // The free key that has one of the usual jobs, or -1 if the player has given that job to a key.
    int UsualKeyFor(std::string_view command, bool flight) const;
    void Run(const Held& held, bool isDown) const;

    const Engine& engine_;
    const InputPath& path_;
    std::bitset<kKeyCount> isDown_;
    std::bitset<kKeyCount> isTaken_;
    std::bitset<kKeyCount> isBound_;  // in the engine, as far as is known
    std::bitset<kKeyCount> isKnown_;
    std::bitset<kKeyCount> sendsBind_;  // pressed, and its bind has yet to run
    std::array<std::bitset<kKeyCount>, 3> holdsFlightJob_;
    std::array<Held, 16> held_;
    bool isRepeat_ = false;
    bool isAsking_ = false;
    bool hasHeard_ = false;
    bool hasAsked_ = false;
};

}  // namespace hli
