#include "tests/support/xash_process.h"

#include <fstream>

namespace hli::test {
namespace {

std::string Plain(std::string line) {
    for (std::size_t escape = line.find('\x1b'); escape != line.npos; escape = line.find('\x1b', escape))
        line.erase(escape, std::min(line.find('m', escape), line.size()) - escape + 1);
    if (!line.empty() && line.back() == '\r')
        line.pop_back();
    const std::size_t timeEnd = line.find("] ");
    if (timeEnd != line.npos && line[0] == '[' && line.find_first_not_of("0123456789:|", 1) == timeEnd)
        line.erase(0, timeEnd + 2);
    return line;
}

}  // namespace

XashProcess::XashProcess(const Words& command, const std::filesystem::path& outputFile,
                         std::filesystem::path consoleFile)
    : BackgroundProcess(command, outputFile), consoleFile_(std::move(consoleFile)) {}

const std::string& XashProcess::Console() {
    std::ifstream file(consoleFile_, std::ios::binary);
    file.seekg(bytesRead_);
    for (std::string line; std::getline(file, line) && !file.eof();) {
        bytesRead_ += static_cast<std::streamoff>(line.size()) + 1;
        if (line = Plain(line); !line.empty())
            console_ += line + '\n';
    }
    return console_;
}

std::string XashProcess::WaitForText(const std::string& text, std::size_t from) {
    try {
        WaitUntil([&] { return Console().find(text, from) != std::string::npos; }, '"' + text + "\" in the log");
    } catch (const std::runtime_error& failure) {
        // Under Wine the console is not part of the output.
        constexpr std::size_t kQuoted = 1000;
        throw std::runtime_error(
            failure.what() +
            ("\nIts console ends:\n" + console_.substr(console_.size() - std::min(console_.size(), kQuoted))));
    }
    return console_.substr(from, console_.find(text, from) - from);
}

}  // namespace hli::test
