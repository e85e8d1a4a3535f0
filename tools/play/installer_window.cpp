#include "tools/play/installer_window.h"

#include <imgui.h>

#ifdef _WIN32
#include <windows.h>
#endif

#include <algorithm>
#include <iostream>

#include "tools/install/libraries.h"
#include "tools/install/paths.h"
#include "tools/install/report.h"
#include "tools/play/gl.h"
#include "tools/play/ui_input.h"
#include "tools/play/window.h"
#include "tools/program_folders.h"

namespace hli::play {
namespace {

class ModList {
public:
    ModList() : dropIns_(ReadShippedDropIns(ProgramPath().parent_path())) {
        Add(FindMods(ProgramPath().parent_path()));
    }

    void Drop(const std::filesystem::path& path);
    // The player may have changed the folders meanwhile.
    void ForgetStatuses();
    // One at a time, so that a long list does not hold up the window. Returns whether there was one to read.
    bool ReadNextStatus();
    void LayOut();

private:
    struct Row {
        std::filesystem::path folder;
        std::string title;
        std::optional<ModSummary> summary;
        bool isFresh = false;
        std::optional<Outcome> outcome;  // of the latest click
        std::string message;
    };

    static inline const ImVec4 kGood{0.55F, 0.87F, 0.55F, 1}, kBad{1, 0.55F, 0.5F, 1}, kPlain{0.68F, 0.73F, 0.79F, 1};
    static void Write(const std::string& text, const ImVec4& colour);

    void Add(const Folders& folders);
    void LayOutRow(Row& row);
    void InstallIn(Row& row, bool hasAgreed);
    void Show(Row& row, const Outcome& outcome, const std::string& ifDone);

