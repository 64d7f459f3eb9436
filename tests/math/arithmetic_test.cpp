#include "twinwake/base/names.hpp"
#include "twinwake/math/random.hpp"
#include "twinwake/math/trig.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <numbers>

namespace twinwake {
namespace {

/// Spread evenly over orders of magnitude, up to 2^bits raw.
Length anyLength(Random& random, int bits) {
    const auto size = static_cast<std::int64_t>(random.next() >> (64 - random.between(1, bits)));
    return {size * random.sign()};
}

enum class Fruit : std::uint8_t { Apple, BloodOrange };
constexpr auto namesOf(Fruit) {
    return names("apple", "blood_orange");
}

} // namespace

TEST_CASE("scaling a length agrees with floating point, even where the product passes 64 bits") {
    Random random{1};
    for (int i = 0; i < 5000; ++i) {
        const Length size = anyLength(random, 60);
        const Ratio by = random.between(-unity / 2, unity / 2) * 2;
        const double expected = static_cast<double>(size.raw) * as<double>(by);
        CHECK(std::abs(static_cast<double>((size * by).raw) - expected) <=
              0.5 + std::abs(expected) * 1e-15);
    }
}

TEST_CASE("lengths and directions are right at every scale") {
    Random random{2};
    for (int i = 0; i < 5000; ++i) {
        const Vector v{anyLength(random, 56), anyLength(random, 56), anyLength(random, 56)};
        const double size = std::hypot(as<double>(v.x), as<double>(v.y), as<double>(v.z));
        CHECK(std::abs(as<double>(length(v)) - size) <= size * 4e-9 + 1.0 / 65536);
        if (size == 0) continue;
        CHECK(std::abs(as<double>(directionOf(v).y) - as<double>(v.y) / size) < 1e-8);
        CHECK(within(v, length(v) * 101 / 100 + Length{2}));
        CHECK_FALSE(within(v, length(v) * 99 / 100));
    }
    CHECK(directionOf({}) == forward);
}

TEST_CASE("trigonometry is good to 1e-7") {
    Random random{3};
    for (int i = 0; i < 5000; ++i) {
        const Angle angle = random.between(-fullTurn * 3, fullTurn * 3);
        CHECK(std::abs(as<double>(sine(angle)) - std::sin(as<double>(angle))) < 1e-7);
        CHECK(std::abs(as<double>(cosine(angle)) - std::cos(as<double>(angle))) < 1e-7);

        const Length x = anyLength(random, 50);
        const Length y = anyLength(random, 50);
        CHECK(std::abs(as<double>(arcTangent(y, x)) - std::atan2(as<double>(y), as<double>(x))) <
              1e-7);

        const Ratio value = random.fraction() * random.sign();
        CHECK(std::abs(as<double>(arcCosine(value)) - std::acos(as<double>(value))) < 1e-7);
    }
    CHECK(as<double>(halfTurn) == doctest::Approx(std::numbers::pi).epsilon(1e-9));
}

TEST_CASE("a square root is the largest whose square fits") {
    Random random{4};
    for (int i = 0; i < 5000; ++i) {
        const std::uint64_t value = random.next() >> random.between(1, 63);
        const std::uint64_t root = squareRoot(value);
        CHECK(root * root <= value);
        CHECK((root + 1) * (root + 1) > value);
    }
    CHECK(squareRoot(UINT64_MAX) == UINT32_MAX);
}

TEST_CASE("random draws keep to their odds and favour no direction") {
    Random random = Random::stream(5);
    constexpr int draws = 20'000;
    int hits = 0;
    int polar = 0;
    for (int i = 0; i < draws; ++i) {
        hits += random.chance({64}) ? 1 : 0;
        polar += random.direction().y > Ratio::of(1, 2) ? 1 : 0; // A quarter of a sphere's area.
    }
    // Four standard deviations are 245.
    CHECK(std::abs(hits - draws / 4) < 245);
    CHECK(std::abs(polar - draws / 4) < 245);
    CHECK(Random::stream(5, 1).next() != Random::stream(5, 2).next());
}

TEST_CASE("names match however they are typed") {
    CHECK(named<Fruit>("Blood Orange") == Fruit::BloodOrange);
    CHECK(named<Fruit>("BLOOD-ORANGE") == Fruit::BloodOrange);
    CHECK_FALSE(named<Fruit>("apples"));
    CHECK(choicesOf<Fruit>() == "apple, blood_orange");
}

} // namespace twinwake
