#include "tools/host/exec.h"

#include <fstream>

#include "tools/files.h"

namespace hli {

void Exec::AddTo(Console& console) {
    console.AddCommand("exec", [this, &console](const Words& words) { Run(console, words); });
}

void Exec::Run(Console& console, const Words& words) {
    if (words.size() < 2) {
        console.Warn("exec needs a file");
        return;
    }
    if (depth_ == kMaxDepth)
        console.Fail("exec is " + std::to_string(kMaxDepth) + " files deep; does " + words[1] + " exec itself?");

    const std::filesystem::path name = PathFromText(words[1]);
    const std::filesystem::path path = Find(name);
    std::ifstream file(path, std::ios::binary);
    if (!file.is_open()) {
        if (console.scriptNames.HasFile(words[1]))
            console.Fail("couldn't exec " + name.generic_u8string() + "; paths start at the script's folder");
        console.Warn("couldn't exec " + name.generic_u8string());
        return;
    }

    ++depth_;
    try {
        console.RunAhead([&] { read_(file, path.u8string()); });
    } catch (...) {
        --depth_;
        throw;
    }
    --depth_;
}

std::filesystem::path Exec::Find(const std::filesystem::path& name) const {
    for (const std::filesystem::path& folder : folders) {
        std::filesystem::path path = folder / name;
        std::error_code ignored;
        // Xash3D lets the extension be left out.
        if (!is_regular_file(path, ignored) && !path.has_extension())
            path += ".cfg";
        if (is_regular_file(path, ignored))
            return path;
    }
    return {};
}

}  // namespace hli
