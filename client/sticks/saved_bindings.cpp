#include "client/sticks/saved_bindings.h"

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

#include "client/system/output_file.h"

namespace hli {
namespace {

constexpr std::string_view kFileName = "hlinput.cfg";

// Nothing if the file must be left alone. One that is not there is empty.
std::optional<BindingsFile> ReadBindingsFile(const Engine& engine, const std::string& path) {
    const auto refuse = [&](const std::string& cause) {
        engine.Print(path + ' ' + cause + ". It is left alone, and bindings are not saved.");
        return std::nullopt;
    };

    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream(std::fopen(path.c_str(), "rb"), std::fclose);
    if (!stream && errno == ENOENT)
        return BindingsFile{};
    std::string bytes(BindingsFile::kMaxBytes + 1, '\0');
    if (stream)
        bytes.resize(std::fread(bytes.data(), 1, bytes.size(), stream.get()));
    if (!stream || std::ferror(stream.get()))
        return refuse(std::string("cannot be read: ") + std::strerror(errno));
    if (bytes.size() > BindingsFile::kMaxBytes)
        return refuse("is over " + std::to_string(BindingsFile::kMaxBytes) + " bytes");

    BindingsFile file = BindingsFile::Parse(bytes);
    if (!file.newerVersion.empty())
        return refuse("is of version " + file.newerVersion + ", from a newer hlinput");
    return file;
}

}  // namespace

Bindings LoadBindings(const Engine& engine) {
    const std::string path = engine.PathInModFolder(kFileName);
    const auto file = engine.HasParm(kNoSaveParm) ? std::nullopt : ReadBindingsFile(engine, path);
    if (!file)
        return {};
    for (const BindingsFile::Damage& damage : file->damage)
        engine.Print(path + ':' + std::to_string(damage.line) + ": skipped: " + damage.problem);
    return file->bindings;
}

void ChangeSavedBindings(const Engine& engine, const std::function<void(Bindings&)>& change) {
    const std::string path = engine.PathInModFolder(kFileName);
    auto file = engine.HasParm(kNoSaveParm) ? std::nullopt : ReadBindingsFile(engine, path);
    if (!file)
        return;
    const std::string before = file->Text();
    change(file->bindings);
    const std::string after = file->Text();
    if (after != before && !ReplaceFileAtomically(path, after))
        engine.Print(path + " cannot be saved: " + std::strerror(errno));
}

}  // namespace hli
