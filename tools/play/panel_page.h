// What the panel's pages share. Each edits through the client's table, so it is the client that checks and saves.
#pragma once

#include "tools/play/sandbox.h"

namespace hli::play {

class PanelPage {
public:
    explicit PanelPage(Sandbox& sandbox) : sandbox_(sandbox), controls_(sandbox.Controls()) {}

protected:
    // Shows what an edit has returned, if that is a refusal. Returns whether the edit was made.
    bool Check(const char* refusal) const;

    // The modes in which a binding applies, and whether it needs the shift button. Returns whether either has changed.
    static bool EditCondition(int& when, int& shift, bool offersUsual = false);
    // Empty for one that always applies.
    static std::string ConditionText(const hli_binding& binding);

    Sandbox& sandbox_;
    const ClientControls& controls_;
};

}  // namespace hli::play
