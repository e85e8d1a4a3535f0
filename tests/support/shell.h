// Linux only.
#pragma once

#include "tests/support/background_process.h"
#include "tests/support/scratch_folder.h"

namespace hli::test {

// Runs a line of bash in the folder, with the built program as `hlinput`. Returns the exit status, a space, and all
// that was printed.
inline std::string Shell(const ScratchFolder& folder, const std::string& line) {
    const std::string setUp = "cd \"$0\" && PATH=$(dirname \"$1\"):$PATH && set -o pipefail && ";
    BackgroundProcess shell({"bash", "-c", setUp + line, folder.Path().string(), HLINPUT_PROGRAM},
                            folder / "shell.log");
    const int status = shell.WaitForStatus();
    return std::to_string(status) + ' ' + shell.Output();
}

}  // namespace hli::test
