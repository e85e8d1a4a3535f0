#include "tools/replay/replay_command.h"

#include <cerrno>
#include <chrono>
#include <cstring>
#include <fstream>
#include <iostream>
#include <utility>

#include "tools/files.h"
#include "tools/plot/plot.h"
#include "tools/text_lines.h"

namespace hli {
namespace {

// The header goes out with the first row, so a map that comes later has to be looked for. A pipe cannot be read twice.
bool MentionsMap(const std::string& script) {
    std::error_code ignored;
    if (script == "-" || !std::filesystem::is_regular_file(PathFromText(script), ignored))
        return false;
    std::ifstream file(PathFromText(script), std::ios::binary);
    TextLines lines(file, script);
    try {
        for (std::string line; lines.Next(line);) {
            for (const char* directive : {"@map", "@course", "@airfield", "@planet", "@showcase"}) {
                if (StartsWithIgnoringCase(Trimmed(line), directive))
                    return true;
            }
        }
    } catch (const Failure&) {
        // The replay reports it when it gets there.
    }
    return false;
}

// A line on the terminal, once a replay has taken a while.
class Progress {
public:
    explicit Progress(std::ostream* terminal) : terminal_(terminal) {}
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress() { Clear(); }

    void OnFrame(double gameSeconds) {
        constexpr std::uint64_t kFramesBetweenLooks = 4096;
        if (!terminal_ || ++frames_ % kFramesBetweenLooks != 0 || Clock::now() < next_)
            return;
        next_ = Clock::now() + kInterval;
        const std::string line =
            "frame " + std::to_string(frames_) + ", " + std::to_string(std::llround(gameSeconds)) + " s played";
        *terminal_ << '\r' << line << std::flush;
        shown_ = line.size();
    }

    void Clear() {
        if (shown_ > 0)
            *terminal_ << '\r' << std::string(std::exchange(shown_, 0), ' ') << '\r';
    }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr std::chrono::milliseconds kInterval{500};

    std::ostream* terminal_;
    Clock::time_point next_ = Clock::now() + kInterval;
    std::uint64_t frames_ = 0;
    std::size_t shown_ = 0;
};

class CsvOutput {
public:
    CsvOutput(std::ostream& out, bool expectsMap, Console::Printer warn)
        : out_(out), expectsMap_(expectsMap), warn_(std::move(warn)) {}

    void Add(const Row& row, bool hasMap) {
        Start(hasMap);
        if (hasMap && !std::exchange(expectsMap_, true) && columns_ == kCommandColumns)
            warn_("warning: the header is written already, so the map's columns are left out; put @map before @frames");
        WriteRow(out_, row, columns_);
        Check();
    }

    void Finish() {
        Start(false);
        out_.flush();
        Check();
    }

private:
    void Start(bool hasMap) {
        if (columns_ == 0)
            WriteHeader(out_, columns_ = hasMap || expectsMap_ ? kMapColumns : kCommandColumns);
    }

    void Check() const {
        if (!out_)
            throw Failure(std::string("standard output cannot be written: ") + std::strerror(errno));
    }

    std::ostream& out_;
    bool expectsMap_;
    Console::Printer warn_;
    std::size_t columns_ = 0;
};

PlotSample SampleOf(const Host& host) {
    const abi::UserCmd& command = host.LastCommand();
    return {host.game.time,
            LoadAngles(command.viewAngles.data()),
            {command.forwardMove, command.sideMove, command.upMove},
            host.Map() ? std::optional(host.Map()->Player().body.origin) : std::nullopt};
}

}  // namespace

void RunScriptFile(Replay& replay, const std::string& script) {
    if (script == "-") {
        replay.Run(std::cin, "standard input", {});
    } else {
        const std::filesystem::path path = PathFromText(script);
        if (std::error_code ignored; std::filesystem::is_directory(path, ignored))
            throw Failure(script + ": is a folder, not a script");
        std::ifstream file(path, std::ios::binary);
        if (!file)
            throw Failure(script + ": cannot be read: " + std::strerror(errno));
        replay.Run(file, script, path.parent_path());
    }
    replay.Finish();
    if (replay.FramesRun() == 0)
        throw Failure((script == "-" ? "standard input" : script) +
                      ": runs no frame, so nothing was checked. A line such as \"@frames 100 0.01\" runs some.");
}

void ReplayToCsv(const ReplayOptions& options, std::ostream& csv, std::ostream& messages) {
    std::error_code ignored;
    if (std::filesystem::equivalent(PathFromText(options.plot), PathFromText(options.script), ignored))
        throw Failure(options.plot + ": is the script, and the plot would overwrite it");

    Progress progress(options.showsProgress ? &messages : nullptr);
    const auto print = [&](const std::string& line) {
        progress.Clear();
        messages << line << '\n';
    };
    CsvOutput output(csv, MentionsMap(options.script), print);
    Plot plot;
    const auto writePlot = [&] {
        if (!options.plot.empty())
            WriteFile(PathFromText(options.plot), plot.Svg());
    };

    HostOptions hostOptions{PathFromText(options.client), options.engine, {}, ".", print};
    hostOptions.needsOriginal = true;
    Replay replay(hostOptions, [&](const Host& host, const Row& row, float) {
        output.Add(row, host.Map() != nullptr);
        if (!options.plot.empty())
            plot.Add(SampleOf(host));
        progress.OnFrame(host.game.time);
    });
    try {
        RunScriptFile(replay, options.script);
    } catch (const Mismatch&) {
        // What led up to a failed expectation is worth seeing.
        output.Finish();
        writePlot();
        throw;
    }
    output.Finish();
    writePlot();
}

}  // namespace hli
