#include "assembly.hpp"
#include "form_of.hpp"
#include "toml_writer.hpp"
#include "twinwake/math/hash.hpp"
#include "workbench.hpp"

#include <doctest/doctest.h>

namespace twinwake::packs {
namespace {

enum class Rig : std::uint8_t { Lug, Gaff, Sprit };
constexpr auto namesOf(Rig) {
    return names("lug", "gaff", "sprit");
}

using Fathoms = Quantity<struct FathomsTag, std::int32_t, 8>;

struct Sail {
    int area{};
    int reefs = 2;

    static constexpr void fields(auto& field) {
        field("area", &Sail::area, Limits{1, 99}.required());
        field("reefs", &Sail::reefs, {0, 4});
    }
};

/// One member of each type that a pack can give.
struct Boat {
    static constexpr std::size_t mostRows = 4;

    std::string id;
    std::string title;
    bool decked{};
    Fathoms draught;
    int pence{};
    Rig rig{};
    Flags<Rig> spares;
    std::optional<Ref<Boat>> tender;
    Sail main;
    std::optional<Sail> mizzen;
    FixedList<Sail, 2> jibs;
    std::vector<std::string> crew;
    std::array<std::uint8_t, 2> oars{};
    Triple<Fathoms> berth;
    Table<Rig, int> knots;
    PerRow<Boat, int, mostRows> wins;

    static constexpr void fields(auto& field) {
        field("id", &Boat::id);
        field("title", &Boat::title, Limits{1, 8}.required());
        field("decked", &Boat::decked);
        field("draught", &Boat::draught, between(Fathoms::of(1, 10), Fathoms::of(3)));
        field("shillings", &Boat::pence, Limits{0, 240}.per(12));
        field("rig", &Boat::rig);
        field("spares", &Boat::spares);
        field("tender", &Boat::tender);
        field("", &Boat::main);
        field("mizzen", &Boat::mizzen);
        field("jibs", &Boat::jibs);
        field("crew", &Boat::crew);
        field("oars", &Boat::oars);
        field("berth", &Boat::berth);
        field("knots", &Boat::knots, {0, 20});
        field("wins", &Boat::wins);
    }
};

struct Regatta {
    Rows<Boat> boats;
    Sail limit;

    static constexpr void fields(auto& field) {
        field("boats", &Regatta::boats);
        field("limit", &Regatta::limit);
    }
};

struct ReadRegatta : Regatta {
    std::string faults;
};

/// Each text is a pack, whose first line is line 1.
ReadRegatta regattaOf(const std::vector<std::string>& texts, const std::string& changes = {}) {
    std::deque<Pack> packs;
    ReadRegatta read;
    const Faults faults = FaultLog::gathered([&](FaultLog& log) {
        Assembly assembly{formOf<Regatta>(), log};
        for (const std::string& text : texts)
            assembly.addPack(packs.emplace_back(packOf({{"a.toml", text}}, {})));
        assembly.addChanges({TomlValue::parse(changes, "changes")}, {});
        assembly.fill(static_cast<Regatta*>(&read));
    });
    for (const Fault& fault : faults)
        read.faults.append(fault.reason()).append("\n");
    return read;
}

std::string boatFault(const std::string& line) {
    return regattaOf({"[boats.a]\ntitle = 'A'\narea = 1\n" + line}).faults;
}

const std::string twoBoats = R"([boats.wren]
title = "Wren \"2\""
decked = true
draught = 1.5
shillings = 2.5
rig = "sprit"
spares = ["lug", "sprit"]
tender = "pram"
area = 30
mizzen = { area = 9 }
jibs = [{ area = 4, reefs = 0 }]
crew = ["Ann", "Bo"]
oars = [2, 255]
berth = [1, -2, 0.25]
knots = { gaff = 7, lug = 5 }
wins = { pram = 3 }

[boats.pram]
title = "Pram"
area = 5
draught = 0.1
)";

} // namespace

TEST_CASE("each type of member is read from its TOML") {
    const ReadRegatta read = regattaOf({twoBoats});
    REQUIRE(read.faults == "");
    REQUIRE(read.boats.size() == 2);
    const Boat& wren = read.boats.rows[0];
    CHECK(wren.id == "wren");
    CHECK(wren.title == "Wren \"2\"");
    CHECK(wren.decked);
    CHECK(wren.draught.raw == 384);
    CHECK(wren.pence == 30);
    CHECK(wren.rig == Rig::Sprit);
    CHECK(wren.spares == Flags{Rig::Lug, Rig::Sprit});
    CHECK(wren.tender == Ref<Boat>{1});
    CHECK(wren.main.area == 30);
    CHECK(wren.mizzen.value().reefs == 2);
    CHECK(wren.jibs[0].reefs == 0);
    CHECK(wren.crew == std::vector<std::string>{"Ann", "Bo"});
    CHECK(wren.oars[1] == 255);
    CHECK(wren.berth == Triple<Fathoms>{{256}, {-512}, {64}});
    CHECK(wren.knots.values == std::array{5, 7, 0});
    CHECK(wren.wins.values == std::array{0, 3, 0, 0});
}

