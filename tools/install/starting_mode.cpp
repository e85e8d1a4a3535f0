#include "tools/install/starting_mode.h"

#include "common/sticks/bindings_file.h"
#include "tools/errors.h"
#include "tools/files.h"

namespace hli {

void HandOverMode(Changes& changes, const std::filesystem::path& modFolder, std::optional<Mode> mode) {
    const std::filesystem::path path = modFolder / "hlinput-feel.cfg";
    const bool isThere = exists(path);
    const BindingsFile before = BindingsFile::Parse(isThere ? ReadFile(path, BindingsFile::kMaxBytes) : "", true);
    if (mode && !before.newerVersion.empty())
        throw Failure(path.u8string() + ": is of version " + before.newerVersion +
                      ", from a newer hlinput. Use that one.");
    BindingsFile after = before;
    after.feel.erase(Setting::Mode);
    if (mode)
        after.feel[Setting::Mode] = static_cast<float>(*mode);

    if (after.feel == before.feel)
        return;
    if (after.Text() == BindingsFile().Text() && !is_symlink(path))
        return changes.Remove(path);
    FileTraits traits = isThere ? FileTraits::Of(path) : FileTraits::OwnerOf(modFolder);
    traits.time.reset();
    changes.Rewrite(path, after.Text(), traits);
}

}  // namespace hli
