// All that a mod with the source drop-in writes for a button of its own.
#include "client/hlinput.h"
#include "hud.h"

const int hookWasAdded = hli_add_button("hook", IN_HOOK);
