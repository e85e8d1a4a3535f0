#include "tools/play/console_log.h"

namespace hli::play {

void ConsoleLog::Add(const std::string& text, bool isError) {
    terminal_ << text << '\n' << std::flush;
    lines_.push_back({text, isError, 0});
    if (lines_.size() > kMaxLines)
        lines_.pop_front();
}

void ConsoleLog::PassTime(double seconds) {
    for (Line& line : lines_)
        line.age += seconds;
}

}  // namespace hli::play
