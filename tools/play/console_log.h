// What the console has printed.
#pragma once

#include <deque>
#include <ostream>

#include "tools/host/console.h"

namespace hli::play {

class ConsoleLog {
public:
    struct Line {
        std::string text;
        bool isError;
        double age;  // in seconds

        // Such a line is shown while the console is closed.
        bool IsRecent() const { return age < 6; }
    };

    static constexpr std::size_t kMaxLines = 1000;

    explicit ConsoleLog(std::ostream& terminal) : terminal_(terminal) {}

    Console::Printer Printer() {
        return [this](const std::string& line) { Add(line); };
    }
    void Add(const std::string& text, bool isError = false);
    void PassTime(double seconds);

    const std::deque<Line>& Lines() const { return lines_; }

private:
    std::ostream& terminal_;
    std::deque<Line> lines_;
};

}  // namespace hli::play
