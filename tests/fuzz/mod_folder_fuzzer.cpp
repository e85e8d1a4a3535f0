// Any bytes as a mod's description, its list of installed files, or a library are read, or refused with a message.
#include <cstdint>

#include "tests/fuzz/require.h"
#include "tests/support/scratch_folder.h"
#include "tools/errors.h"
#include "tools/files.h"
#include "tools/install/binary.h"
#include "tools/install/manifest.h"
#include "tools/install/mod_folder.h"

using namespace hli;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const test::ScratchFolder game;
    const std::filesystem::path mod = game / "mod";
    create_directories(mod);
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    LibraryPlatform(bytes);
    for (const char* name : {"liblist.gam", "gameinfo.txt", Manifest::kFileName})
        WriteFile(mod / name, bytes);

    // These only read, so no path in the bytes can do harm.
    try {
        for (const Side side : {Side::Client, Side::Server}) {
            FindLibraries(mod, side);
            FindBorrowings(mod, side);
        }
        const Manifest manifest(mod);
        for (const Manifest::Entry& entry : manifest.Entries())
            Require(entry.path.front() != '/' && entry.path.rfind("../", 0) != 0);
    } catch (const Failure& failure) {
        Require(*failure.what() != '\0');
    }
    return 0;
}
