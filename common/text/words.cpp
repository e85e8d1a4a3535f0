#include "common/text/words.h"

#include <algorithm>

namespace hli {
namespace {

bool IsBlank(char c) { return static_cast<unsigned char>(c) <= ' '; }

}  // namespace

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

std::string_view Trimmed(std::string_view text) {
    while (!text.empty() && IsBlank(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && IsBlank(text.back()))
        text.remove_suffix(1);
    return text;
}

std::string_view TakeCommand(std::string_view& text) {
    bool quoted = false;
    bool inComment = false;
    std::size_t length = 0;
    std::size_t end = 0;
    for (; end < text.size() && text[end] != '\n' && text[end] != '\r'; ++end) {
        if (inComment)
            continue;
        if (text[end] == '"')
            quoted = !quoted;
        else if (!quoted && text[end] == ';')
            break;
        inComment = !quoted && text[end] == '/' && text.substr(end, 2) == "//";
        length += inComment ? 0 : 1;
    }
    const std::string_view command = text.substr(0, length);
    text.remove_prefix(std::min(end + 1, text.size()));
    return Trimmed(command);
}

Words SplitWords(std::string_view command) {
    Words words;
    SplitWords(command, words);
    return words;
}

void SplitWords(std::string_view command, Words& words) {
    words.clear();
    for (command = Trimmed(command); !command.empty(); command = Trimmed(command)) {
        const bool quoted = command.front() == '"';
        command.remove_prefix(quoted ? 1 : 0);
        std::size_t length = 0;
        while (length < command.size() && command[length] != '"' && (quoted || !IsBlank(command[length])))
            ++length;
        words.emplace_back(command.substr(0, length));
        command.remove_prefix(std::min(length + (quoted ? 1 : 0), command.size()));
    }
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
