#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace twinwake::galaxy {

struct PhraseList {
    std::string_view name;
    std::vector<std::string_view> phrases;
};

/// The travel guide's grammar, which starts at "entry". A phrase may name another list in braces.
/// {name} is the system's, and {politics} and {work} choose by its government and economy.
[[nodiscard]] std::span<const PhraseList> phraseLists();

} // namespace twinwake::galaxy
