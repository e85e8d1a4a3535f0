#pragma once

#include <limits>

#include "common/math/rotation.h"
#include "common/text/numbers.h"
#include "common/text/words.h"
#include "tools/errors.h"
#include "tools/host/console.h"

namespace hli {

// Takes an @ line's words in turn. Whatever is wrong throws a Failure with the place, the cause and the usage.
class DirectiveArguments {
public:
    DirectiveArguments(const Words& words, std::string_view usage, const Place& place)
        : words_(words), usage_(usage), place_(place) {}

    const std::string& Name() const { return words_[0]; }
    bool AreLeft() const { return next_ < words_.size(); }

    const std::string& Word() {
        if (!AreLeft())
            Fail("a value is missing");
        return words_[next_++];
    }

    // Takes the next word if it is this one.
    bool Skip(std::string_view word) {
        const bool isNext = AreLeft() && SameIgnoringCase(words_[next_], word);
        next_ += isNext ? 1 : 0;
        return isNext;
    }

    int Choice(std::string_view choices) {
        const int choice = FindChoice(choices, Word());
        if (choice < 0)
            Refuse("one of " + std::string(choices));
        return choice;
    }

    int Integer(int min = -std::numeric_limits<int>::max(), int max = std::numeric_limits<int>::max()) {
        const auto number = ParseInteger(Word());
        if (!number || *number < min || *number > max)
            Refuse("a whole number from " + std::to_string(min) + " to " + std::to_string(max));
        return *number;
    }

    bool Flag() { return Integer(0, 1) != 0; }
    double Number() { return Checked(ParseNumber(Word())); }
    float Float() { return Checked(ParseFloat(Word())); }
    Vec3 Vector() { return {Number(), Number(), Number()}; }

    template <typename Number>
    Number NotNegative(Number number) const {
        if (number < 0)
            Refuse("0 or more");
        return number;
    }

    void End() const {
        if (AreLeft())
            Fail('"' + words_[next_] + "\" is one value too many");
    }

    // For the word that was taken last.
    [[noreturn]] void Refuse(const std::string& wanted) const { Fail('"' + words_[next_ - 1] + "\" is not " + wanted); }

    [[noreturn]] void Fail(const std::string& cause) const {
        throw Failure(place_.Prefix() + words_[0] + ": " + cause + "\n  usage: " + LowerCase(words_[0]) + ' ' +
                      std::string(usage_));
    }

    const Place& Where() const { return place_; }

private:
    template <typename Number>
    Number Checked(std::optional<Number> number) const {
        if (!number)
            Refuse("a finite number, such as 2.5");
        return *number;
    }

    const Words& words_;
    std::string_view usage_;
    const Place& place_;
    std::size_t next_ = 1;
};

}  // namespace hli
