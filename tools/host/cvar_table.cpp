#include "tools/host/cvar_table.h"

#include "common/text/numbers.h"
#include "common/text/words.h"

namespace hli {

abi::Cvar* CvarTable::Register(std::string_view name, std::string_view text, int flags) {
    const auto [entry, isNew] = entries_.try_emplace(LowerCase(name));
    abi::Cvar& cvar = entry->second.cvar;
    cvar.name = entry->first.c_str();
    cvar.flags |= flags;
    if (isNew)
        Set(name, text);
    return &cvar;
}

abi::Cvar* CvarTable::Find(std::string_view name) {
    const auto entry = entries_.find(LowerCase(name));
    return entry == entries_.end() ? nullptr : &entry->second.cvar;
}

void CvarTable::Set(std::string_view name, std::string_view text) {
    const auto found = entries_.find(LowerCase(name));
    if (found == entries_.end())
        return;
    Entry& entry = found->second;
    ++changes_;
    entry.text = text;
    entry.cvar.string = entry.text.c_str();
    entry.cvar.value = LeadingFloat(Trimmed(entry.text));
}

std::vector<std::string> CvarTable::Names() const {
    std::vector<std::string> names;
    names.reserve(entries_.size());
    for (const auto& entry : entries_)
        names.push_back(entry.first);
    return names;
}

}  // namespace hli
