// A frame's result, by the names of the CSV's columns.
#pragma once

#include <ostream>

#include "tools/host/host.h"

namespace hli {

inline constexpr std::string_view kColumnNames =
    "frame|pitch|yaw|roll|forwardmove|sidemove|upmove|buttons|impulse|x|y|z|upx|upy|upz|camx|camy|camz";
inline constexpr std::size_t kCommandColumns = 9;
inline constexpr std::size_t kMapColumns = 18;

using Row = std::array<double, kMapColumns>;

Row RowOf(std::uint64_t frame, const Host& host);

constexpr bool IsAngleColumn(std::size_t column) { return column >= 1 && column <= 3; }

// As the CSV has it.
std::string FormatCell(const Row& row, std::size_t column);

void WriteHeader(std::ostream& out, std::size_t columns);
void WriteRow(std::ostream& out, const Row& row, std::size_t columns);

}  // namespace hli
