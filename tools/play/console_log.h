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
    };

    static constexpr std::size_t kMaxLines = 1000;

    explicit ConsoleLog(std::ostream& terminal) : terminal_(terminal) {}

    Console::Printer Printer() {
        return [this](const std::string& line) { Add(line); };
    }
    void Add(const std::string& text, bool isError = false);
    void PassTime(double seconds);

    // Returns what the work prints, instead of showing it.
    Words Capture(const std::function<void()>& work);

    const std::deque<Line>& Lines() const { return lines_; }

private:
    std::ostream& terminal_;
    std::deque<Line> lines_;
    Words* captured_ = nullptr;
};

}  // namespace hli::play
