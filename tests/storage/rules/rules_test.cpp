#include "support/content.hpp"
#include "support/files.hpp"
#include "support/refusal.hpp"
#include "twinwake/math/random.hpp"
#include "twinwake/storage/rules_file.hpp"

#include <doctest/doctest.h>

namespace twinwake::storage {
namespace {

using flight::Energy;

struct RulesFolder {
    test::ScratchFolder folder;
    Library library{{folder.path()}};

    [[nodiscard]] game::SharedContent under(std::string_view setOrFile) const {
        return library.content(recipeFor(library, setOrFile, folder.path()));
    }

    /// Without the file's name.
    [[nodiscard]] std::string refusal(std::string_view text) const {
        const std::string file = folder.write("mine.toml", text).string();
        const std::string message = test::refusalFrom([&] { return under("mine.toml"); });
        return message.starts_with(file) ? message.substr(file.size() + 2) : message;
    }
};

} // namespace

TEST_CASE_FIXTURE(RulesFolder, "a rules file changes only what it names") {
    const auto content = under(test::fixture("rules/version-2.toml").string());
    const flight::Rules& rules = content->flight;
    const auto bolt = test::ref<flight::Weapon>("bolt");
    CHECK(rules.weapons[bolt].damage == Energy::of(25, 2));
    CHECK(rules.weapons[bolt].heat == test::standard().flight.weapons[bolt].heat);
    CHECK(rules.hulls[test::ref<flight::Hull>("hoy")].seat.shield == Energy::of(100));
    CHECK(rules.hulls[test::ref<flight::Hull>("dory")].seat.shield == Energy::of(300));
}

TEST_CASE_FIXTURE(RulesFolder, "the data folder changes a rule set, and no other") {
    folder.write("rules/Classic.TOML", "\xEF\xBB\xBF\r\n[Missile]\r\n\r\nDAMAGE = 99\r\n");
    CHECK(under("Classic")->flight.missile.damage == Energy::of(99));
    CHECK(under("classic")->recipe.ruleSet == "classic");
    CHECK(under({})->flight.missile.damage == test::standard().flight.missile.damage);
}

TEST_CASE_FIXTURE(RulesFolder, "a rules file with our ids may state any version, or none") {
    for (const std::string version : {"", "version = 1\n", "version = 2\n"}) {
        folder.write("mine.toml", version + "base = 'classic'\n[weapons.bolt]\ndamage = 3");
        const auto content = under("mine.toml");
        CHECK(content->recipe.ruleSet == "classic");
        CHECK(content->flight.weapons[test::ref<flight::Weapon>("bolt")].damage == Energy::of(3));
    }
}

TEST_CASE_FIXTURE(RulesFolder, "a bad rules file is refused with the line and the cause") {
    CHECK(refusal("[missile]\ndamadge = 1") ==
          "line 2: missile.damadge: unknown key; did you mean \"damage\"?");
    CHECK(refusal("[hulls.zeppelin]") ==
          "line 1: hulls.zeppelin: no row of hulls is called \"zeppelin\"");
    CHECK(refusal("[missile]\n\nfuse = 1e99") ==
          "line 3: missile.fuse: must be a number from 50 to 2000");
    CHECK(refusal("missile = 3").ends_with("missile: must be a table"));
    CHECK(refusal("hulls.coble.shape = 'a.obj'").ends_with("only a pack can name a file"));
    CHECK(refusal("base = 'old'").ends_with("\"old\" is not one of standard, classic"));
    CHECK(refusal("version = 3").ends_with("3 is newer than this game reads (2)"));
    CHECK(refusal("\n[missile").starts_with("line 2: "));
    CHECK(test::refusalFrom([&] { return under("clasic"); }).ends_with("mean \"classic\"?"));
}

TEST_CASE_FIXTURE(RulesFolder, "a damaged rules file is read, or refused by line") {
    const std::string whole = readFile(test::fixture("rules/version-2.toml"), megabyte);
    Random random{1};
    for (int i = 0; i < 100; ++i) {
        std::string text = whole;
        const int place = random.below(static_cast<int>(text.size()));
        text[place] = static_cast<char>(random.below(256));
        const std::string message = refusal(text);
        CHECK((message == "accepted" || message.starts_with("line ")));
    }
}

} // namespace twinwake::storage
