#include "tests/support/background_process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <fstream>
#include <sstream>
#include <system_error>
#include <thread>

namespace hli::test {
namespace {

constexpr std::chrono::seconds kPatience{60};
constexpr std::chrono::milliseconds kPollInterval{10};
constexpr std::size_t kQuotedBytes = 3000;

int Spawn(Words command, int input, const std::filesystem::path& outputFile, pid_t& id) {
    std::vector<char*> arguments;
    for (std::string& word : command)
        arguments.push_back(word.data());
    arguments.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, outputFile.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    const int error = posix_spawnp(&id, arguments.front(), &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

}  // namespace

BackgroundProcess::BackgroundProcess(const Words& command, std::filesystem::path outputFile)
    : outputFile_(std::move(outputFile)) {
    // A socket, because writing to one whose reader has died need not raise SIGPIPE.
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        throw std::system_error(errno, std::generic_category(), "socketpair");
    const int error = Spawn(command, ends[0], outputFile_, id_);
    close(ends[0]);
    input_ = ends[1];
    if (error != 0) {
        close(input_);
        throw std::system_error(error, std::generic_category(), command.front() + " cannot be started");
    }
}

BackgroundProcess::~BackgroundProcess() {
    if (!HasEnded()) {
        kill(id_, SIGKILL);
        waitpid(id_, nullptr, 0);
    }
    close(input_);
}

std::string BackgroundProcess::Output() const {
    std::ostringstream text;
    text << std::ifstream(outputFile_).rdbuf();
    return text.str();
}

void BackgroundProcess::Type(const std::string& text) const {
    if (send(input_, text.data(), text.size(), MSG_NOSIGNAL) != static_cast<ssize_t>(text.size()))
        Fail("the program does not take input");
}

void BackgroundProcess::WaitUntil(const std::function<bool()>& done, const std::string& what) {
    const auto deadline = std::chrono::steady_clock::now() + kPatience;
    // Whether it has ended is asked first, so that its last words are seen.
    for (bool ended = HasEnded(); !done(); ended = HasEnded()) {
        if (ended)
            Fail("the program ended before " + what);
        if (std::chrono::steady_clock::now() > deadline)
            Fail("gave up waiting for " + what);
        std::this_thread::sleep_for(kPollInterval);
    }
}

int BackgroundProcess::WaitForStatus() {
    WaitUntil([&] { return HasEnded(); }, "its end");
    const int status = waitStatus_.value_or(0);
    if (WIFSIGNALED(status))
        Fail("the program was ended by signal " + std::to_string(WTERMSIG(status)));
    return WEXITSTATUS(status);
}

void BackgroundProcess::WaitForSuccess() {
    if (const int status = WaitForStatus(); status != 0)
        Fail("the program ended with status " + std::to_string(status));
}

bool BackgroundProcess::HasEnded() {
    int status = 0;
    if (!waitStatus_ && waitpid(id_, &status, WNOHANG) == id_)
        waitStatus_ = status;
    return waitStatus_.has_value();
}

void BackgroundProcess::Fail(const std::string& problem) const {
    const std::string output = Output();
    throw std::runtime_error(outputFile_.stem().string() + ": " + problem + ". Its output ends:\n" +
                             output.substr(output.size() - std::min(output.size(), kQuotedBytes)));
}

}  // namespace hli::test
