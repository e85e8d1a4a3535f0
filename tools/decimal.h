#pragma once

#include <array>
#include <charconv>
#include <string>

namespace hli {

// Rounded to at most `places` decimals, with no trailing zero, no exponent and no "-0", whatever the locale.
inline std::string Decimal(double value, int places) {
    std::array<char, 400> digits;  // the largest double has 309 before its point
    char* const first = digits.data();
    std::string text(first, std::to_chars(first, first + digits.size(), value, std::chars_format::fixed, places).ptr);
    if (text.find('.') != text.npos)
        text.erase(text.find_last_not_of('0') + 1);
    if (text.back() == '.')
        text.pop_back();
    return text == "-0" ? "0" : text;
}

}  // namespace hli
