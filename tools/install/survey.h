// A mod's folder as it stands, from which install, uninstall and status all work. Reading it changes nothing.
#pragma once

#include <list>

#include "tools/install/library.h"
#include "tools/install/mod_folder.h"

namespace hli {

class Survey {
public:
    explicit Survey(const std::filesystem::path& modFolder);

    // Each is read once.
    const Library& LibraryAt(const std::filesystem::path& path, Side side) const;
    // Those in the mod's folder that these descriptions or the manifest name, and the servers that they lead to.
    std::vector<const Library*> Libraries(const GameInfos& infos, Side side) const;

    // If the library is Metamod or a bot, the mod's servers that it may load. Nothing if hlinput belongs in front of
    // the library itself, which is also so for a bot whose server is another game's.
    std::optional<std::vector<const Library*>> ServersBehind(const Binary& library) const;
    bool IsLoader(const Library& library) const;

    bool ServersCheckClient() const;

    std::filesystem::path folder;
    Manifest manifest;
    GameInfos asTheyStand;
    GameInfos asAuthored;  // the same files, without our edits
    // When each of those was last changed by anyone else.
    std::map<std::filesystem::path, std::filesystem::file_time_type> authoredAt;

private:
    void UndoEdit(GameInfo& info, const Manifest::Edit& edit) const;
    std::vector<const Library*> ServersFor(const std::string& platform) const;

    mutable std::list<Library> libraries_;
};

// Adds to the manifest what versions 1 and 2 did not record, and any wrapper whose entry was lost.
void AdoptUnlistedChanges(Survey& survey);

}  // namespace hli
