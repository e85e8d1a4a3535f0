// The changes that installing and uninstalling are made of. Each adds its steps to a plan, and what it leaves in the
// folder to the next manifest, so that the two cannot disagree.
#pragma once

#include "tools/install/plan.h"
#include "tools/install/survey.h"

namespace hli {

class Changes {
public:
    explicit Changes(const Survey& survey) : survey_(survey) {}

    void Note(const std::filesystem::path& path, const std::string& text) { plan_.Note(path, text); }

    // The library must have a whole one of the mod's own.
    void Wrap(const Library& library, const Binary& dropIn);
    // With another game's library as its original. With no drop-in it is a plain copy.
    void Borrow(const Library& library, const Binary& lent, const Binary* dropIn);
    void Unwrap(const Library& library);
    void Leave(const Library& library);
    // Leaves it, and makes the outcome incomplete.
    void GiveUp(const Library& library);

    // Makes the file what its author wrote, but with these keys naming the server within the mod's folder.
    void Describe(const GameInfo& authored, const Words& keys);
    void LeaveDescriptions();

    // A file of the player's with that name is left alone.
    void AddFile(const std::filesystem::path& path, const std::string& bytes, const FileTraits& traits);
    void LeaveFile(const std::filesystem::path& path);
    // Of a file that is not ours. If it is a link, it stays one.
    void Rewrite(const std::filesystem::path& path, const std::string& bytes, const FileTraits& traits);
    void Remove(const std::filesystem::path& path) { plan_.Remove(path); }

    bool IsEmpty() const { return plan_.steps.empty(); }

    // Also removes each file and folder of ours that was not mentioned.
    Plan Finish();

private:
    void PutWrapper(const Library& library, const Binary& own, const Manifest::Library& entry, const Binary& dropIn);
    void Dispose(const Library& library, const Library::Saved& saved, const Binary* newest);
    void KeepIfUnknown(const Library& library);
    std::filesystem::path FreeNumberedName(const std::filesystem::path& path) const;
    void MakeFolder(const std::filesystem::path& folder);

    const Survey& survey_;
    FileTraits owner_ = FileTraits::OwnerOf(survey_.folder);
    Manifest next_;
    Plan plan_;
    std::string lost_;
};

}  // namespace hli
