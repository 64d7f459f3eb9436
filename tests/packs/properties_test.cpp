#include "twinwake/base/text.hpp"
#include "twinwake/math/hash.hpp"
#include "twinwake/packs/reference.hpp"
#include "workbench.hpp"

#include <doctest/doctest.h>

namespace twinwake::packs {
namespace {

const std::string samplePack = R"([hulls.dart]
like = "coble"
seat = { top_speed = 50 }
roles = ["trader"]
[charts.backwater]
like = "shoals"
seed = [1, 2, 3]
[missions.letter]
title = "1"
to = { jumps = 1 }
brief = """
1
2"""
)";

std::string withLineEnds(std::string_view text, std::string_view end) {
    std::string changed;
    for (const std::string_view line : linesOf(text))
        changed.append(line).append(end);
    return changed;
}

/// Every row and table of the game, as one pack. Shapes belong to the pack that holds their files.
std::string everythingIn(const game::Content& content) {
    std::string text;
    for (const Kind& kind : kinds()) {
        const std::string tables = tomlOf(content, {}, kind);
        for (const std::string_view line : linesOf(tables))
            if (!line.starts_with("shape = ")) text.append(line).append("\n");
    }
    return text;
}

} // namespace

TEST_CASE("line ends, a byte-order mark, blank lines and letter case change nothing") {
    const auto wanted = hashOf(test::withPack(samplePack).flight);
    const std::string shouted =
        "[HULLS.Dart]\nLIKE = 'COBLE'\nSeat.Top-Speed = 50.0\nRoles = ['Trader']";
    CHECK(hashOf(test::withPack(shouted).flight) == wanted);
    for (const std::string& variant :
         {withLineEnds(samplePack, "\r\n"), withLineEnds(samplePack, "\r"),
          "\xEF\xBB\xBF\n\n" + samplePack + "\n \t\n"}) {
        CHECK(hashOf(test::withPack(variant).flight) == wanted);
        CHECK(test::withPack(variant).career.missions.rows.back().brief == "1\n2");
    }
}

TEST_CASE("all the content, shown as a pack, reads back to the same bits") {
    const game::Content& again = test::withPack(everythingIn(test::classic()));
    for (const Kind& kind : kinds())
        CHECK_MESSAGE(tomlOf(again, {}, kind) == tomlOf(test::classic(), {}, kind), kind.name);
    CHECK(hashOf(again.flight) == hashOf(test::classic().flight));
    CHECK(hashOf(again.surface) == hashOf(test::classic().surface));
}

TEST_CASE("a damaged pack is sound, or has faults that each name a line") {
    constexpr std::string_view marks = "[]{}=.,\"'\n#-9 \xFF";
    Random random{12};
    for (int round = 0; round < 60; ++round) {
        std::string text = samplePack;
        for (int slips = 1 + random.below(3); slips > 0; --slips)
            text[random.below(static_cast<int>(text.size()))] =
                marks[random.below(static_cast<int>(marks.size()))];
        const std::string faults = test::faultsOf(text);
        for (const std::string_view fault : linesOf(faults))
            CHECK_MESSAGE(fault.starts_with("line "), text);
    }
}

TEST_CASE("an empty row of any kind is refused or accepted, never a crash") {
    std::string text;
    for (const Kind& kind : kinds())
        if (kind.hasRows) text += "[" + kind.name + ".empty]\n";
    const std::string faults = test::faultsOf(text);
    for (const char* kind : {"hulls", "weapons", "goods", "charts", "missions"})
        CHECK(test::has(faults, std::string{kind} + ".empty: needs a value for \"title\""));
}

} // namespace twinwake::packs
