// Games' folders with made-up libraries, for the installer's tests.
#pragma once

#include <gmock/gmock.h>

#include <map>

#include "common/binary/drop_in.h"
#include "tests/support/made_up_binaries.h"
#include "tests/support/scratch_folder.h"
#include "tools/files.h"
#include "tools/install/libraries.h"
#include "tools/install/plan.h"
#include "tools/install/report.h"

namespace hli::test {

namespace fs = std::filesystem;
using Files = std::map<std::string, std::string>;
using Result = Outcome::Result;

inline void Put(const fs::path& folder, const Files& files) {
    for (const auto& [name, bytes] : files) {
        fs::create_directories((folder / name).parent_path());
        fs::remove(folder / name);
        WriteFile(folder / name, bytes);
    }
}

inline std::string BytesOf(const fs::path& file) { return fs::is_regular_file(file) ? ReadFile(file, 1 << 20) : ""; }

// An empty folder is listed with a slash.
inline Files Listing(const fs::path& folder) {
    Files files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        const std::string name = entry.path().lexically_relative(folder).generic_string();
        if (!entry.is_directory())
            files[name] = BytesOf(entry);
        else if (fs::is_empty(entry))
            files[name + '/'] = "";
    }
    return files;
}

inline std::string ServerBody(const std::string& name) {
    return "GiveFnptrsToDll GetEntityAPI sound/materials.txt " + name + '.';
}
inline std::string BotBody(const std::string& server) { return "GiveFnptrsToDll GetEntityAPI " + server; }
inline constexpr char kMetamodBody[] = "GiveFnptrsToDll GetEntityAPI Meta_Query";

class Installer : public testing::Test {
protected:
    Installer() {
        const std::string room = std::string(200, '_') + '\0';
        Put(root / "drop-ins",
            {{"linux-i386/hlinput_drop_in.so", ourSo},
             {"windows-i386/hlinput_drop_in.dll", ourDll},
             {"linux-i386/hlinput_server_drop_in.so",
              Elf32(kServerDropInMarker + (kNeededNamePlaceholder + room) + kSearchPathPlaceholder + room)},
             {"windows-i386/hlinput_server_drop_in.dll", ourServerDll}});
        dropIns = ReadShippedDropIns(root.Path());
        fs::create_directories(mod);
    }

    static std::string Said(const Outcome& outcome, Result expected) {
        EXPECT_EQ(outcome.result, expected) << outcome.cause;
        return DescribeNotes(outcome) + outcome.cause;
    }
    std::string Install(Result expected = Result::Done) const { return Said(hli::Install(mod, dropIns), expected); }
    std::string Uninstall(Result expected = Result::Done) const { return Said(hli::Uninstall(mod), expected); }
    std::string Status() const {
        const ModStatus status = ReadStatus(mod, dropIns);
        return status.failure + DescribeLibraries(status) + DescribeWhatWorks(mod, status);
    }

    void ExpectRefusal(const fs::path& folder, const testing::Matcher<std::string>& message) const {
        const Files before = Listing(root.Path());
        EXPECT_THAT(Said(hli::Install(folder, dropIns), Result::Failed), message) << folder;
        EXPECT_EQ(Listing(root.Path()), before);
    }

    bool IsWrapped(const char* server) const { return BytesOf(mod / server).find(kServerDropInMarker) != npos; }

    static constexpr std::size_t npos = std::string::npos;
    ScratchFolder root;
    const fs::path game = root / "game";
    const fs::path mod = game / "mod";
    const fs::path clients = mod / "cl_dlls";
    const std::string ourSo = Elf32(kDropInMarker), ourDll = Pe32(kDropInMarker);
    const std::string ourServerDll = Pe32(kServerDropInMarker);
    const std::string first = Elf32("first"), second = Elf32("second"), third = Elf32("third");
    const std::string serverSo = Elf32(ServerBody("game")), serverDll = Pe32(ServerBody("game"));
    std::vector<Binary> dropIns;
};

}  // namespace hli::test
