#include "support/files.hpp"
#include "twinwake/base/text.hpp"
#include "twinwake/files/files.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cctype>
#include <set>
#include <utility>

namespace twinwake::legacy {
namespace {

bool inTheCorner(const std::filesystem::path& file) {
    return std::ranges::any_of(file, [](const std::filesystem::path& part) {
        return part == "legacy" || part == "elite" || part == "release-0.1";
    });
}

/// In lower case. A capital letter starts a word, as in the names of types.
std::set<std::string> wordsIn(std::string_view text) {
    std::set<std::string> words;
    std::string word;
    for (const unsigned char letter : text) {
        const bool afterSmall = !word.empty() && std::islower(word.back()) != 0;
        if (std::isalpha(letter) == 0 || (std::isupper(letter) != 0 && afterSmall))
            words.insert(lowerCase(std::exchange(word, {})));
        if (std::isalpha(letter) != 0) word += static_cast<char>(letter);
    }
    words.insert(lowerCase(word));
    return words;
}

} // namespace

TEST_CASE("outside the corner, nothing uses a name from the game that 0.1 remade") {
    const std::set<std::string> borrowed = wordsIn(
        "adder anaconda asp boa cobra constrictor coriolis diso ecm elite galcop gecko hyperdrive "
        "hyperspace jameson krait lave leesti mamba moray riedquat sidewinder thargoid thargoids "
        "thargon thargons tionisla viper witchspace zaonce");
    int filesRead = 0;
    for (const std::string_view folder : {"src", "include", "assets"})
        for (const auto& entry :
             std::filesystem::recursive_directory_iterator{test::projectFile(folder)}) {
            const auto file = entry.path().lexically_relative(test::projectFile(""));
            if (!entry.is_regular_file() || inTheCorner(file)) continue;
            ++filesRead;
            for (const std::string& word : wordsIn(file.string() + ' ' + readFile(entry, megabyte)))
                if (borrowed.contains(word)) FAIL_CHECK(file.string() << ": " << word);
        }
    CHECK(filesRead > 300);
}

} // namespace twinwake::legacy
