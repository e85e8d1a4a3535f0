// hli_record and hli_stop: a Recorder, and the file that its frames go to.
#pragma once

#include "client/core/engine.h"
#include "client/core/launch.h"
#include "client/recording/background_writer.h"
#include "common/recording/recorder.h"

namespace hli {

inline constexpr std::string_view kRecordingStartedPrefix = "hlinput: recording to ";
inline constexpr std::string_view kRecordingEndedPrefix = "hlinput: recorded ";
// Starts the message about a recording that could not be written whole.
inline constexpr std::string_view kRecordingFailedPrefix = "hlinput: recording stopped: ";

class Recording {
public:
    static constexpr std::uint64_t kMaxBytes = std::uint64_t{256} << 20;
    // A server can type hli_record too, and must not fill the disk that way.
    static constexpr int kMaxPerRun = 32;

    explicit Recording(const Engine& engine) : engine_(engine) {}
    Recording(const Recording&) = delete;
    Recording& operator=(const Recording&) = delete;
    ~Recording() { Stop(); }

    // Into the mod's folder. Returns what is wrong, if anything.
    std::string StartNamed(std::string_view name, const InputPath& path);
    std::string Start(const std::string& file, OutputFile::Opening opening, const InputPath& path);
    void Stop();

    // Null unless a recording is running.
    Recorder* Running() { return recorder_; }

    // Hands the recorder's frame to the writer. It neither allocates nor waits, even if it has to stop.
    void EndFrame();

private:
    void Halt(std::string_view cause);

    struct Open {
        BackgroundWriter writer;
        Recorder recorder;
        std::string file;
        std::uint64_t bytes = 0;
        std::uint64_t frames = 0;
    };

    const Engine& engine_;
    std::unique_ptr<Open> open_;
    Recorder* recorder_ = nullptr;
    int started_ = 0;
};

}  // namespace hli
