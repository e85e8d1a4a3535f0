// A frame's result, by the names of the CSV's columns.
#pragma once

#include <ostream>

#include "tools/columns.h"
#include "tools/host/host.h"

namespace hli {

Row RowOf(std::uint64_t frame, const Host& host);

// As the CSV has it.
std::string FormatCell(const Row& row, std::size_t column);

void WriteHeader(std::ostream& out, std::size_t columns);
void WriteRow(std::ostream& out, const Row& row, std::size_t columns);

}  // namespace hli
