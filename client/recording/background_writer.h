// Takes text from the game's thread without waiting, and writes it to a file from a thread of its own.
#pragma once

#include <atomic>
#include <memory>

#include "client/system/output_file.h"

namespace hli {

class BackgroundWriter {
public:
    BackgroundWriter(const std::string& path, OutputFile::Opening opening);
    BackgroundWriter(const BackgroundWriter&) = delete;
    BackgroundWriter& operator=(const BackgroundWriter&) = delete;
    ~BackgroundWriter();

    // False, with nothing taken, if the disk has fallen too far behind.
    bool Add(std::string_view piece);

    // Waits until all has been written.
    void Finish();

    // The errno of the first failure, after which nothing more is written, or 0.
    int Error() const { return error_; }

private:
    struct Thread;
    static constexpr std::size_t kRingSize = std::size_t{16} << 20;

    void Run();

    OutputFile file_;
    std::atomic<int> error_;
    std::unique_ptr<char[]> ring_;
    std::atomic<std::size_t> added_{0};
    std::atomic<std::size_t> written_{0};
    std::atomic<bool> finishing_{false};
    std::unique_ptr<Thread> thread_;
};

}  // namespace hli
