// Text for a mod's server, which must ask nothing of the C++ runtime: std::string and <charconv> would.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace hli {

// What does not fit is left off.
class ShortText {
public:
    ShortText& operator<<(std::string_view text);
    ShortText& operator<<(char letter) { return *this << std::string_view(&letter, 1); }
    ShortText& operator<<(int number);
    // To the nearest thousandth, in any locale.
    ShortText& operator<<(double number);

    const char* CString() const { return letters_.data(); }
    std::string_view View() const { return {letters_.data(), length_}; }

private:
    std::array<char, 200> letters_{};
    std::size_t length_ = 0;
};

// Takes a plain decimal off the start of the text, such as -2.5. It has no exponent, as Xash3D's numbers have none.
std::optional<double> TakeDecimal(std::string_view& text);

// The whole text must be one.
std::optional<double> ParseDecimal(std::string_view text);

}  // namespace hli
