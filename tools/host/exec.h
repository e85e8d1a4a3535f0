// The console's exec command.
#pragma once

#include <filesystem>
#include <istream>

#include "tools/host/console.h"

namespace hli {

class Exec {
public:
    // Runs a file's lines.
    using Reader = std::function<void(std::istream& file, const std::string& name)>;

    static constexpr int kMaxDepth = 16;

    explicit Exec(Reader read) : read_(std::move(read)) {}
    Exec(const Exec&) = delete;
    Exec& operator=(const Exec&) = delete;

    // Searched in turn.
    std::vector<std::filesystem::path> folders;

    void AddTo(Console& console);
    bool IsRunning() const { return depth_ > 0; }

private:
    void Run(Console& console, const Words& words);
    // Empty if there is no such file.
    std::filesystem::path Find(const std::filesystem::path& name) const;

    Reader read_;
    int depth_ = 0;
};

}  // namespace hli
