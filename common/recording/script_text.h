#pragma once

#include <cmath>
#include <string>

#include "common/text/numbers.h"

namespace hli {

inline constexpr int kReplayVersion = 3;

// Lines of a replay script, in room that is reserved once.
class ScriptText {
public:
    static constexpr std::size_t kCapacity = std::size_t{1} << 20;

    ScriptText() { text_.reserve(kCapacity); }

    // Words and numbers, with spaces between them.
    template <typename... Parts>
    void Add(const Parts&... parts) {
        ((Append(text_.empty() || text_.back() == '\n' ? "" : " "), Append(parts)), ...);
    }

    template <typename... Parts>
    void Line(const Parts&... parts) {
        Add(parts...);
        Append("\n");
    }

    void Append(std::string_view text) {
        overflowed_ = overflowed_ || text_.size() + text.size() > kCapacity;
        if (!overflowed_)
            text_ += text;
    }

    std::string_view View() const { return text_; }
    bool HasOverflowed() const { return overflowed_; }
    void Clear() { text_.clear(); }

private:
    // The input path takes a number that is not finite as 0.
    void Append(float number) { Append(NumberText(std::isfinite(number) ? number : 0).View()); }
    void Append(double number) { Append(NumberText(std::isfinite(number) ? number : 0).View()); }
    void Append(int number) { Append(NumberText(number).View()); }

    std::string text_;
    bool overflowed_ = false;
};

}  // namespace hli
