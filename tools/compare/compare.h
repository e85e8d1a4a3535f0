// Compares the CSV of two replays, frame by frame, in constant memory.
#pragma once

#include <istream>
#include <ostream>
#include <string>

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
void CompareRuns(const NamedInput& a, const NamedInput& b, const Tolerances& tolerances, std::ostream& report);

// "-" is standard input.
void CompareFiles(const std::string& a, const std::string& b, const Tolerances& tolerances, std::ostream& report);

}  // namespace hli
