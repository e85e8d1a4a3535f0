#include "common/text/words.h"

#include <algorithm>

namespace hli {
std::string LowerCase(std::string_view text) {
    std::string lower(text);
    for (char& c : lower)
        c = LowerCase(c);
    return lower;
}

bool ContainsIgnoringCase(std::string_view text, std::string_view part) {
    const auto same = [](char a, char b) { return LowerCase(a) == LowerCase(b); };
    return std::search(text.begin(), text.end(), part.begin(), part.end(), same) != text.end();
}

Words SplitWords(std::string_view command) {
    Words words;
    SplitWords(command, words);
    return words;
}

void SplitWords(std::string_view command, Words& words) {
    words.clear();
    while (!Trimmed(command).empty())
        words.emplace_back(TakeWord(command));
}

int FindChoice(std::string_view choices, std::string_view word) {
    for (int index = 0; !ChoiceName(choices, index).empty(); ++index) {
        if (SameIgnoringCase(ChoiceName(choices, index), word))
            return index;
    }
    return -1;
}

std::string_view ChoiceName(std::string_view choices, int index) {
    for (; index > 0; --index) {
        const std::size_t bar = choices.find('|');
        if (bar == std::string_view::npos)
            return {};
        choices.remove_prefix(bar + 1);
    }
    return choices.substr(0, choices.find('|'));
}

}  // namespace hli
