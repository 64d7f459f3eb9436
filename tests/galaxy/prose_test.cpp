#include "support/content.hpp"

#include <doctest/doctest.h>

#include <set>

namespace twinwake::galaxy {
namespace {

std::string causesIn(const Rows<Prose>& prose) {
    RowFaults faults;
    findFaults(prose, faults);
    std::string text;
    for (const RowFault& fault : faults)
        text += fault.key + ": " + fault.cause + '\n';
    return text;
}

/// Each row is `times` of the next, and the last is a full stop.
Rows<Prose> ladder(int rungs, int times) {
    Rows<Prose> prose;
    for (int rung = 0; rung < rungs; ++rung) {
        std::string choice;
        for (int i = 0; i < times; ++i)
            choice += "{r" + std::to_string(rung + 1) + '}';
        prose.rows.push_back({'r' + std::to_string(rung), {choice}});
    }
    prose.rows.push_back({'r' + std::to_string(rungs), {"."}});
    return prose;
}

} // namespace

TEST_CASE("placeholders take the caller's words first, then rows, and may ask for a capital") {
    const Rows<Prose> prose{{{"fish", {"{size} eel"}}, {"size", {"long"}}, {"who", {"nobody"}}}};
    const std::array words{Word{"who", "{size} Ann"}, Word{"how", "{size}", true}};
    CHECK(expanded(prose, "{Fish} for {who}, {how} {gone}", 1, words) ==
          "Long eel for {size} Ann, long {gone}");
    CHECK(expanded(prose, "{} and {fish", 1) == "{} and {fish");
}

TEST_CASE("a seed decides each choice, and rows with the same bit agree") {
    const Rows<Prose> prose{
        {{"any", {"a", "b", "c"}}, {"one", {"he", "she"}, 3}, {"own", {"his", "her"}, 3}}};
    std::set<std::string> drawn;
    for (std::uint64_t seed = 0; seed < 32; ++seed) {
        drawn.insert(expanded(prose, "{any}", seed));
        CHECK(expanded(prose, "{one} {own}", seed) == (seed % 16 < 8 ? "he his" : "she her"));
    }
    CHECK(drawn == std::set<std::string>{"a", "b", "c"});
}

TEST_CASE("circles, runaway rows and loose braces are faults") {
    CHECK(causesIn(ladder(10, 1)).empty());
    CHECK(causesIn({{{"hen", {"{egg}"}}, {"egg", {"new", "{hen}"}}}}) ==
          "prose.hen.choices: it leads back to itself: hen, egg, hen\n");
    CHECK(causesIn(ladder(12, 10)).find("more than 8000 letters") != std::string::npos);
    CHECK(causesIn(ladder(500, 1)).find("16 rows deep") != std::string::npos);
    CHECK(causesIn(ladder(60, 4)).find("16 rows deep") != std::string::npos);
    CHECK(causesIn({{{"bare", {}}}}) == "prose.bare.choices: it needs at least one choice\n");
    for (const char* text : {"{a", "a}", "{{a}}"})
        CHECK(causesIn({{{"row", {text}}}}).find("no partner") != std::string::npos);
}

TEST_CASE("a placeholder that names nothing is found, however deep") {
    const Rows<Prose> prose{{{"news", {"{pay}", "{more}"}}, {"more", {"{port}"}}}};
    RowFaults faults;
    findFaultsIn(prose, "{news}", names("pay", "port"), "here", faults);
    CHECK(faults.empty());
    findFaultsIn(prose, "{news}", names("pay"), "here", faults);
    REQUIRE(faults.size() == 1);
    CHECK(faults[0].cause == "{port}, in prose.more, is not a row of prose, nor one of these: pay");
}

TEST_CASE("even prose that was never checked comes to an end") {
    CHECK(expanded(ladder(30, 10), "{r0}", 1).size() <= 8 * longestProse);
    CHECK(expanded({}, "{echo}", 1, std::array{Word{"echo", "o{echo}", true}}).size() < 100);
}

TEST_CASE("descriptions are short, whole, and seldom the same even with the name taken out") {
    const game::Content& content = test::standard();
    std::set<std::string> seen;
    for (const System& system : content.chart.systems) {
        std::string text = descriptionOf(content.galaxy, content.chart, system.id);
        const std::string folk = inhabitantsOf(content.galaxy, content.chart, system.id);
        CAPTURE(text);
        CHECK(text.size() <= 200);
        CHECK(folk.size() <= 36);
        CHECK((text + folk).find_first_of("{}") == std::string::npos);
        const std::size_t name = text.find(system.name);
        REQUIRE(name != std::string::npos);
        seen.insert(text.erase(name, system.name.size()));
    }
    CHECK(seen.size() > 1200);
}

} // namespace twinwake::galaxy
