#include "output/listing.hpp"

#include <doctest/doctest.h>

#include <sstream>

namespace twinwake::cli {
namespace {

std::string printed(Format format) {
    Listing listing{{"name", "price", "stock"}};
    listing.add({"Food", {36, "3.6 Cr"}, 16});
    listing.add({"=Gin, \"dry\"", {1204, "120.4 Cr"}, 0});
    std::ostringstream out;
    listing.print(out, format);
    return out.str();
}

} // namespace

TEST_CASE("a listing lines up words on the left and figures on the right") {
    CHECK(printed(Format::Text) == "name            price  stock\n"
                                   "Food           3.6 Cr     16\n"
                                   "=Gin, \"dry\"  120.4 Cr      0\n");
}

TEST_CASE("text stays text in CSV") {
    CHECK(printed(Format::Csv) == "name,price,stock\nFood,36,16\n\"'=Gin, \"\"dry\"\"\",1204,0\n");
}

TEST_CASE("a listing in JSON is an array of objects") {
    CHECK(printed(Format::Json) == R"([
{"name": "Food", "price": 36, "stock": 16},
{"name": "=Gin, \"dry\"", "price": 1204, "stock": 0}
]
)");
}

TEST_CASE("JSON nests, and keeps its keys in order") {
    const Json json = Json::object({{"z", std::array{1, 2}},
                                    {"none", std::optional<int>{}},
                                    {"in", std::vector{Json::object({{"ok", true}})}},
                                    {"half", 0.5}});
    CHECK(json.text() == R"({"z": [1, 2], "none": null, "in": [{"ok": true}], "half": 0.5})");
}

} // namespace twinwake::cli
