// The columns of a replay's CSV. Writing, @expect and compare all go by this table.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

#include "common/text/words.h"

namespace hli {

// Pitch starts the three angles of an orientation.
enum class ColumnKind { Frame, Pitch, Angle, Move, Whole, Position };

struct Column {
    const char* name;
    ColumnKind kind;
    int decimals;  // six tell every float angle from the next one up at 360

    constexpr bool IsAngle() const { return kind == ColumnKind::Pitch || kind == ColumnKind::Angle; }
};

// clang-format off
inline constexpr Column kColumns[] = {
    {"frame", ColumnKind::Frame, 0},
    {"pitch", ColumnKind::Pitch, 6}, {"yaw", ColumnKind::Angle, 6}, {"roll", ColumnKind::Angle, 6},
    {"forwardmove", ColumnKind::Move, 3}, {"sidemove", ColumnKind::Move, 3}, {"upmove", ColumnKind::Move, 3},
    {"buttons", ColumnKind::Whole, 0}, {"impulse", ColumnKind::Whole, 0},
    // Only a replay with a map has the rest.
    {"x", ColumnKind::Position, 3}, {"y", ColumnKind::Position, 3}, {"z", ColumnKind::Position, 3},
    {"upx", ColumnKind::Position, 6}, {"upy", ColumnKind::Position, 6}, {"upz", ColumnKind::Position, 6},
    {"camx", ColumnKind::Position, 3}, {"camy", ColumnKind::Position, 3}, {"camz", ColumnKind::Position, 3},
    {"vx", ColumnKind::Move, 3}, {"vy", ColumnKind::Move, 3}, {"vz", ColumnKind::Move, 3},
    {"campitch", ColumnKind::Pitch, 6}, {"camyaw", ColumnKind::Angle, 6}, {"camroll", ColumnKind::Angle, 6},
};
// clang-format on

inline constexpr std::size_t kCommandColumns = 9;
inline constexpr std::size_t kMapColumns = std::size(kColumns);

using Row = std::array<double, kMapColumns>;

constexpr std::optional<std::size_t> FindColumn(std::string_view name) {
    for (std::size_t column = 0; column < kMapColumns; ++column) {
        if (SameIgnoringCase(kColumns[column].name, name))
            return column;
    }
    return std::nullopt;
}

}  // namespace hli
