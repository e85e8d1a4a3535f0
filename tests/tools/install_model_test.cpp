// Random histories of one mod. Its twin has the same history without hlinput, and a small engine loads both.
#include <random>
#include <set>
#include <sstream>

#include "tests/tools/install_fixture.h"

namespace hli::test {
namespace {

// What an engine ends up running, and how many wrappers it has passed.
struct Loaded {
    std::string library;
    int wrappers = 0;
};

bool Has(const std::string& bytes, const char* text) { return bytes.find(text) != bytes.npos; }

std::string LastValue(const fs::path& file, const std::string& key) {
    std::istringstream lines(BytesOf(file));
    std::string value;
    for (std::string line; std::getline(lines, line);) {
        std::string word;
        std::istringstream words(line);
        if (words >> word && word == key)
            words >> value;
    }
    value.erase(std::remove(value.begin(), value.end(), '"'), value.end());
    return value;
}

Loaded Load(const fs::path& mod, const std::string& named) {
    fs::path file = (mod / named).lexically_normal();
    if (!fs::exists(file))
        file = mod.parent_path() / "valve" / named;
    const std::string bytes = BytesOf(file);
    if (Has(bytes, kDropInMarker) || Has(bytes, kServerDropInMarker)) {
        const std::string needed = file.filename().string() + ".original";
        const bool hasNewName = Has(bytes, needed.c_str());
        Loaded inner = Load(mod, hasNewName ? (file.parent_path() / needed).string() : OriginalPath(file.string()));
        ++inner.wrappers;
        return inner;
    }
    if (!Has(bytes, "Meta_Query"))
        return {bytes, 0};
    if (const std::string server = LastValue(mod / "addons/metamod/config.ini", "gamedll"); !server.empty())
        return Load(mod, server);
    // Windows lists a folder in order. Elsewhere the worst may come first.
    std::set<fs::path> found;
    for (const fs::directory_entry& entry : fs::directory_iterator(mod / "dlls")) {
        if (entry.path().extension() == file.extension() &&
            (file.extension() == ".so" || !Has(entry.path().stem().string(), ".")))
            found.insert(entry.path());
    }
    return Load(mod, found.rbegin()->string());
}

class InstallerModel : public Installer {
protected:
    enum class Shape { OwnLibraries, NamesOtherGame, FallsBack };

    struct System {
        const char *platform, *key, *extension;
        std::string (*library)(const std::string&);
    };
    static constexpr System kSystems[] = {{"windows-i386", "gamedll", ".dll", Pe32},
                                          {"linux-i386", "gamedll_linux", ".so", Elf32}};

    std::size_t Pick(std::size_t count) { return random() % count; }

    void PutInBoth(const Files& files) {
        Put(mod, files);
        Put(twin, files);
    }
    void EditBoth(const std::function<std::string(std::string)>& edit) {
        for (const fs::path& folder : {mod, twin})
            Put(folder, {{"liblist.gam", edit(BytesOf(folder / "liblist.gam"))}});
    }

    std::string ServerPath(const System& system) const {
        return (shape == Shape::NamesOtherGame ? "../opfor/dlls/game" : "dlls/game") + std::string(system.extension);
    }

    void UpdateDescription() {
        std::string text = "version " + std::to_string(++version) + '\n';
        for (const System& system : kSystems)
            text += system.key + (" \"" + ServerPath(system)) + "\"\n";
        PutInBoth({{"liblist.gam", text}});
        underMetamod = nullptr;
    }

    void UpdateLibrary(const System& system, bool isClient) {
        const std::string name = (isClient ? "cl_dlls/client" : "dlls/game") + std::string(system.extension);
        const std::string body = "version " + std::to_string(++version) + '.';
        const std::string bytes = system.library(isClient ? body : ServerBody(body));
        const char* owner = shape == Shape::OwnLibraries                  ? ""
                            : shape == Shape::NamesOtherGame && !isClient ? "../opfor/"
                                                                          : "../valve/";
        PutInBoth({{owner + name, bytes}});
        everShipped[name].insert(bytes);
    }

    void EditDescription() {
        const std::size_t how = Pick(3);
        EditBoth([&](std::string text) {
            text.erase(std::remove(text.begin(), text.end(), '\r'), text.end());
            for (std::size_t at = 0; how == 0 && (at = text.find('\n', at)) != text.npos; at += 2)
                text.insert(at, "\r");
            return how == 1 ? "// a note\n" + text : how == 2 ? text + "startmap \"mine\"\n" : text;
        });
    }

    // As an admin does it: the old line is commented out, and comes back later.
    void SwitchMetamod() {
        const System& system = underMetamod ? *underMetamod : kSystems[Pick(2)];
        const std::string key = system.key + std::string(" "),
                          path = "addons/metamod/metamod" + std::string(system.extension);
        for (const fs::path& folder : {mod, twin})
            fs::remove_all(folder / "addons");
        if (underMetamod) {
            EditBoth([&](std::string text) {
                const std::size_t line = text.find(key + path);
                text.erase(line, text.find('\n', line) + 1 - line);
                return text.erase(text.find("//" + key), 2);
            });
        } else {
            EditBoth([&](std::string text) { return text.insert(text.find(key), "//") + key + path + '\n'; });
            PutInBoth({{path, system.library(kMetamodBody)}});
            const std::string lender = shape == Shape::FallsBack ? "../valve/" : "";
            if (shape != Shape::OwnLibraries)
                PutInBoth({{"addons/metamod/config.ini", "gamedll " + lender + ServerPath(system) + '\n'}});
        }
        underMetamod = underMetamod ? nullptr : &system;
    }

