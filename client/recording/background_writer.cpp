#include "client/recording/background_writer.h"

#include <algorithm>
#include <cerrno>

#ifdef _WIN32
#include <windows.h>
#else
#include <chrono>
#include <thread>
#endif

namespace hli {
namespace {

constexpr int kRestMilliseconds = 5;

}  // namespace

#ifdef _WIN32
// MinGW's usual runtime has no std::thread.
struct BackgroundWriter::Thread {
    static DWORD WINAPI Start(void* writer) {
        static_cast<BackgroundWriter*>(writer)->Run();
        return 0;
    }
    explicit Thread(BackgroundWriter& writer) : handle(CreateThread(nullptr, 0, Start, &writer, 0, nullptr)) {
        if (!handle)
            writer.error_ = EAGAIN;
    }
    ~Thread() {
        WaitForSingleObject(handle, INFINITE);
        CloseHandle(handle);
    }
    static void Rest() { Sleep(kRestMilliseconds); }

    HANDLE handle;
};
#else
struct BackgroundWriter::Thread {
    explicit Thread(BackgroundWriter& writer) : thread([&writer] { writer.Run(); }) {}
    ~Thread() { thread.join(); }
    static void Rest() { std::this_thread::sleep_for(std::chrono::milliseconds(kRestMilliseconds)); }

    std::thread thread;
};
#endif

BackgroundWriter::BackgroundWriter(const std::string& path, OutputFile::Opening opening)
    : file_(path, opening), error_(file_.IsOpen() ? 0 : errno) {
    if (error_ != 0)
        return;
    // Zeroing the ring maps its pages now, and not during frames.
    ring_ = std::make_unique<char[]>(kRingSize);
    thread_ = std::make_unique<Thread>(*this);
}

BackgroundWriter::~BackgroundWriter() { Finish(); }

void BackgroundWriter::Finish() {
    finishing_ = true;
    thread_.reset();
}

bool BackgroundWriter::Add(std::string_view piece) {
    const std::size_t start = added_;
    if (piece.size() > kRingSize - (start - written_))
        return false;
    const std::size_t beforeWrap = piece.copy(&ring_[start % kRingSize], kRingSize - start % kRingSize);
    piece.substr(beforeWrap).copy(ring_.get(), kRingSize);
    added_ = start + piece.size();
    return true;
}

void BackgroundWriter::Run() {
    while (error_ == 0) {
        const bool isLastRound = finishing_;
        const std::size_t start = written_;
        const std::size_t length = added_ - start;
        const std::size_t beforeWrap = std::min(length, kRingSize - start % kRingSize);
        if (!file_.Write({&ring_[start % kRingSize], beforeWrap}) || !file_.Write({ring_.get(), length - beforeWrap}))
            error_ = errno;
        written_ = start + length;
        if (isLastRound)
            return;
        if (length == 0)
            Thread::Rest();
    }
}

}  // namespace hli
