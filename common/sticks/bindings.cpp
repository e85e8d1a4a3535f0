#include "common/sticks/bindings.h"

#include <algorithm>

#include "common/text/numbers.h"

namespace hli {
namespace {

// Takes a command's words in turn, and remembers the first thing wrong with them.
class Arguments {
public:
    explicit Arguments(const Words& words) : words_(words) {}

    bool AreLeft() const { return problem_.empty() && next_ < words_.size(); }
    bool NextIsIn(std::string_view choices) const { return AreLeft() && FindChoice(choices, words_[next_]) >= 0; }

    std::string_view Word(const std::string& what) {
        if (next_ < words_.size())
            return words_[next_++];
        Refuse(what + " is missing");
        return {};
    }

    int Choice(const std::string& what, std::string_view choices) {
        const std::string_view word = Word(what);
        const int choice = FindChoice(choices, word);
        if (choice < 0)
            Refuse(what, word, std::string(choices));
        return std::max(choice, 0);
    }

    int Index(const std::string& what, int count) {
        const std::string_view word = Word(what);
        const int index = ParseInteger(word).value_or(-1);
        if (index < 0 || index >= count)
            Refuse(what, word, "a whole number from 0 to " + std::to_string(count - 1));
        return index;
    }

    float Number(const std::string& what, float min, float max) {
        const std::string_view word = Word(what + "'s number");
        const auto number = ParseFloat(word);
        if (!number || *number < min || *number > max)
            Refuse(what, word, "a number from " + NumberText(min).String() + " to " + NumberText(max).String());
        return number.value_or(min);
    }

    DevicePattern Device() {
        std::string word(Word("DEVICE"));
        // The number may stand outside the quotes, and the engines make a word of its own of a colon that has none.
        if (AreLeft() && words_[next_] == ":" && next_ + 1 < words_.size()) {
            word += ':' + words_[next_ + 1];
            next_ += 2;
        }
        if (AreLeft() && StartsWithIgnoringCase(words_[next_], "#"))
            word += words_[next_++];
        const auto pattern = DevicePattern::Parse(word);
        if (!pattern)
            Refuse("DEVICE", word, "part of a name or \"VID:PID\", then #1 to #" + std::to_string(kMaxDevices));
        return pattern.value_or(DevicePattern{});
    }

    std::string Command() {
        const std::string_view command = Word("the command");
        const auto breaksLine = [](char c) { return c == '"' || c == '\\' || static_cast<unsigned char>(c) < ' '; };
        if (command.size() > kMaxCommandLength)
            Refuse("the command is longer than " + std::to_string(kMaxCommandLength) + " characters");
        if (std::any_of(command.begin(), command.end(), breaksLine))
            Refuse("the command cannot hold a quote, a backslash or a control character");
        return std::string(Trimmed(command));
    }

    const std::string& Problem() {
        if (AreLeft())
            Refuse('"' + words_[next_] + "\" is one word too many; put quotes round a name or command with spaces");
        return problem_;
    }

private:
    void Refuse(const std::string& problem) {
        if (problem_.empty())
            problem_ = problem;
    }
    void Refuse(const std::string& what, std::string_view word, const std::string& valid) {
        Refuse(what + " cannot be \"" + std::string(word) + "\": it takes " + valid);
    }

