#include "client/recording/recording.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstring>

#include "common/text/file_names.h"

namespace hli {
namespace {

constexpr std::string_view kExtension = ".replay";

}  // namespace

std::string Recording::StartNamed(std::string_view name, const InputPath& path) {
    if (name.size() > kExtension.size() && SameIgnoringCase(name.substr(name.size() - kExtension.size()), kExtension))
        name.remove_suffix(kExtension.size());
    if (!IsPlainFileName(name))
        return kPlainFileNameRule;
    return Start(engine_.PathInModFolder(std::string(name) + std::string(kExtension)), OutputFile::Opening::NewOnly,
                 path);
}

std::string Recording::Start(const std::string& file, OutputFile::Opening opening, const InputPath& path) {
    if (Running())
        return open_->file + " is being recorded; hli_stop ends it";
    if (started_ == kMaxPerRun)
        return std::to_string(kMaxPerRun) + " recordings have been made since the game started, which is the limit";
    Stop();

    // std::make_unique cannot initialise an aggregate in C++17.
    std::unique_ptr<Open> open(new Open{{file, opening}, {path, engine_.IsXash()}, file});
    if (open->writer.Error() != 0)
        return file + " cannot be made: " + std::strerror(open->writer.Error());
    open_ = std::move(open);
    recorder_ = &open_->recorder;
    ++started_;
    engine_.Announce(HLI_EVENT_RECORDING_STARTED, file, kRecordingStartedPrefix);
    return {};
}

void Recording::Stop() {
    if (!open_)
        return;
    open_->writer.Finish();
    if (Running() && open_->writer.Error() != 0)
        Halt(std::strerror(open_->writer.Error()));
    if (Running())
        engine_.Announce(HLI_EVENT_RECORDING_ENDED, std::to_string(open_->frames) + " frames to " + open_->file,
                         kRecordingEndedPrefix);
    recorder_ = nullptr;
    open_.reset();
}

void Recording::EndFrame() {
    ScriptText& script = open_->recorder.Script();
    open_->bytes += script.View().size();
    if (open_->writer.Error() != 0)
        Halt(std::strerror(open_->writer.Error()));
    else if (open_->bytes > kMaxBytes || script.HasOverflowed())
        Halt("it has reached its size limit");
    else if (!open_->writer.Add(script.View()))
        Halt("the disk cannot keep up");
    ++open_->frames;
    script.Clear();
}

void Recording::Halt(std::string_view cause) {
    recorder_ = nullptr;
    std::array<char, 1024> text{};
    std::snprintf(text.data(), text.size(), "%.*s\nwhat was written still replays: %s", static_cast<int>(cause.size()),
                  cause.data(), open_->file.c_str());
    engine_.Announce(HLI_EVENT_RECORDING_FAILED, text.data(), kRecordingFailedPrefix);
}

}  // namespace hli
