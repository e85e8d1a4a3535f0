// Runs replay scripts through the real client library, inside the test.
#pragma once

#include <gmock/gmock.h>

#include <sstream>

#include "tools/replay/replay.h"

namespace hli::test {

// A replay that a test can go on with, and look into, between pieces of script.
class Played {
public:
    explicit Played(const std::string& script = "", HostOptions options = {}, std::filesystem::path folder = {})
        : folder_(std::move(folder)),
          replay_(Printing(std::move(options)), [this](const Host&, const Row& row, float) { rows.push_back(row); }) {
        Then(script);
    }

    Played& Then(const std::string& script) {
        std::istringstream text(script);
        replay_.Run(text, "script", folder_);
        return *this;
    }

    void Finish() { replay_.Finish(); }
    Host& TheHost() { return replay_.TheHost(); }

    // Of the latest frame.
    double operator[](std::string_view column) const { return Cell(rows.back(), column); }
    Quat View() const { return ViewOf(rows.back()); }

    static double Cell(const Row& row, std::string_view column) { return row.at(FindColumn(column).value()); }
    static Quat ViewOf(const Row& row) { return FromAngles({Cell(row, "pitch"), Cell(row, "yaw"), Cell(row, "roll")}); }

    std::vector<Row> rows;
    std::string messages;

private:
    HostOptions Printing(HostOptions options) {
        options.print = [this](const std::string& line) { messages += line + '\n'; };
        return options;
    }

    std::filesystem::path folder_;
    Replay replay_;
};

// The exit status that `hlinput replay` would have, a space, and then its messages.
inline std::string Outcome(const std::string& script, const std::filesystem::path& folder = {}) {
    try {
        Played played(script, {}, folder);
        played.Finish();
        return "0 " + played.messages;
    } catch (const Mismatch& mismatch) {
        return std::string("1 ") + mismatch.what();
    } catch (const Failure& failure) {
        return std::string("2 ") + failure.what();
    }
}

inline HostOptions Under(EngineKind engine) {
    HostOptions options;
    options.engine = engine;
    return options;
}

}  // namespace hli::test