    const Words& words_;
    std::size_t next_ = 1;
    std::string problem_;
};

AxisBinding ReadAxisBinding(Arguments& arguments) {
    AxisBinding binding;
    AxisUse& use = binding.use;
    use.action = static_cast<Action>(arguments.Choice("ACTION", kActionNames));
    binding.device = arguments.Device();
    use.axis = arguments.Index("AXIS", kMaxAxes);
    while (arguments.AreLeft()) {
        constexpr std::string_view kOptions = "invert|deadzone|curve|scale";
        const std::string_view option = ChoiceName(kOptions, arguments.Choice("an option", kOptions));
        if (option == "invert")
            use.invert = true;
        else if (option == "deadzone")
            use.shape.deadZone = arguments.Number("deadzone", 0, 0.99F);
        else if (option == "curve")
            use.shape.curve = arguments.Number("curve", 0.1F, 10);
        else
            use.shape.scale = arguments.Number("scale", -100, 100);
    }
    return binding;
}

PressBinding ReadPressBinding(Arguments& arguments, bool isHat) {
    PressBinding binding;
    binding.device = arguments.Device();
    binding.index = isHat ? arguments.Index("HAT", kMaxHats) : arguments.Index("BUTTON", kMaxButtons);
    if (isHat)
        binding.hatDirection = arguments.Choice("the direction", kHatDirections);
    binding.command = arguments.Command();
    return binding;
}

bool SameControl(const AxisBinding& a, const AxisBinding& b) {
    return a.device == b.device && a.use.action == b.use.action && a.use.axis == b.use.axis;
}

bool SameControl(const PressBinding& a, const PressBinding& b) {
    return a.device == b.device && a.index == b.index && a.hatDirection == b.hatDirection;
}

template <typename Binding, typename Predicate>
void EraseIf(std::vector<Binding>& bindings, Predicate predicate) {
    bindings.erase(std::remove_if(bindings.begin(), bindings.end(), predicate), bindings.end());
}

template <typename Binding>
std::string Add(std::vector<Binding>& bindings, const Binding& binding, Arguments& arguments) {
    if (!arguments.Problem().empty())
        return arguments.Problem();
    // The newest goes last, where it also wins over another pattern for the same device.
    EraseIf(bindings, [&](const Binding& other) { return SameControl(binding, other); });
    if (bindings.size() == kMaxBindings)
        return "there are " + std::to_string(kMaxBindings) + " such bindings already, which is the limit";
    bindings.push_back(binding);
    return {};
}

bool SameDevice(const DevicePattern& a, const DevicePattern& b, const DeviceSet& devices) {
    return a == b || (devices.Find(a) != DeviceSet::kNone && devices.Find(a) == devices.Find(b));
}

}  // namespace

std::string AxisBinding::Line() const {
    std::string line = "hli_axis " + std::string(ChoiceName(kActionNames, static_cast<int>(use.action))) + ' ' +
                       device.Quoted() + ' ' + std::to_string(use.axis) + (use.invert ? " invert" : "");
    for (const auto& [name, field] : {std::pair{" deadzone ", &Shape::deadZone}, std::pair{" curve ", &Shape::curve},
                                      std::pair{" scale ", &Shape::scale}}) {
        if (use.shape.*field != Shape{}.*field)
            line += name + NumberText(use.shape.*field).String();
    }
    return line;
}

std::string PressBinding::Line() const {
    const std::string control = device.Quoted() + ' ' + std::to_string(index);
    if (hatDirection == kButton)
        return "hli_button " + control + " \"" + command + '"';
    return "hli_hat " + control + ' ' + std::string(ChoiceName(kHatDirections, hatDirection)) + " \"" + command + '"';
}

std::string Bindings::Bind(const Words& words) {
    Arguments arguments(words);
    const std::string name = words.empty() ? "" : LowerCase(words.front());
    if (name == "hli_axis")
        return Add(axes, ReadAxisBinding(arguments), arguments);
    if (name == "hli_button" || name == "hli_hat")
        return Add(presses, ReadPressBinding(arguments, name == "hli_hat"), arguments);
    return '"' + name + "\" is not hli_axis, hli_button or hli_hat";
}

std::string Bindings::Unbind(const Words& words, const DeviceSet& devices) {
    Arguments arguments(words);
    const bool everything = words.size() == 2 && arguments.NextIsIn("all");
    if (everything) {
        *this = {};
        return {};
    }

    constexpr int kAll = -1;
    constexpr std::string_view kControls = "axis|button|hat";
    // A device can be called "throttle".
    const bool startsWithDevice = words.size() == 4 && FindChoice(kControls, words[2]) >= 0;
    const int action =
        !startsWithDevice && arguments.NextIsIn(kActionNames) ? arguments.Choice("ACTION", kActionNames) : kAll;
    std::optional<DevicePattern> device;
    if (action == kAll || arguments.AreLeft())
        device = arguments.Device();
    const std::string_view control =
        arguments.AreLeft() ? ChoiceName(kControls, arguments.Choice("the control", kControls)) : "";
    const int index = control.empty() ? kAll : arguments.Index("its number", kMaxButtons);
    if (!arguments.Problem().empty())
        return arguments.Problem();

    const auto isChosen = [&](const DevicePattern& pattern, std::string_view kind, int number) {
        return (!device || SameDevice(*device, pattern, devices)) &&
               (control.empty() || (control == kind && index == number));
    };
    EraseIf(axes, [&](const AxisBinding& binding) {
        return (action == kAll || action == static_cast<int>(binding.use.action)) &&
               isChosen(binding.device, "axis", binding.use.axis);
    });
    EraseIf(presses, [&](const PressBinding& binding) {
        return action == kAll &&
               isChosen(binding.device, binding.hatDirection == PressBinding::kButton ? "button" : "hat",
                        binding.index);
    });
    return {};
}

std::string Bindings::SwapTwins(const Words& words, const DeviceSet& devices) {
    Arguments arguments(words);
    const DevicePattern named = arguments.Device();
    if (!arguments.Problem().empty())
        return arguments.Problem();

    // "stick" swaps #1 and #2, and "stick#3" swaps #1 and #3.
    DevicePattern first{named.text, 1};
    DevicePattern second{named.text, std::max(named.number, 2)};
    // Two that can be told apart must not come to depend on the order in which they are plugged in.
    if (const int a = devices.Find(first), b = devices.Find(second);
        a != DeviceSet::kNone && b != DeviceSet::kNone && devices.PatternFor(a).text != devices.PatternFor(b).text) {
        first = devices.PatternFor(a);
        second = devices.PatternFor(b);
    }
    bool swapped = false;
    const auto swap = [&](DevicePattern& pattern) {
        const bool isFirst = SameDevice(pattern, first, devices);
        if (!isFirst && !SameDevice(pattern, second, devices))
            return;
        pattern = isFirst ? second : first;
        swapped = true;
    };
    for (AxisBinding& binding : axes)
        swap(binding.device);
    for (PressBinding& binding : presses)
        swap(binding.device);
    return swapped ? "" : "nothing is bound to " + first.Quoted() + " or " + second.Quoted();
}

std::string Bindings::Lines() const {
    std::string lines;
    for (const AxisBinding& binding : axes)
        lines += binding.Line() + '\n';
    for (const PressBinding& binding : presses)
        lines += binding.Line() + '\n';
    return lines;
}

}  // namespace hli
