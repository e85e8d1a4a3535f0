#include "tools/replay/row.h"

#include <charconv>

namespace hli {
namespace {

constexpr std::size_t kLongestCell = 64;

// Several times faster than std::to_chars for a double, and with no sign on a zero.
char* WriteCell(char* out, double value, int decimals) {
    constexpr double kLargestExact = 1e12;
    if (!(std::abs(value) < kLargestExact))
        return std::to_chars(out, out + kLongestCell, static_cast<float>(value), std::chars_format::fixed, decimals)
            .ptr;

    constexpr std::array<double, 7> kPowers{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6};
    auto digits =
        static_cast<std::uint64_t>(std::llround(std::abs(value) * kPowers[static_cast<std::size_t>(decimals)]));
    if (value < 0 && digits != 0)
        *out++ = '-';
    char* const first = out;
    for (int place = 0; place <= decimals || digits != 0; ++place, digits /= 10) {
        if (place == decimals && decimals > 0)
            *out++ = '.';
        *out++ = static_cast<char>('0' + digits % 10);
    }
    std::reverse(first, out);
    return out;
}

}  // namespace

Row RowOf(std::uint64_t frame, const Host& host) {
    const abi::UserCmd& command = host.LastCommand();
    const abi::Float3& angles = command.viewAngles;
    const Vec3 origin = host.Map() ? host.Map()->Player().body.origin : Vec3{0};
    const Vec3 up = host.Map() ? host.Map()->Player().surface : kUp;
    const Vec3 velocity = host.Map() ? host.Map()->Player().body.velocity : Vec3{0};
    const abi::Float3& camera = host.View().viewOrigin;
    const abi::Float3& picture = host.View().viewAngles;
    // clang-format off
    return {static_cast<double>(frame), angles[0], angles[1], angles[2],
            command.forwardMove, command.sideMove, command.upMove,
            static_cast<double>(command.buttons), static_cast<double>(command.impulse),
            origin.x, origin.y, origin.z, up.x, up.y, up.z, camera[0], camera[1], camera[2],
            velocity.x, velocity.y, velocity.z, picture[0], picture[1], picture[2]};
    // clang-format on
}

std::string FormatCell(const Row& row, std::size_t column) {
    std::array<char, kLongestCell> text{};
    return {text.data(), WriteCell(text.data(), row[column], kColumns[column].decimals)};
}

void WriteHeader(std::ostream& out, std::size_t columns) {
    for (std::size_t column = 0; column < columns; ++column)
        out << kColumns[column].name << (column + 1 < columns ? ',' : '\n');
}

void WriteRow(std::ostream& out, const Row& row, std::size_t columns) {
    std::array<char, kMapColumns*(kLongestCell + 1)> text;
    char* end = text.data();
    for (std::size_t column = 0; column < columns; ++column) {
        end = WriteCell(end, row[column], kColumns[column].decimals);
        *end++ = column + 1 < columns ? ',' : '\n';
    }
    out.write(text.data(), end - text.data());
}

}  // namespace hli