TEST_CASE("a written row reads back the same") {
    ReadRegatta read = regattaOf({twoBoats});
    const TomlWriter writer{formOf<Regatta>(), static_cast<Regatta*>(&read)};
    std::string text;
    for (Boat& boat : read.boats.rows)
        text += writer.table("boats." + boat.id, formOf<Boat>(), &boat);
    const ReadRegatta again = regattaOf({text});
    CHECK(again.faults == "");
    CHECK(hashOf(again.boats) == hashOf(read.boats));
}

TEST_CASE("like copies a row; tables then merge and lists are replaced") {
    const ReadRegatta read = regattaOf({twoBoats, R"([boats.robin]
like = "wren"
mizzen.reefs = 1
knots.lug = 6
crew = ["Cy"]
tender = false)"});
    REQUIRE(read.faults == "");
    const Boat& robin = read.boats.rows.at(2);
    CHECK(robin.id == "robin");
    CHECK(robin.mizzen.value().area == 9);
    CHECK(robin.mizzen.value().reefs == 1);
    CHECK(robin.knots.values == std::array{6, 7, 0});
    CHECK(robin.crew == std::vector<std::string>{"Cy"});
    CHECK_FALSE(robin.tender);
    CHECK(read.boats.rows[0].mizzen.value().reefs == 2);
}

TEST_CASE("a later pack changes a row in its place, or starts it again as a copy") {
    const ReadRegatta changed = regattaOf({twoBoats, "[boats.WREN]\narea = 31"});
    CHECK(changed.boats.size() == 2);
    CHECK(changed.boats.rows[0].main.area == 31);
    CHECK(changed.boats.rows[0].decked);

    const ReadRegatta copied = regattaOf({twoBoats, "[boats.wren]\nlike = 'pram'"});
    CHECK(copied.boats.rows[0].title == "Pram");
    CHECK_FALSE(copied.boats.rows[0].decked);
}

TEST_CASE("a change to all reaches every row, and a copy follows its original's own change") {
    const ReadRegatta read =
        regattaOf({twoBoats, "[boats]\ntwin.like = 'wren'\nodd = { like = 'wren', area = 77 }"},
                  "[boats.wren]\narea = 40\n[boats.all]\narea = 10");
    REQUIRE(read.faults == "");
    std::vector<int> areas;
    for (const Boat& boat : read.boats)
        areas.push_back(boat.main.area);
    CHECK(areas == std::vector{40, 10, 40, 10});
}

TEST_CASE("a wrong value is refused with what would do") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"decked = 1", "decked: must be true or false"},
        {"draught = 3.1", "draught: must be a number from 0.1 to 3"},
        {"draught = nan", "draught: must be a number from 0.1 to 3"},
        {"draught = '1'", "draught: must be a number from 0.1 to 3"},
        {"shillings = -0.01", "shillings: must be a number from 0 to 20"},
        {"reefs = 1.5", "reefs: must be a whole number from 0 to 4"},
        {"oars = [1, 256]", "oars: must be a whole number from 0 to 255"},
        {"oars = [1]", "oars: must be a list of 2, and has 1"},
        {"jibs = [{}, {}, {}]", "jibs: must be a list of at most 2, and has 3"},
        {"jibs = [{}]", "jibs: needs a value for \"area\""},
        {"mizzen = { reefs = 1 }", "mizzen: needs a value for \"area\""},
        {"mizzen = 3", "mizzen: must be a table"},
        {"rig = 'gaf'", R"(rig: "gaf" is not one of lug, gaff, sprit; did you mean "gaff"?)"},
        {"tender = 'b'", R"(tender: no row of boats is called "b"; did you mean "a"?)"},
        {"draugth = 1", "draugth: unknown key; did you mean \"draught\"?"},
        {"liek = 'a'", "liek: unknown key; did you mean \"like\"?"},
        {"id = 'b'", "id: is not a key: a row's id is the name of its table"},
        {"AREA = 2", "AREA: is already set, at line 3 of a.toml"},
        {"like = 'a'", "like: goes round in a circle: a, a"},
    };
    for (const auto& [line, fault] : cases)
        CHECK(boatFault(line) == "line 4: boats.a." + fault + "\n");
}

TEST_CASE("a row needs its required keys, and an id that is fit for one") {
    CHECK(regattaOf({"\n[boats.a]\narea = 1"}).faults ==
          "line 2: boats.a: needs a value for \"title\"\n");
    CHECK(test::has(regattaOf({"[boats.'../a']"}).faults, "an id must be 1 to 40 letters"));
    CHECK(test::has(regattaOf({"[boats.all]"}).faults, "only a rule set"));
    CHECK(test::has(regattaOf({"[[boats]]"}).faults, "boats: must be a table"));
    CHECK(regattaOf({twoBoats}, "[boats.new]").faults ==
          "line 1: boats.new: no row of boats is called \"new\"\n");
}

TEST_CASE("rows beyond a kind's limit are one fault") {
    CHECK(regattaOf({twoBoats, test::numbered(9, "boats.b#.like = 'pram'\n")}).faults ==
          "line 3: boats.b3: is over the limit of 4 rows of boats, with all the packs counted\n");
}

} // namespace twinwake::packs
