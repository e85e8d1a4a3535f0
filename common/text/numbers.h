// Numbers in console text, whatever the locale.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace hli {

// The whole word must be one finite number. A plain decimal that is too large or too small for a float or a double
// gives the nearest one.
std::optional<double> ParseNumber(std::string_view word);
std::optional<float> ParseFloat(std::string_view word);
std::optional<int> ParseInteger(std::string_view word, int base = 10);

// As the engines and stock input read: the number that the word starts with, or else 0.
float LeadingFloat(std::string_view word);
int LeadingInteger(std::string_view word);

// The shortest text that reads back as the same value. A float's has no exponent, which Xash3D would misread.
// It does not allocate.
class NumberText {
public:
    explicit NumberText(float value);
    explicit NumberText(double value);
    explicit NumberText(int value);

    std::string_view View() const { return {digits_.data(), length_}; }
    std::string String() const { return std::string(View()); }

private:
    std::array<char, 64> digits_;
    std::size_t length_;
};

}  // namespace hli
