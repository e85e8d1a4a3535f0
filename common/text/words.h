// Console text, read as the engines read it. Nothing here depends on the locale.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/text/commands.h"

namespace hli {

using Words = std::vector<std::string>;

constexpr char LowerCase(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
std::string LowerCase(std::string_view text);

constexpr bool SameIgnoringCase(std::string_view a, std::string_view b) {
    if (a.size() != b.size())
        return false;
    for (std::size_t i = 0; i < a.size(); ++i) {
        if (LowerCase(a[i]) != LowerCase(b[i]))
            return false;
    }
    return true;
}

constexpr bool StartsWith(std::string_view text, std::string_view start) {
    return FirstOf(text, start.size()) == start;
}

constexpr bool StartsWithIgnoringCase(std::string_view text, std::string_view start) {
    return SameIgnoringCase(FirstOf(text, start.size()), start);
}

bool ContainsIgnoringCase(std::string_view text, std::string_view part);

// One command's words, as TakeWord finds them.
Words SplitWords(std::string_view command);
// The same, into room that is used again.
void SplitWords(std::string_view command, Words& words);

// The place of a word in a list such as "up|down|left", in any letter case, or -1.
int FindChoice(std::string_view choices, std::string_view word);
// Empty past the end of the list.
std::string_view ChoiceName(std::string_view choices, int index);

}  // namespace hli
