#include "common/text/numbers.h"

#include <charconv>
#include <cmath>
#include <limits>
#include <type_traits>

namespace hli {
namespace {

enum class Extent { WholeWord, Start };

template <typename Number, typename... Base>
std::optional<Number> Parse(std::string_view word, Extent extent, Base... base) {
    if (word.size() > 1 && word[0] == '+' && word[1] != '-')
        word.remove_prefix(1);
    Number value{};
    const char* const end = word.data() + word.size();
    auto [stop, error] = std::from_chars(word.data(), end, value, base...);
    if constexpr (std::is_floating_point_v<Number>) {
        const std::string_view digits = word.substr(0, static_cast<std::size_t>(stop - word.data()));
        if (error == std::errc::result_out_of_range && digits.find_first_of("eE") == std::string_view::npos) {
            const bool isHuge = digits.find_first_of("123456789") < digits.find('.');
            value = (isHuge ? std::numeric_limits<Number>::max() : 0) * (digits.front() == '-' ? -1.0F : 1.0F);
            error = {};
        }
    }
    if (error != std::errc{} || (extent == Extent::WholeWord && stop != end) ||
        !std::isfinite(static_cast<double>(value)))
        return std::nullopt;
    return value;
}

template <std::size_t Size, typename... Value>
std::size_t Format(std::array<char, Size>& digits, Value... value) {
    return static_cast<std::size_t>(std::to_chars(digits.data(), digits.data() + Size, value...).ptr - digits.data());
}

}  // namespace

std::optional<double> ParseNumber(std::string_view word) { return Parse<double>(word, Extent::WholeWord); }
std::optional<float> ParseFloat(std::string_view word) { return Parse<float>(word, Extent::WholeWord); }
std::optional<int> ParseInteger(std::string_view word, int base) { return Parse<int>(word, Extent::WholeWord, base); }

float LeadingFloat(std::string_view word) { return Parse<float>(word, Extent::Start).value_or(0.0F); }
int LeadingInteger(std::string_view word) { return Parse<int>(word, Extent::Start).value_or(0); }

NumberText::NumberText(float value) : length_(Format(digits_, value, std::chars_format::fixed)) {}
NumberText::NumberText(double value) : length_(Format(digits_, value)) {}
NumberText::NumberText(int value) : length_(Format(digits_, value)) {}

}  // namespace hli