    void Kill(const Plan& plan) {
        const std::size_t steps = Pick(plan.steps.size() + 1);
        for (std::size_t step = 0; step < steps; ++step)
            plan.steps[step]();
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(mod)) {
            if (entry.path().extension() == ".hlinput-new")
                fs::resize_file(entry, 3);
        }
    }

    // As version 2 left the mod's own libraries.
    void InstallVersion2() {
        for (const auto& [name, bytes] : Listing(mod)) {
            const bool isClient = Has(name, "client"), isLinux = Has(name, ".so");
            if (isClient || Has(name, "dlls/game"))
                Put(mod, {{OriginalPath(name), bytes},
                          {name, (isLinux ? Elf32 : Pe32)(isClient ? kDropInMarker : kServerDropInMarker) + "older"}});
        }
        isOfVersion2 = true;
    }

    // Returns how many wrappers each library must now have, or -1.
    int TakeAStep() {
        switch (const std::size_t what = Pick(11); what) {
            case 0:
            case 1:
                history += " install";
                Install();
                isOfVersion2 = false;
                return 1;
            case 2:
                history += " uninstall";
                Uninstall();
                isOfVersion2 = false;
                return 0;
            case 3:
            case 4:
            case 5:
                history += what == 5 ? " killed-uninstall" : " killed-install";
                Kill(what == 5 ? PlanUninstall(mod) : PlanInstall(mod, dropIns));
                break;
            case 6:
            case 7: {
                history += " new-library";
                const System& system = kSystems[Pick(2)];
                UpdateLibrary(system, Pick(2) == 0);
                break;
            }
            case 8:
                history += " new-liblist";
                UpdateDescription();
                break;
            case 9:
                history += " edit";
                EditDescription();
                break;
            default:
                // Version 2's name for the original is the fault that installing mends.
                if (!isOfVersion2) {
                    history += " metamod";
                    SwitchMetamod();
                }
        }
        return -1;
    }

    void ExpectToLoadAsStatusSays(int wrappers) {
        const ModStatus status = ReadStatus(mod, dropIns);
        ASSERT_EQ(status.failure, "");
        for (const System& system : kSystems) {
            PlatformStatus said;
            for (const PlatformStatus& platform : status.platforms)
                said = platform.platform == system.platform ? platform : said;
            for (const bool isClient : {true, false}) {
                const std::string name = (isClient ? "cl_dlls/client" : "dlls/game") + std::string(system.extension);
                const auto loadIn = [&](const fs::path& folder) {
                    return Load(folder, isClient ? name : LastValue(folder / "liblist.gam", system.key));
                };
                SCOPED_TRACE(name);
                const Loaded loaded = loadIn(mod);
                // A borrowed copy follows its lender at the next install.
                if (shape == Shape::OwnLibraries || wrappers >= 0) {
                    ASSERT_EQ(loaded.library, loadIn(twin).library);
                }
                ASSERT_EQ(everShipped[name].count(loaded.library), 1U);
                ASSERT_EQ(loaded.wrappers, (isClient ? said.clientHasHlinput : said.serverHasHlinput) ? 1 : 0);
                ASSERT_TRUE(wrappers < 0 || loaded.wrappers == wrappers);
            }
        }
    }

    void ExpectToBeAsItsOwnerLeftIt() {
        Files files = Listing(game);
        for (auto file = files.begin(); file != files.end();) {
            const auto isIt = [&](const auto& shipped) { return shipped.second.count(file->second) != 0; };
            const bool isOlderOriginal =
                Has(file->first, ".original-") && std::any_of(everShipped.begin(), everShipped.end(), isIt);
            file = isOlderOriginal ? files.erase(file) : std::next(file);
        }
        ASSERT_EQ(files, Listing(twin.parent_path()));
    }

    void Play(unsigned seed) {
        random.seed(seed);
        shape = static_cast<Shape>(seed % 3);
        history = "seed " + std::to_string(seed) + ':';
        isOfVersion2 = false;
        for (const fs::path& folder : {mod, twin}) {
            fs::remove_all(folder.parent_path());
            fs::create_directories(folder);
        }
        UpdateDescription();
        for (const System& system : kSystems) {
            UpdateLibrary(system, true);
            UpdateLibrary(system, false);
        }
        if (shape == Shape::OwnLibraries && seed % 2 == 0)
            InstallVersion2();

        for (int step = 0; step < 16 && !HasFailure(); ++step) {
            const int wrappers = TakeAStep();
            SCOPED_TRACE(history);
            ExpectToLoadAsStatusSays(wrappers);
        }
        SCOPED_TRACE(history);
        Uninstall();
        ExpectToBeAsItsOwnerLeftIt();
    }

    const fs::path twin = root / "twin/mod";
    std::mt19937 random;
    Shape shape = Shape::OwnLibraries;
    std::string history;
    std::map<std::string, std::set<std::string>> everShipped;
    const System* underMetamod = nullptr;
    bool isOfVersion2 = false;
    int version = 0;
};

// HLINPUT_INSTALL_HISTORIES asks for more.
TEST_F(InstallerModel, TheModAlwaysLoadsAndStatusIsTrueAndUninstallingLeavesNoTrace) {
    unsigned histories = 36;
    if (const char* asked = std::getenv("HLINPUT_INSTALL_HISTORIES"))
        histories = static_cast<unsigned>(std::stoul(asked));
    for (unsigned seed = 0; seed < histories && !HasFailure(); ++seed)
        Play(seed);
}

}  // namespace
}  // namespace hli::test
