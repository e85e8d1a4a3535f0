#pragma once

#include <algorithm>

#include "common/sticks/bindings.h"
#include "common/text/numbers.h"

namespace hli {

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

    bool Skip(std::string_view word) {
        const bool isNext = NextIsIn(word);
        next_ += isNext ? 1 : 0;
        return isNext;
    }

    int Integer(const std::string& what, int min, int max) {
        const std::string_view word = Word(what);
        const int number = ParseInteger(word).value_or(min - 1);
        if (number < min || number > max)
            Refuse(what, word, "a whole number from " + std::to_string(min) + " to " + std::to_string(max));
        return std::clamp(number, min, max);
    }

    int Index(const std::string& what, int count) { return Integer(what, 0, count - 1); }
    Action TakeAction() { return static_cast<Action>(Choice("ACTION", kActionNames)); }

    // Takes "mode flight", "mode foot" or "shift", if that is next.
    bool TakeCondition(Condition& condition) {
        if (Skip("shift"))
            condition.shift = true;
        else if (Skip("mode"))
            condition.when = Choice("the mode", "flight|foot") == 0 ? When::Flight : When::Foot;
        else
            return false;
        return true;
    }

    // Takes all that is left.
    void TakeOptions(AxisUse& use, Condition& condition) {
        constexpr std::string_view kOptions = "invert|noinvert|deadzone|saturation|curve|scale|mode|shift";
        while (AreLeft()) {
            if (TakeCondition(condition))
                continue;
            const std::string_view option = ChoiceName(kOptions, Choice("an option", kOptions));
            if (option == "deadzone")
                use.shape.deadZone = Number("deadzone", 0, 0.99F);
            else if (option == "saturation")
                use.shape.saturation = Number("saturation", 0.01F, 1);
            else if (option == "curve")
                use.shape.curve = Number("curve", 0.1F, 10);
            else if (option == "scale")
                use.shape.scale = Number("scale", -100, 100);
            else
                use.invert = option == "invert";
        }
        if (use.shape.saturation <= use.shape.deadZone)
            Refuse("the saturation must be above the dead zone");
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

    void Refuse(const std::string& problem) {
        if (problem_.empty())
            problem_ = problem;
    }

private:
    void Refuse(const std::string& what, std::string_view word, const std::string& valid) {
        Refuse(what + " cannot be \"" + std::string(word) + "\": it takes " + valid);
    }

    const Words& words_;
    std::size_t next_ = 1;
    std::string problem_;
};

}  // namespace hli
