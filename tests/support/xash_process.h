// One running Xash3D, client or dedicated server, and its console. Linux only.
#pragma once

#include "tests/support/background_process.h"

namespace hli::test {

class XashProcess : public BackgroundProcess {
public:
    // The console is read from the second file, which is the first unless the engine keeps a log of its own.
    XashProcess(const Words& command, const std::filesystem::path& outputFile, std::filesystem::path consoleFile);

    // Without colours, times or blank lines. It has only whole lines, so a position in it stays valid as it grows.
    const std::string& Console();

    // Returns what came between the position and the text.
    std::string WaitForText(const std::string& text, std::size_t from);

private:
    std::filesystem::path consoleFile_;
    std::streamoff bytesRead_ = 0;
    std::string console_;
};

}  // namespace hli::test
