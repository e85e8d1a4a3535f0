// Compares the CSV of two replays, frame by frame, in constant memory.
#pragma once

#include <istream>
#include <ostream>
#include <string>
#include <vector>

namespace hli {

struct Tolerances {
    double angle = 0.01;     // degrees between the two orientations
    double move = 0.01;      // units a second, in each move
    double position = 0.01;  // in each coordinate of the origin, the surface normal and the camera
};

struct NamedInput {
    std::istream& stream;
    std::string name;
};

// Writes the report, and then throws a Mismatch if the runs differ. Bad input is a Failure.
// Each item of `columns` names columns to compare, with commas between. With none, the runs must have the same columns.
void CompareRuns(const NamedInput& a, const NamedInput& b, const Tolerances& tolerances, std::ostream& report,
                 const std::vector<std::string>& columns = {});

// "-" is standard input.
void CompareFiles(const std::string& a, const std::string& b, const Tolerances& tolerances, std::ostream& report,
                  const std::vector<std::string>& columns = {});

}  // namespace hli
