#include "tools/play/recording_file.h"

#include <cerrno>
#include <cstring>

#include "client/system/output_file.h"
#include "common/recording/script_text.h"
#include "tools/errors.h"

namespace hli::play {
namespace {

namespace fs = std::filesystem;

// Relative where it can be, so that the two files can be moved or sent together.
std::string MapLine(const fs::path& file, const fs::path& map) {
    const std::string path = fs::proximate(fs::absolute(map), fs::absolute(file).parent_path()).generic_u8string();
    if (path.find_first_of("\"\r\n") != std::string::npos)
        throw Failure(map.u8string() + ": a script cannot name a path that holds a quote or a line break");
    return "@map \"" + path + '"';
}

}  // namespace

void CreateRecordingFile(const fs::path& file, const PlayableMap& map) {
    const std::string start = "// hlinput replay " + std::to_string(kReplayVersion) + '\n' +
                              (map.IsGenerated() ? '@' + map.Name() : MapLine(file, fs::u8path(map.Name())));
    OutputFile output(file.u8string(), OutputFile::Opening::NewOnly);
    if (output.IsOpen() && output.Write(start + '\n'))
        return;
    const int error = errno;
    throw Failure(file.u8string() + (error == EEXIST ? ": exists already, and a recording never overwrites a file"
                                                     : std::string(": cannot be written: ") + std::strerror(error)));
}

}  // namespace hli::play