    std::vector<Binary> dropIns_;
    std::vector<Row> rows_;
    std::string notice_;
    bool showsTop_ = false;
    int mode_ = static_cast<int>(Mode::Flight);
};

void ModList::Add(const Folders& folders) {
    for (const std::filesystem::path& folder : folders) {
        const auto isIt = [&](const Row& row) { return RealPath(row.folder) == RealPath(folder); };
        if (std::none_of(rows_.begin(), rows_.end(), isIt))
            rows_.push_back({folder, TitleOf(folder), std::nullopt, false, std::nullopt, ""});
    }
}

void ModList::Drop(const std::filesystem::path& path) {
    const Folders found = ModsAt(path);
    notice_ = found.empty() ? path.u8string() + " has no mod. A mod's folder holds liblist.gam." : "";
    Add(found);
    showsTop_ = true;
    std::stable_partition(rows_.begin(), rows_.end(), [&](const Row& row) {
        return std::any_of(found.begin(), found.end(),
                           [&](const auto& one) { return RealPath(one) == RealPath(row.folder); });
    });
}

void ModList::ForgetStatuses() {
    for (Row& row : rows_)
        row.isFresh = false;
}

bool ModList::ReadNextStatus() {
    const auto row = std::find_if(rows_.begin(), rows_.end(), [](const Row& one) { return !one.isFresh; });
    if (row == rows_.end())
        return false;
    row->summary = Summarise(ReadStatus(row->folder, dropIns_));
    row->isFresh = true;
    return true;
}

void ModList::Write(const std::string& text, const ImVec4& colour) {
    ImGui::PushStyleColor(ImGuiCol_Text, colour);
    ImGui::TextUnformatted(text.c_str());
    ImGui::PopStyleColor();
}

void ModList::Show(Row& row, const Outcome& outcome, const std::string& ifDone) {
    std::cout << DescribeNotes(outcome) << outcome.cause << std::endl;
    row.outcome = outcome;
    row.message = outcome.result == Outcome::Result::Done     ? ifDone
                  : outcome.result == Outcome::Result::Failed ? DescribeNotes(outcome) + outcome.cause
                                                              : outcome.cause;
    // Another mod may link to this one's libraries.
    ForgetStatuses();
    row.summary = Summarise(ReadStatus(row.folder, dropIns_));
}

void ModList::InstallIn(Row& row, bool hasAgreed) {
    Show(row, Install(row.folder, dropIns_, {true, true, hasAgreed, static_cast<Mode>(mode_)}), kHowToPlay);
    if (row.summary && row.summary->needsAttention && row.message == kHowToPlay)
        row.message.clear();
}

void ModList::LayOutRow(Row& row) {
    const ImVec2 kButton{100, 32};
    const float buttonsAt = ImGui::GetWindowContentRegionMax().x - 2 * kButton.x - ImGui::GetStyle().ItemSpacing.x;
    ImGui::BeginGroup();
    ImGui::PushTextWrapPos(buttonsAt - ImGui::GetStyle().WindowPadding.x);
    ImGui::TextUnformatted(row.title.c_str());
    Write(row.folder.u8string(), kPlain);
    const ModSummary summary = row.summary.value_or(ModSummary{"Looking...", false, false});
    Write(summary.text, summary.needsAttention ? kBad : summary.canUninstall ? kGood : kPlain);
    ImGui::PopTextWrapPos();
    ImGui::EndGroup();

    ImGui::SameLine(buttonsAt);
    if (ImGui::Button("Install", kButton))
        InstallIn(row, false);
    ImGui::SameLine();
    ImGui::BeginDisabled(!summary.canUninstall);
    if (ImGui::Button("Uninstall", kButton))
        Show(row, Uninstall(row.folder), "hlinput has been removed, and the mod is as it was.");
    ImGui::EndDisabled();

    if (!row.outcome)
        return;
    const Outcome::Result result = row.outcome->result;
    ImGui::PushTextWrapPos();
    Write(row.message, result == Outcome::Result::Done ? ImGui::GetStyleColorVec4(ImGuiCol_Text) : kBad);
    ImGui::PopTextWrapPos();
    if (result == Outcome::Result::NeedsAgreement && ImGui::Button("Install all the same", {0, kButton.y}))
        InstallIn(row, true);
}

void ModList::LayOut() {
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    ImGui::Begin("hlinput", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    ImGui::TextUnformatted("Fly and walk on walls in a Half-Life mod. Close the game, and install.");
    ImGui::AlignTextToFramePadding();
    Write("The game starts in:", kPlain);
    for (const auto& [label, mode] : {std::pair{"Flight", Mode::Flight},
                                      {"Wall walking", Mode::Wall},
                                      {"The mod's own controls", Mode::Standard}}) {
        ImGui::SameLine();
        ImGui::RadioButton(label, &mode_, static_cast<int>(mode));
    }

    ImGui::BeginChild("mods", {0, -2 * ImGui::GetTextLineHeightWithSpacing()}, true, ImGuiWindowFlags_NavFlattened);
    if (std::exchange(showsTop_, false))
        ImGui::SetScrollY(0);
    if (rows_.empty())
        Write("No mod was found in Steam's libraries or beside this program.", kPlain);
    for (Row& row : rows_) {
        ImGui::PushID(row.folder.u8string().c_str());
        LayOutRow(row);
        ImGui::PopID();
        ImGui::Separator();
    }
    ImGui::EndChild();
    ImGui::PushTextWrapPos();
    Write(notice_.empty() ? "To add a mod to the list, drop its folder or the game's folder on this window." : notice_,
          notice_.empty() ? kPlain : kBad);
    ImGui::PopTextWrapPos();
    ImGui::End();
}

// A double click has given the program a console of its own, which nobody wants to see.
void CloseOwnConsole() {
#ifdef _WIN32
    DWORD programs[2];
    if (GetConsoleProcessList(programs, 2) == 1)
        FreeConsole();
#endif
}

void RunInstaller(const Folders& dropped) {
    constexpr glm::ivec2 kSize{760, 480};
    constexpr int kIdleMilliseconds = 250;
    // The first click on a window that is not in front counts too.
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    Window window("hlinput installer", kSize);
    CloseOwnConsole();
    ImGui::GetIO().ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
    ImGui::GetStyle().ItemSpacing = {10, 6};
    ModList list;
    for (const std::filesystem::path& path : dropped)
        list.Drop(path);

    UiInput input([&] { list.LayOut(); });
    while (!window.ShouldClose()) {
        input.LayOutFrame();
        gl::Viewport(0, 0, window.Size().x, window.Size().y);
        gl::ClearColor(0.07F, 0.09F, 0.12F, 1);
        gl::Clear(GL_COLOR_BUFFER_BIT);
        window.EndFrame();
        if (!list.ReadNextStatus())
            SDL_WaitEventTimeout(nullptr, kIdleMilliseconds);
        for (SDL_Event event; window.NextEvent(event);) {
            if (event.type == SDL_DROPFILE) {
                list.Drop(std::filesystem::u8path(event.drop.file));
                SDL_free(event.drop.file);
            } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
                list.ForgetStatuses();
            } else {
                input.Send(event);
            }
        }
    }
}

[[noreturn]] void FailInSight(const std::string& message) {
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "hlinput", message.c_str(), nullptr);
    throw Failure(message);
}

}  // namespace

bool ShowInstaller(const Folders& dropped) try {
    RunInstaller(dropped);
    return true;
} catch (const NoWindow& failure) {
    if (!failure.hasDisplay)
        return false;
    FailInSight("hlinput's window needs OpenGL 3.0. Without it, type this in a terminal:\nhlinput install MODDIR");
} catch (const std::exception& failure) {
    FailInSight(failure.what());
}

}  // namespace hli::play
