#include "twinwake/packs/reference.hpp"
#include "workbench.hpp"

#include <doctest/doctest.h>

namespace twinwake::packs {
namespace {

/// From a heading up to the next of `level`.
std::string_view sectionOf(std::string_view page, const std::string& level,
                           const std::string& title) {
    const std::size_t start = page.find("\n" + level + title + "\n");
    if (start == std::string_view::npos) return {};
    return page.substr(start, page.find("\n" + level, start + 1) - start);
}

std::string rowFor(std::string_view name, const Key& key) {
    return "| `" + std::string{name} + "` | " + key.takes + (key.required ? "; required |" : " |");
}

/// A table that many kinds hold is described once, so there a key is known by how it ends.
bool isShared(std::string_view shared, const Key& key) {
    for (std::string_view name = key.name;; name.remove_prefix(name.find('.') + 1)) {
        if (test::has(shared, rowFor(name, key))) return true;
        if (!test::has(name, ".")) return false;
    }
}

} // namespace

TEST_CASE("docs/packs.md has every key of every kind, with its limits") {
    const std::string page = readFile(test::projectFile("docs/packs.md"), megabyte);
    const std::string_view shared = sectionOf(page, "## ", "Shared tables");
    for (const Kind& kind : kinds()) {
        const std::string_view section = sectionOf(page, "### ", kind.name);
        for (const Key& key : keysOf(kind))
            CHECK_MESSAGE((test::has(section, rowFor(key.name, key)) || isShared(shared, key)),
                          kind.name << " needs the row " << rowFor(key.name, key));
    }
}

} // namespace twinwake::packs
