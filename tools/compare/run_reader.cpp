#include "tools/compare/run_reader.h"

#include <cmath>

#include "tools/decimal.h"

namespace hli {

RunReader::RunReader(std::istream& input, const std::string& name)
    : csv_(input, name, "frame"),
      frameColumn_(RequireColumn("frame")),
      pitchColumn_(RequireColumn("pitch")),
      yawColumn_(RequireColumn("yaw")),
      rollColumn_(RequireColumn("roll")) {
    for (std::size_t i = 0; i < kValueColumns.size(); ++i) {
        const ValueColumn& column = kValueColumns[i];
        valueColumns_[i] =
            column.kind == ColumnKind::Position ? csv_.FindColumn(column.name) : RequireColumn(column.name);
    }
}

std::size_t RunReader::RequireColumn(const std::string& name) const {
    if (const std::optional<std::size_t> column = csv_.FindColumn(name))
        return *column;
    csv_.Fail("the header has no \"" + name + "\" column");
}

double RunReader::WholeNumber(std::size_t column) {
    const double number = csv_.Number(column);
    if (number != std::floor(number))
        csv_.FailInCell(column, "is not a whole number");
    return number;
}

std::optional<RunRow> RunReader::Next() {
    if (!csv_.NextRow())
        return std::nullopt;
    RunRow row;
    row.frame = WholeNumber(frameColumn_);
    if (rowsRead_ > 0 && row.frame <= lastFrame_)
        csv_.Fail("frame " + Decimal(row.frame, 0) + " comes after frame " + Decimal(lastFrame_, 0) +
                  ". The rows must be sorted by frame, with none twice");
    row.angles = {csv_.Number(pitchColumn_), csv_.Number(yawColumn_), csv_.Number(rollColumn_)};
    for (std::size_t i = 0; i < kValueColumns.size(); ++i) {
        if (const std::optional<std::size_t> column = valueColumns_[i])
            row.values[i] = kValueColumns[i].kind == ColumnKind::Whole ? WholeNumber(*column) : csv_.Number(*column);
    }
    lastFrame_ = row.frame;
    ++rowsRead_;
    return row;
}

}  // namespace hli
