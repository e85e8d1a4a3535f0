#include "client/sticks/control_files.h"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <set>
#include <utility>

#include "client/system/folder_lock.h"
#include "client/system/input_file.h"
#include "client/system/output_file.h"
#include "common/sticks/ready_made.h"
#include "common/sticks/stale_binds.h"
#include "common/text/file_names.h"
#include "common/text/numbers.h"

namespace hli {

namespace {

namespace fs = std::filesystem;

constexpr char kFileName[] = "hlinput.cfg";
constexpr char kFeelFileName[] = "hlinput-feel.cfg";
constexpr char kBusy[] = "another game or the installer is holding the mod's folder";
constexpr char kEarlierFolder[] = "hlinput-earlier";
constexpr char kProfileFolder[] = "hlinput-profiles";

// Returns what is wrong, worded to follow the file's name. For a file that is not there, errno is then ENOENT.
std::string Read(const std::string& path, bool isProfile, BindingsFile& file) {
    const auto bytes = ReadFileStart(path, BindingsFile::kMaxBytes + 1);
    if (!bytes)
        return std::string("cannot be read: ") + std::strerror(errno);
    errno = 0;
    if (bytes->size() > BindingsFile::kMaxBytes)
        return "is over " + std::to_string(BindingsFile::kMaxBytes) + " bytes";
    file = BindingsFile::Parse(*bytes, isProfile);
    return file.newerVersion.empty() ? "" : "is of version " + file.newerVersion + ", from a newer hlinput";
}

// Without their extension.
Words ConfigsIn(const std::string& folder) {
    Words names;
    std::error_code error;
    for (fs::directory_iterator entry(fs::u8path(folder), error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        if (entry->path().extension() == ".cfg")
            names.push_back(entry->path().stem().u8string());
    }
    std::sort(names.begin(), names.end());
    return names;
}

std::set<std::string> LinesOf(const Bindings& bindings) {
    std::set<std::string> lines;
    const std::string text = bindings.Lines();
    for (std::size_t start = 0; start < text.size(); start = text.find('\n', start) + 1)
        lines.insert(text.substr(start, text.find('\n', start) - start));
    return lines;
}

bool Holds(const Bindings& whole, const Bindings& part) {
    const std::set<std::string> all = LinesOf(whole);
    const std::set<std::string> some = LinesOf(part);
    return std::includes(all.begin(), all.end(), some.begin(), some.end());
}

std::string Overwrite(const std::string& path, std::string_view text) {
    return ReplaceFileAtomically(path, text) ? "" : std::strerror(errno);
}

void MakeFolderOf(const std::string& path) {
    std::error_code shownByTheWrite;
    fs::create_directory(fs::u8path(path).parent_path(), shownByTheWrite);
}

}  // namespace

std::optional<BindingsFile> ControlFiles::ReadCurrent(const char* name) const {
    if (isOff_)
        return std::nullopt;
    const std::string path = engine_.PathInModFolder(name);
    BindingsFile file;
    const std::string problem = Read(path, std::string_view(name) == kFeelFileName, file);
    if (problem.empty() || errno == ENOENT)
        return file;
    engine_.Print(path + ' ' + problem + ". It is left alone, and changes are not saved.");
    return std::nullopt;
}

BindingsFile ControlFiles::Load(const char* name) const {
    BindingsFile file = ReadCurrent(name).value_or(BindingsFile{});
    for (const BindingsFile::Damage& damage : file.damage)
        engine_.Print(engine_.PathInModFolder(name) + ':' + std::to_string(damage.line) +
                      ": skipped: " + damage.problem);
    return file;
}

BindingsFile ControlFiles::Load() const { return Load(kFileName); }

bool ControlFiles::Rewrite(const char* name,
                           const std::function<std::string(const BindingsFile&, const std::string&)>& write) const {
    if (isOff_)
        return false;
    const FolderLock lock(engine_.PathInModFolder(""));
    const auto file = ReadCurrent(name);
    if (!file)
        return false;
    const std::string path = engine_.PathInModFolder(name);
    const std::string problem = lock.IsHeld() ? write(*file, path) : kBusy;
    if (!problem.empty())
        engine_.Print(path + " cannot be saved: " + problem);
    return problem.empty();
}

void ControlFiles::Change(const Edit& change, Author author, const Feel& feelToKeep) {
    if (!std::exchange(isRecovering_, false))
        recovered_.reset();
    Rewrite(kFileName, [&](BindingsFile before, const std::string& path) {
        BindingsFile after = before;
        change(after);
        const bool differs = after.Text() != before.Text();
        std::string problem;
        if (!feelToKeep.empty() || !Holds(after.bindings, before.bindings)) {
            before.feel = feelToKeep;
            problem = Keep(EarlierPath(NewestEarlier() + 1), before.Text(), author);
        }
        return problem.empty() && differs ? Overwrite(path, after.Text()) : problem;
    });
}

Feel ControlFiles::WaitingFeel() const { return Load(kFeelFileName).feel; }

bool ControlFiles::ChangeWaitingFeel(const std::function<void(Feel&)>& change) const {
    return Rewrite(kFeelFileName, [&](const BindingsFile& before, const std::string& path) -> std::string {
        BindingsFile after = before;
        change(after.feel);
        if (after.feel == before.feel)
            return {};
        if (after.Text() != BindingsFile{}.Text())
            return Overwrite(path, after.Text());
        std::error_code error;
        fs::remove(fs::u8path(path), error);
        return error ? error.message() : "";
    });
}

Feel ControlFiles::EnginesFeel() const {
    BindingsFile file;
    if (!isOff_)
        Read(engine_.PathInModFolder(kEngineConfigs[0]), false, file);
    return file.feel;
}

void ControlFiles::RepairBinds() const {
    if (isOff_)
        return;
    const FolderLock lock(engine_.PathInModFolder(""));
    for (const char* name : kEngineConfigs) {
        const std::string path = engine_.PathInModFolder(name);
        const std::string text = ReadFileStart(path, BindingsFile::kMaxBytes + 1).value_or("");
        const std::string repaired = WithBindsRepaired(text, BindRepair::KeepFlightKeys);
        if (repaired == text || text.size() > BindingsFile::kMaxBytes)
            continue;
        const std::string problem = lock.IsHeld() ? Overwrite(path, repaired) : kBusy;
        engine_.Print(path + " had keys that an older keyboard-mouse.cfg left dead, such as Space and Ctrl. " +
                      (problem.empty() ? "They work again." : "It cannot be mended: " + problem));
    }
}

std::string ControlFiles::Keep(const std::string& path, std::string_view text, Author author) {
    if (author == Author::Console && ++keptInThisRun_ > kMostKeptInARun)
        return std::to_string(kMostKeptInARun) +
               " earlier versions have been kept since the game started, which is the limit";
    MakeFolderOf(path);
    return CreateFileDurably(path, text) ? "" : path + ": " + std::strerror(errno);
}

std::string ControlFiles::EarlierPath(int number) const {
    return engine_.PathInModFolder(kEarlierFolder) + '/' + std::to_string(number) + ".cfg";
}

int ControlFiles::NewestEarlier() const {
    constexpr int kHighest = 1'000'000'000;
    int newest = 0;
    for (const std::string& name : ConfigsIn(engine_.PathInModFolder(kEarlierFolder)))
        newest = std::clamp(ParseInteger(name).value_or(0), newest, kHighest);
    return newest;
}

std::string ControlFiles::ReadEarlier(std::optional<int>& number, BindingsFile& file) {
    const bool isChosen = number.has_value();
    int found = isOff_ ? 0 : number.value_or(recovered_ ? *recovered_ - 1 : NewestEarlier());
    if (found < 1)
        return "there is no earlier version of the controls";
    if (const std::string problem = Read(EarlierPath(found), false, file); !problem.empty())
        return EarlierPath(found) + ' ' + problem;
    // Bindings that went one after another come back together. A version with a feel is a step of its own.
    for (BindingsFile older; !isChosen && file.feel.empty() && Read(EarlierPath(found - 1), false, older).empty() &&
                             older.feel.empty() && Holds(older.bindings, file.bindings);
         --found)
        file = older;
    number = recovered_ = found;
    isRecovering_ = true;
    return {};
}

std::string ControlFiles::ProfilePath(const std::string& name) const {
    return engine_.PathInModFolder(kProfileFolder) + '/' + name + ".cfg";
}

Words ControlFiles::ProfileNames() const {
    Words names;
    for (const ReadyMadeConfig& config : ReadyMadeConfigs())
        names.emplace_back(config.name);
    for (const std::string& name : ConfigsIn(engine_.PathInModFolder(kProfileFolder))) {
        if (std::find(names.begin(), names.end(), name) == names.end())
            names.push_back(name);
    }
    return names;
}

std::string ControlFiles::ReadProfile(const std::string& name, BindingsFile& file) const {
    if (!IsPlainFileName(name))
        return kPlainFileNameRule;
    std::string problem = Read(ProfilePath(name), true, file);
    if (!problem.empty() && (errno == ENOENT || errno == ENOTDIR)) {
        for (const ReadyMadeConfig& config : ReadyMadeConfigs()) {
            if (!SameIgnoringCase(config.name, name))
                continue;
            file = BindingsFile::Parse(config.text, true);
            return {};
        }
        problem = "there is no profile \"" + name + "\". These are the profiles:";
        for (const std::string& other : ProfileNames())
            problem += ' ' + other;
        return problem;
    }
    if (!problem.empty())
        return ProfilePath(name) + ' ' + problem;
    if (!file.damage.empty())
        return ProfilePath(name) + ':' + std::to_string(file.damage.front().line) + ": " + file.damage.front().problem;
    return file.bindings.Lines().empty() && file.feel.empty() ? ProfilePath(name) + " holds no bindings and no settings"
                                                              : "";
}

std::string ControlFiles::SaveProfile(const std::string& name, const BindingsFile& file, Author author) {
    if (!IsPlainFileName(name))
        return kPlainFileNameRule;
    if (isOff_) {
        engine_.Print("nothing is saved here, so the profile was not written");
        return {};
    }
    const FolderLock lock(engine_.PathInModFolder(""));
    if (!lock.IsHeld())
        return kBusy;
    const std::string path = ProfilePath(name);
    const auto old = ReadFileStart(path, BindingsFile::kMaxBytes + 1);
    if (old && old->size() > BindingsFile::kMaxBytes)
        return path + " is there already, and is no profile";

    std::string problem;
    if (!old) {
        problem = Keep(path, file.Text(), author);
    } else if (*old != file.Text()) {
        constexpr std::size_t kLongestStem = 50;
        const Words taken = ProfileNames();
        std::string kept;
        for (int number = 1; kept.empty() || std::count(taken.begin(), taken.end(), kept) != 0; ++number)
            kept = name.substr(0, kLongestStem) + "-old" + std::to_string(number);
        problem = Keep(ProfilePath(kept), *old, author);
        if (problem.empty() && !ReplaceFileAtomically(path, file.Text()))
            problem = path + ": " + std::strerror(errno);
        if (problem.empty())
            engine_.Print("the earlier one is kept; to bring it back, type: hli_profile load " + kept);
    }
    if (problem.empty())
        engine_.Print("saved " + path);
    return problem;
}

}  // namespace hli
