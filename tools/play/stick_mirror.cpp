#include "tools/play/stick_mirror.h"

#include <algorithm>

namespace hli::play {

void StickMirror::Update(Console& console, ConsoleLog& log) {
    joysticks_.Poll();

    // The report ends with the commands that make the bindings. The file would not do: it may be unwritable.
    Words lines = log.Capture([&] { console.RunNow({"hli_devices"}); });
    const auto isHeading = [](const std::string& line) { return Trimmed(line) == "bindings"; };
    const auto heading = std::find_if(lines.begin(), lines.end(), isHeading);
    lines.erase(lines.begin(), heading == lines.end() ? heading : heading + 1);
    if (lines == bindingLines_)
        return;

    Bindings bindings;
    for (const std::string& line : lines)
        bindings.Bind(SplitWords(line));
    sticks_->SetBindings(std::move(bindings));
    bindingLines_ = std::move(lines);
}

}  // namespace hli::play
