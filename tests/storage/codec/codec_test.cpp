#include "json/json_codec.hpp"
#include "support/content.hpp"
#include "support/recordings.hpp"
#include "support/refusal.hpp"
#include "twinwake/storage/coder.hpp"

#include <doctest/doctest.h>

namespace twinwake::storage {
namespace {

struct Inlined {
    std::int8_t small{};

    static constexpr void fields(auto& field) { field("small", &Inlined::small, {-5, 5}); }
};

/// One field of every shape.
struct Sample {
    bool flag{};
    std::uint64_t bits{};
    std::int64_t wide{};
    std::string text;
    flight::View view{};
    flight::Roles roles;
    flight::Buttons buttons;
    Vector place;
    std::optional<Ref<flight::Hull>> hull;
    std::vector<std::optional<int>> list;
    FixedList<Ref<flight::Weapon>, 3> weapons;
    std::array<Ticks, 2> pair{};
    Table<flight::Shield, int> table;
    galaxy::Cargo cargo;
    game::CareerCommand command;
    Inlined inlined;

    static constexpr void fields(auto& field) {
        field("flag", &Sample::flag);
        field("bits", &Sample::bits);
        field("wide", &Sample::wide);
        field("text", &Sample::text, {0, 8});
        field("view", &Sample::view);
        field("roles", &Sample::roles);
        field("buttons", &Sample::buttons);
        field("place", &Sample::place, {-99, 99});
        field("hull", &Sample::hull);
        field("list", &Sample::list);
        field("weapons", &Sample::weapons);
        field("pair", &Sample::pair);
        field("table", &Sample::table);
        field("cargo", &Sample::cargo, {0, 9});
        field("command", &Sample::command);
        field("", &Sample::inlined);
    }
};

template <class Row>
Ref<Row> anyRow(Random& random) {
    const auto count = static_cast<int>(game::rowsOf<Row>(test::standard()).size());
    return {static_cast<std::uint16_t>(random.below(count))};
}

Sample sampleFrom(Random& random) {
    Sample sample{.flag = random.chance({1, 2}),
                  .bits = random.next(),
                  .wide = static_cast<std::int64_t>(random.next()),
                  .text = std::string(random.below(9), '"'),
                  .view = random.pick(every<flight::View>),
                  .roles = {random.pick(every<flight::Role>)},
                  .buttons = {flight::Button::Fire},
                  .place = {.y = {random.between(-99, 99)}},
                  .pair = {Ticks{INT32_MIN}, Ticks{random.below(INT32_MAX)}},
                  .table = {{random.below(9), -1}},
                  .inlined = {static_cast<std::int8_t>(random.between(-5, 5))}};
    if (sample.flag) sample.hull = anyRow<flight::Hull>(random);
    for (int left = random.below(4); left > 0; --left) {
        sample.list.push_back(left == 2 ? std::nullopt : std::optional{left});
        sample.weapons.add(anyRow<flight::Weapon>(random));
        sample.cargo[anyRow<galaxy::Goods>(random)] = left;
    }
    const std::array<game::CareerCommand, 3> commands{game::Launch{}, game::Join{2},
                                                      game::Buy{anyRow<galaxy::Goods>(random), 3}};
    sample.command = random.pick(commands);
    return sample;
}

template <class Value>
std::string bytesOf(Value value, const game::Content& content = test::standard()) {
    Coder file{content};
    file.value(value);
    return file.written();
}

template <class Value>
Value fromBytes(const std::string& bytes, const game::Content& content = test::standard()) {
    Value value{};
    Coder file{bytes, content};
    file.value(value);
    REQUIRE(file.bytesLeft() == 0);
    return value;
}

std::string jsonOf(const auto& value, const game::Content& content = test::standard()) {
    return JsonWriter{&content}.write(value).dump();
}

template <class Value>
Value fromJson(const std::string& text, const game::Content& content = test::standard()) {
    Value value{};
    JsonReader{&content}.read({parseJson(text, "a.json"), "a.json"}, value);
    return value;
}

TEST_CASE("values of every shape come back from both codecs unchanged") {
    Random random{5};
    for (int round = 0; round < 100; ++round) {
        const Sample sample = sampleFrom(random);
        INFO(jsonOf(sample));
        CHECK(hashOf(fromBytes<Sample>(bytesOf(sample))) == hashOf(sample));
        CHECK(hashOf(fromJson<Sample>(jsonOf(sample))) == hashOf(sample));
    }
}

TEST_CASE("a game of any mode is within its fields' limits, and comes back from both codecs") {
    for (const game::Game& game : test::gamesInPlay()) {
        INFO(game::modeNames[game.index()]);
        const auto throughBoth = []<class State>(const State& state) {
            return hashOf(fromJson<State>(jsonOf(fromBytes<State>(bytesOf(state)))));
        };
        CHECK(std::visit(throughBoth, game) == gameHash(game));
    }
}

TEST_CASE("a row is found again when it has moved, and named when it has gone") {
    using HullRef = Ref<flight::Hull>;
    const std::string dart = "[hulls.dart]\nlike = \"coble\"\n";
    const game::Content& before = test::withPack(dart);
    const game::Content& after = test::withPack("[hulls.ark]\nlike = \"hoy\"\n" + dart);
    const auto was = test::ref<flight::Hull>("dart", before);
    const auto now = test::ref<flight::Hull>("dart", after);
    REQUIRE(was != now);
    CHECK(fromBytes<HullRef>(bytesOf(was, before), after) == now);
    CHECK(fromJson<HullRef>(jsonOf(was, before), after) == now);

    CHECK_THROWS_WITH_AS(fromJson<std::vector<HullRef>>(jsonOf(std::vector{was}, before)),
                         "a.json: [0]: none of its packs has \"dart\"", MissingContent);
    const std::string bytes = bytesOf(was, before);
    Coder file{bytes, test::standard()};
    HullRef read;
    file.value(read);
    CHECK(file.missingRow() == "dart");
}

TEST_CASE("a field that was added since some bytes were written keeps its default") {
    const auto sample = fromBytes<Sample>(bytesOf(Inlined{4}));
    CHECK(hashOf(sample) == hashOf(Sample{.inlined = {4}}));
    CHECK_THROWS_AS(fromBytes<Inlined>(bytesOf(sample)), BadBytes);
}

TEST_CASE("JSON that breaks a limit or a shape is refused with its place") {
    const std::vector<std::array<std::string, 3>> cases{
        {"small", "6", "small: 6 is not a whole number from -5 to 5"},
        {"bits", "-1", "bits: -1 is not a whole number from 0 to 18446744073709551615"},
        {"wide", "9223372036854775808", "wide: 9223372036854775808 is not a whole number"},
        {"text", R"("123456789")", "text: longer than the limit of 8 bytes"},
        {"view", R"("up")", R"(view: "up" is not one of front, rear, left, right)"},
        {"place", R"({"x": 0, "y": 100, "z": 0})", "place.y: 100 is not a whole number from -99"},
        {"weapons", R"(["bolt", "bolt", "bolt", "bolt"])", "weapons: must list 0 to 3"},
        {"pair", "[1]", "pair: must list 2"},
        {"list", "[null, true]", "list[1]: true is not a whole number"},
        {"table", R"({"front": 1})", "table.aft: missing"},
        {"cargo", R"({"kelp": 10})", "cargo.kelp: 10 is not a whole number from 0 to 9"},
        {"command", R"({"mutiny": {}})", "command: should have just one of the keys buy, "}};
    for (const auto& [key, value, message] : cases) {
        auto document = nlohmann::json::parse(jsonOf(Sample{}));
        document[key] = nlohmann::json::parse(value);
        const std::string refusal =
            test::refusalFrom([&] { return fromJson<Sample>(document.dump()); });
        CHECK(refusal.substr(0, message.size() + 8) == "a.json: " + message);
    }
}

TEST_CASE("damaged bytes are refused, or give a value within every limit") {
    Random random{6};
    const std::string whole = bytesOf(sampleFrom(random));
    int refused = 0;
    for (std::size_t at = 0; at < whole.size(); ++at) {
        std::string damaged = whole;
        damaged[at] = static_cast<char>(random.below(256));
        try {
            Sample sample;
            Coder{damaged, test::standard()}.value(sample);
            CHECK(hashOf(fromBytes<Sample>(bytesOf(sample))) == hashOf(sample));
        } catch (const BadBytes&) {
            ++refused;
        }
        CHECK_THROWS_AS(fromBytes<Sample>(whole.substr(0, at)), BadBytes);
    }
    CHECK(refused > 0);
}

} // namespace
} // namespace twinwake::storage
