// Takes console text apart. A mod's server does so too, so this asks nothing of the C++ runtime.
#pragma once

#include <algorithm>
#include <string_view>

namespace hli {

// substr can throw.
constexpr std::string_view FirstOf(std::string_view text, std::size_t count) {
    return {text.data(), std::min(text.size(), count)};
}

constexpr bool IsBlank(char c) { return static_cast<unsigned char>(c) <= ' '; }

constexpr std::string_view Trimmed(std::string_view text) {
    while (!text.empty() && IsBlank(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && IsBlank(text.back()))
        text.remove_suffix(1);
    return text;
}

// Removes the first command from the text and returns it, without its comment. A command ends at a line break, or at
// a semicolon outside quotes.
constexpr std::string_view TakeCommand(std::string_view& text) {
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
        inComment = !quoted && text[end] == '/' && end + 1 < text.size() && text[end + 1] == '/';
        length += inComment ? 0 : 1;
    }
    const std::string_view command = FirstOf(text, length);
    text.remove_prefix(std::min(end + 1, text.size()));
    return Trimmed(command);
}

// The same for a command's first word. Quotes group words and have no escapes; an unclosed one runs to the end.
constexpr std::string_view TakeWord(std::string_view& command) {
    command = Trimmed(command);
    const bool quoted = !command.empty() && command.front() == '"';
    command.remove_prefix(quoted ? 1 : 0);
    std::size_t length = 0;
    while (length < command.size() && command[length] != '"' && (quoted || !IsBlank(command[length])))
        ++length;
    const std::string_view word = FirstOf(command, length);
    command.remove_prefix(std::min(length + (quoted ? 1 : 0), command.size()));
    return word;
}

}  // namespace hli
