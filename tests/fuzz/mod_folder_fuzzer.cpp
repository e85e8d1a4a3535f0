// Any bytes as a mod's description, its list of installed files, or a library are read, or refused with a message.
#include <cstdint>

#include "tests/fuzz/require.h"
#include "tests/support/scratch_folder.h"
#include "tools/errors.h"
#include "tools/files.h"
#include "tools/install/plan.h"
#include "tools/install/survey.h"

using namespace hli;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const test::ScratchFolder game;
    const std::filesystem::path mod = game / "mod";
    create_directories(mod);
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    LibraryPlatform(bytes);
    // The descriptions come before a zero byte, and the list after it. With none, each file has all of the bytes.
    const std::size_t zero = bytes.find('\0');
    for (const char* name : {"liblist.gam", "gameinfo.txt"})
        WriteFile(mod / name, bytes.substr(0, zero));
    WriteFile(mod / Manifest::kFileName, bytes.substr(zero + 1));

    // These only read, so no path in the bytes can do harm.
    ReadStatus(mod, {});
    try {
        for (const std::filesystem::path& path : PlanUninstall(mod).touched)
            Require(!LeavesItsFolder(RealPath(path).lexically_relative(RealPath(mod))));
    } catch (const Failure& failure) {
        Require(*failure.what() != '\0');
    } catch (const std::filesystem::filesystem_error& failure) {
        Require(failure.code() == std::errc::filename_too_long);
    }
    return 0;
}
