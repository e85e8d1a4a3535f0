// The + commands: which are held, and which went down or up since the last frame.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace hli {

// The first sixteen are numbered as the bits of a command's buttons. Stock has no command for Cancel or Run.
// clang-format off
enum class Button {
    Attack, Jump, Duck, Forward, Back, Use, Cancel, Left, Right, MoveLeft, MoveRight, Attack2, Run, Reload, Alt1, Score,
    MoveUp, MoveDown, LookUp, LookDown, RollLeft, RollRight, Strafe, Speed, KeyLook, MouseLook, JoyLook, Graph, Break,
    Boost, Shift, ThrottleUp, ThrottleDown, FreeLook, HeadLeft, HeadRight, HeadUp, HeadDown, RearView, Gyro, Cling,
};
// clang-format on
inline constexpr std::size_t kButtonCount = static_cast<std::size_t>(Button::Cling) + 1;

using ButtonMask = std::uint64_t;

template <typename... More>
constexpr ButtonMask Bits(More... buttons) {
    return ((ButtonMask{1} << static_cast<unsigned>(buttons)) | ...);
}

struct ButtonCommand {
    const char* name;  // without its + or -
    Button button;
    const char* help;
};

inline constexpr ButtonCommand kButtonCommands[] = {
    {"rollleft", Button::RollLeft, "Roll left, in flight"},
    {"rollright", Button::RollRight, "Roll right, in flight"},
    {"hli_boost", Button::Boost, "Boost, in a craft that has it"},
    {"hli_shift", Button::Shift, "A control's shift binding takes the place of its plain one"},
    {"hli_throttleup", Button::ThrottleUp, "Open the throttle, by half its travel a second or by 5% a notch"},
    {"hli_throttledown", Button::ThrottleDown, "Close the throttle, likewise"},
    {"hli_freelook", Button::FreeLook, "The mouse turns the head, and not the aim"},
    {"hli_headleft", Button::HeadLeft, "Glance left"},
    {"hli_headright", Button::HeadRight, "Glance right"},
    {"hli_headup", Button::HeadUp, "Glance up"},
    {"hli_headdown", Button::HeadDown, "Glance down"},
    {"hli_rearview", Button::RearView, "Look behind you"},
    {"hli_gyro", Button::Gyro, "Hold the gyro off, or on with hli_gyro_hold 1"},
    {"hli_cling", Button::Cling, "Cling to walls or let go, as hli_wall_cling says"},
    {"forward", Button::Forward, "Move forward"},
    {"back", Button::Back, "Move back"},
    {"moveleft", Button::MoveLeft, "Move left"},
    {"moveright", Button::MoveRight, "Move right"},
    {"moveup", Button::MoveUp, "Move up"},
    {"movedown", Button::MoveDown, "Move down"},
    {"left", Button::Left, "Turn left"},
    {"right", Button::Right, "Turn right"},
    {"lookup", Button::LookUp, "Pitch up"},
    {"lookdown", Button::LookDown, "Pitch down"},
    {"strafe", Button::Strafe, "Turning moves sideways instead"},
    {"speed", Button::Speed, "Move and turn slowly"},
    {"klook", Button::KeyLook, "+forward and +back pitch instead"},
    {"mlook", Button::MouseLook, "The mouse pitches; without it, it moves forward and back"},
    {"jlook", Button::JoyLook, "The stock stick pitches"},
    {"attack", Button::Attack, "Fire"},
    {"attack2", Button::Attack2, "Secondary fire"},
    {"jump", Button::Jump, "Jump"},
    {"duck", Button::Duck, "Duck"},
    {"use", Button::Use, "Use"},
    {"reload", Button::Reload, "Reload"},
    {"alt1", Button::Alt1, "The mod's spare button"},
    {"score", Button::Score, "Show the scores"},
    {"showscores", Button::Score, "The same as +score"},
    {"graph", Button::Graph, "Show the engine's net graph"},
    {"break", Button::Break, "Has no effect, as in stock"},
};

std::string_view WithoutSign(std::string_view name);

// By its name with or without the sign, in any letter case.
const ButtonCommand* FindButtonCommand(std::string_view name);

// The engine adds the key's number to a bound + command, so that two keys can hold one button. A command that was
// typed has none.
using KeyNumber = std::optional<int>;
KeyNumber ParseKeyNumber(std::string_view word);

// The SDK's kbutton_t.
struct StockButton {
    enum State { kHeld = 1, kWentDown = 2, kWentUp = 4 };

    std::array<int, 2> keys{};
    int state = 0;

    // For a button that is not one of Buttons, by the same rules.
    void Change(bool isDown, KeyNumber key);
    double Share() const;
};

// Bit masks, so that a frame with few keys down does next to nothing.
struct Buttons {
    ButtonMask held = 0;
    ButtonMask pressed = 0;
    ButtonMask released = 0;
    std::array<std::array<int, 2>, kButtonCount> keys{};  // those that hold each button; 0 is a free place

    void Press(Button button, KeyNumber key);
    void Release(Button button, KeyNumber key);

    void Change(Button button, bool isDown, KeyNumber key) { isDown ? Press(button, key) : Release(button, key); }

    bool IsHeld(Button button) const { return (held & Bits(button)) != 0; }

    // Stock's guess at how much of the frame the button was down for.
    double Share(Button button) const {
        const bool wentDown = (pressed & Bits(button)) != 0;
        const bool wentUp = (released & Bits(button)) != 0;
        if (!IsHeld(button))
            return wentDown && wentUp ? 0.25 : 0;
        if (wentDown)
            return wentUp ? 0.75 : 0.5;
        return wentUp ? 0 : 1;
    }

    // A tap within one frame counts too.
    ButtonMask CommandBits() const { return (held | pressed) & kCommandBits; }

    bool AnyOf(ButtonMask mask) const { return ((held | pressed) & mask) != 0; }
    void ForgetEdges(ButtonMask mask) {
        pressed &= ~mask;
        released &= ~mask;
    }

    StockButton Get(Button button) const;
    void Set(Button button, const StockButton& stock);

    static constexpr ButtonMask kCommandBits = 0xffff;
};

}  // namespace hli
