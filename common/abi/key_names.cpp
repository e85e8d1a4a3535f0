#include "common/abi/key_names.h"

#include "common/abi/keys.h"
#include "common/text/numbers.h"
#include "common/text/words.h"

namespace hli {
namespace {

// Keys whose numbers follow one another.
struct NamedKeys {
    int first;
    std::string_view names;
};

constexpr NamedKeys kNamedKeys[] = {
    {'\t', "tab"},
    {'\r', "enter"},
    {27, "escape"},
    {' ', "space"},
    {';', "semicolon"},
    {127, "backspace|uparrow|downarrow|leftarrow|rightarrow|alt|ctrl|shift"},
    {147, "ins|del|pgdn|pgup|home|end"},
    {160,
     "kp_home|kp_uparrow|kp_pgup|kp_leftarrow|kp_5|kp_rightarrow|kp_end|kp_downarrow|kp_pgdn|kp_enter|kp_ins|"
     "kp_del|kp_slash|kp_minus|kp_plus|capslock|kp_mul|win|kp_numlock"},
    {239, "mwheeldown|mwheelup"},
    {255, "pause"},
    // Xash3D's other names for JOY and AUX keys.
    {kKeyJoy1, "ltrigger|rtrigger"},
    {kKeyAux1,
     "a_button|b_button|x_button|y_button|l1_button|r1_button|back|mode|start|stick1|stick2|l2_button|"
     "r2_button|c_button|z_button|dpad_up|dpad_down|dpad_left|dpad_right|misc_button|paddle1|paddle2|"
     "paddle3|paddle4|touchpad"},
};

struct NumberedKeys {
    std::string_view prefix;
    int first;
    int count;
};

constexpr NumberedKeys kNumberedKeys[] = {
    {"f", 135, 12}, {"joy", kKeyJoy1, kJoyKeys}, {"aux", kKeyAux1, kAuxKeys}, {"mouse", kKeyMouse1, kMouseKeys}};

}  // namespace

std::optional<int> KeyNumberOf(std::string_view name) {
    if (name.size() == 1)
        return static_cast<unsigned char>(LowerCase(name.front()));
    for (const NamedKeys& keys : kNamedKeys) {
        if (const int index = FindChoice(keys.names, name); index >= 0)
            return keys.first + index;
    }
    for (const NumberedKeys& keys : kNumberedKeys) {
        const bool fits = StartsWithIgnoringCase(name, keys.prefix);
        const int number = fits ? ParseInteger(name.substr(keys.prefix.size())).value_or(0) : 0;
        if (number >= 1 && number <= keys.count)
            return keys.first + number - 1;
    }
    return std::nullopt;
}

ShortText NameOfKey(int key) {
    for (const NumberedKeys& keys : kNumberedKeys) {
        if (key >= keys.first && key < keys.first + keys.count)
            return ShortText() << keys.prefix << key - keys.first + 1;
    }
    for (const NamedKeys& keys : kNamedKeys) {
        if (key >= keys.first && !ChoiceName(keys.names, key - keys.first).empty())
            return ShortText() << ChoiceName(keys.names, key - keys.first);
    }
    return key > ' ' && key <= '~' ? ShortText() << static_cast<char>(key) : ShortText();
}

bool XashKnowsKeyName(std::string_view name) {
    constexpr int kLastRenamedAux = 25;
    const int number = name.size() > 3 ? LeadingInteger(name.substr(3)) : 0;
    return StartsWithIgnoringCase(name, "joy") ? number > 2
                                               : !StartsWithIgnoringCase(name, "aux") || number > kLastRenamedAux;
}

}  // namespace hli
