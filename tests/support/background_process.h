// Linux only.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace hli::test {

using Words = std::vector<std::string>;

inline Words operator+(Words first, const Words& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

// A program whose output goes to a file. It is killed when this object goes away. What goes wrong is thrown, with
// the end of the output, and so fails the test.
class BackgroundProcess {
public:
    BackgroundProcess(const Words& command, std::filesystem::path outputFile);
    BackgroundProcess(const BackgroundProcess&) = delete;
    BackgroundProcess& operator=(const BackgroundProcess&) = delete;
    ~BackgroundProcess();

    pid_t Id() const { return id_; }
    std::string Output() const;
    void Type(const std::string& text) const;

    // Gives up if the program ends first, or after a minute.
    void WaitUntil(const std::function<bool()>& done, const std::string& what);
    int WaitForStatus();
    void WaitForSuccess();

private:
    bool HasEnded();
    [[noreturn]] void Fail(const std::string& problem) const;

    std::filesystem::path outputFile_;
    pid_t id_ = 0;
    int input_ = -1;
    std::optional<int> waitStatus_;
};

}  // namespace hli::test
