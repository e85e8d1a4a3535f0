// One pass over a page of the menu. A page is a function that lists its rows afresh each time, so it shows live values.
// The pass keeps the rows that are in view, and gives the player's input to the chosen one.
#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <optional>
#include <string>

#include "common/rules/short_text.h"

namespace hli {

struct MenuInput {
    enum Kind { None, Up, Down, Less, More, Choose, Back, Point };

    Kind kind = None;
    double share = 0;  // where a slider is pointed at, from 0 to 1
};

struct MenuRow {
    enum class Kind { Note, Action, Choice, Slider };

    MenuRow() = default;
    MenuRow(std::string_view name, std::string_view shown = {}, std::string_view help = {}) {
        label << name;
        value << shown;
        hint << help;
    }
    MenuRow& WithBar(double from, double to) {
        bar = {from, to};
        return *this;
    }
    // For a value from -1 to 1.
    MenuRow& WithDeflection(double position) { return WithBar(0.5, 0.5 + std::clamp(position, -1.0, 1.0) / 2); }
    MenuRow& Lit(bool lit) {
        isLit = lit;
        return *this;
    }

    ShortText label;
    ShortText value;
    ShortText hint;
    Kind kind = Kind::Note;
    std::optional<std::pair<double, double>> bar;  // the part that is filled, in shares of its length
    bool isLit = false;
};

struct SliderRange {
    double min;
    double max;
    double step;
};

class MenuRows {
public:
    static constexpr int kInView = 14;

    MenuRows(int first, int chosen, MenuInput input) : first_(first), chosen_(chosen), input_(input) {}

    // What a row does waits for the end of the pass, since it may change what the page lists. Only then is anything
    // allocated. Each returns what is wrong, if anything.
    using Deed = std::function<std::string()>;

    void Note(const MenuRow& row) { Add(row, MenuRow::Kind::Note); }

    template <typename Act>
    void Action(const MenuRow& row, const Act& act) {
        if (Add(row, MenuRow::Kind::Action) == MenuInput::Choose)
            deed = act;
    }

    // The row has the name of the present choice.
    template <typename Set>
    void Cycle(const MenuRow& row, int count, int now, const Set& set) {
        const MenuInput::Kind input = Add(row, MenuRow::Kind::Choice);
        if (input != MenuInput::None)
            deed = [set, next = (std::max(now, 0) + (input == MenuInput::Less ? count - 1 : 1)) % count] {
                return set(next);
            };
    }

    // The choices are a list such as "off|on".
    template <typename Set>
    void Choice(MenuRow row, std::string_view choices, int now, const Set& set) {
        row.value << NameOf(choices, now);
        Cycle(row, static_cast<int>(std::count(choices.begin(), choices.end(), '|')) + 1, now, set);
    }

    // Choosing the row gives it the value `chosen`.
    template <typename Set>
    void Slider(MenuRow row, const SliderRange& range, double now, double chosen, const Set& set) {
        row.WithBar(0, std::clamp((now - range.min) / (range.max - range.min), 0.0, 1.0));
        const MenuInput::Kind input = Add(row, MenuRow::Kind::Slider);
        if (input != MenuInput::None)
            deed = [set, next = input == MenuInput::Choose ? chosen : Slid(range, now)] { return set(next); };
    }

    int Count() const { return count_; }
    int First() const { return first_; }
    int Chosen() const { return chosen_; }
    // Null for one that is not in view.
    const MenuRow* At(int index) const;

    ShortText title;
    Deed deed;

private:
    static std::string_view NameOf(std::string_view choices, int index);
    // Returns the input, if it is for this row.
    MenuInput::Kind Add(const MenuRow& row, MenuRow::Kind kind);
    double Slid(const SliderRange& range, double now) const;

    int first_;
    int chosen_;
    MenuInput input_;
    int count_ = 0;
    std::array<MenuRow, kInView> inView_;
};

}  // namespace hli
