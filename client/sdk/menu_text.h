// Part of the adapter: a menu's "+use" becomes "[e]", the key that is bound to it.
#pragma once

// NOLINTBEGIN(modernize-deprecated-headers): the SDKs' macros break some C++ headers.
#include <ctype.h>
#include <string.h>
// NOLINTEND(modernize-deprecated-headers)

#include "client/sdk/mod.h"

namespace hli_menu_text {

// Returns the length of the result, and writes it, unterminated, unless out is null.
static size_t NameKeys(const char* text, char* out) {
    size_t length = 0;
    const auto append = [&](const char* part, size_t size) {
        if (out)
            memcpy(out + length, part, size);
        length += size;
    };
    while (*text) {
        char command[64] = {};
        size_t letters = 0;
        for (; *text == '+' && letters + 1 < sizeof command && isalnum(static_cast<unsigned char>(text[letters + 1]));
             ++letters)
            command[letters] = text[letters + 1];

        if (const char* key = letters > 0 ? gEngfuncs.Key_LookupBinding(command) : nullptr) {
            append("[", 1);
            append(key, strlen(key));
            append("]", 1);
        } else {
            append(text, letters + 1);
        }
        text += letters + 1;
    }
    return length;
}

}  // namespace hli_menu_text
