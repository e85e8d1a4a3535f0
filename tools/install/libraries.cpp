#include "tools/install/libraries.h"

#include "tools/errors.h"
#include "tools/install/platforms.h"
#include "tools/program_folders.h"

namespace hli {

namespace fs = std::filesystem;

Binary ReadDropIn(const fs::path& path) {
    Binary library = ReadBinary(path);
    if (!library.IsOurs())
        throw Failure(path.u8string() +
                      ": is not hlinput's drop-in library (hlinput_drop_in or hlinput_server_drop_in)");
    return library;
}

std::vector<Binary> ReadShippedDropIns(const fs::path& programFolder) {
    const auto [built, installed] = DropInFolders(programFolder);

    std::vector<Binary> libraries;
    for (const std::string library : {"hlinput_drop_in.", "hlinput_server_drop_in."}) {
        for (const KnownPlatform& platform : kPlatforms) {
            const fs::path name = fs::path(platform.name) / (library + platform.libraryEnding);
            const fs::path path = (fs::exists(built / name) ? built : installed) / name;
            if (!fs::exists(path))
                continue;
            libraries.push_back(ReadDropIn(path));
            if (const std::string& found = libraries.back().platform; found != platform.name)
                throw Failure(path.u8string() + ": is for " + found + ", so it is in the wrong folder");
        }
    }
    if (libraries.empty())
        throw Failure("There is no drop-in library under " + built.u8string() + " or " + installed.u8string() +
                      ". Build one, or name one with --library FILE.");
    return libraries;
}

}  // namespace hli
