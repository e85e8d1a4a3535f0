#include "common/rules/short_text.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace hli {
namespace {

bool Take(std::string_view& text, char letter) {
    const bool isThere = !text.empty() && text.front() == letter;
    text.remove_prefix(isThere ? 1 : 0);
    return isThere;
}

bool StartsWithDigit(std::string_view text) { return !text.empty() && text.front() >= '0' && text.front() <= '9'; }

}  // namespace

ShortText& ShortText::operator<<(std::string_view text) {
    const std::size_t count = std::min(text.size(), letters_.size() - 1 - length_);
    std::copy_n(text.begin(), count, letters_.begin() + static_cast<std::ptrdiff_t>(length_));
    length_ += count;
    return *this;
}

ShortText& ShortText::operator<<(int number) {
    const long long size = std::abs(static_cast<long long>(number));
    long long place = 1;
    while (place * 10 <= size)
        place *= 10;
    for (*this << (number < 0 ? "-" : ""); place > 0; place /= 10)
        *this << static_cast<char>('0' + size / place % 10);
    return *this;
}

ShortText& ShortText::operator<<(double number) {
    constexpr double kLargest = 1e6;
    const auto thousandths = static_cast<int>(std::lround(std::min(std::abs(number), kLargest) * 1000));
    *this << (number < 0 ? "-" : "") << thousandths / 1000 << (thousandths % 1000 != 0 ? "." : "");
    for (int rest = thousandths % 1000; rest != 0; rest = rest % 100 * 10)
        *this << rest / 100;
    return *this;
}

std::optional<double> TakeDecimal(std::string_view& text) {
    const bool isNegative = !Take(text, '+') && Take(text, '-');
    double number = 0;
    bool hasDigits = false;
    for (; StartsWithDigit(text); text.remove_prefix(1), hasDigits = true)
        number = number * 10 + (text.front() - '0');
    if (Take(text, '.')) {
        for (double place = 0.1; StartsWithDigit(text); text.remove_prefix(1), hasDigits = true, place /= 10)
            number += place * (text.front() - '0');
    }
    return hasDigits ? std::optional(isNegative ? -number : number) : std::nullopt;
}

std::optional<double> ParseDecimal(std::string_view text) {
    const auto number = TakeDecimal(text);
    return text.empty() ? number : std::nullopt;
}

}  // namespace hli
