// The best time through the gates under each set of rules, kept in a text file.
#pragma once

#include <filesystem>
#include <optional>

#include "common/text/words.h"

namespace hli::play {

class BestTimes {
public:
    static constexpr char kFileName[] = "hlinput-times.txt";

    explicit BestTimes(const std::filesystem::path& folder) : file_(folder / kFileName) {}

    // Throws a Failure for a file that cannot be read or is from a newer release.
    void Load();
    std::optional<double> Find(std::string_view rules) const;
    // Keeps the file's other lines, even damaged ones. After a Failure the file is as it was, and the time lasts for
    // this run.
    void Keep(std::string_view rules, double seconds);

private:
    void Set(std::string_view rules, double seconds);

    std::filesystem::path file_;
    Words lines_;  // each is SECONDS RULES
};

}  // namespace hli::play
