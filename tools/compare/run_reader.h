#pragma once

#include <array>
#include <cstddef>
#include <istream>
#include <optional>
#include <string>

#include "common/math/rotation.h"
#include "tools/compare/csv_reader.h"

namespace hli {

enum class ColumnKind { Move, Whole, Position };

struct ValueColumn {
    const char* name;
    ColumnKind kind;
};

// Every column after the frame and the angles. Only a replay with a map has the positions.
inline constexpr std::array<ValueColumn, 14> kValueColumns{{
    {"forwardmove", ColumnKind::Move},
    {"sidemove", ColumnKind::Move},
    {"upmove", ColumnKind::Move},
    {"buttons", ColumnKind::Whole},
    {"impulse", ColumnKind::Whole},
    {"x", ColumnKind::Position},
    {"y", ColumnKind::Position},
    {"z", ColumnKind::Position},
    {"upx", ColumnKind::Position},
    {"upy", ColumnKind::Position},
    {"upz", ColumnKind::Position},
    {"camx", ColumnKind::Position},
    {"camy", ColumnKind::Position},
    {"camz", ColumnKind::Position},
}};

struct RunRow {
    double frame = 0;
    Angles angles;
    std::array<double, kValueColumns.size()> values{};  // 0 where the file lacks the column
};

// Streams the rows of a replay's CSV. Bad input is a Failure.
class RunReader {
public:
    RunReader(std::istream& input, const std::string& name);

    bool HasValueColumn(std::size_t index) const { return valueColumns_[index].has_value(); }
    unsigned long long RowsRead() const { return rowsRead_; }

    std::optional<RunRow> Next();

private:
    std::size_t RequireColumn(const std::string& name) const;
    double WholeNumber(std::size_t column);

    CsvReader csv_;
    std::size_t frameColumn_, pitchColumn_, yawColumn_, rollColumn_;
    std::array<std::optional<std::size_t>, kValueColumns.size()> valueColumns_;
    unsigned long long rowsRead_ = 0;
    double lastFrame_ = 0;
};

}  // namespace hli
