#include "pictures.hpp"
#include "space/studio.hpp"
#include "twinwake/game/duel.hpp"

#include <doctest/doctest.h>

namespace twinwake::render {
namespace {

/// The most flashes in any `window` samples. One is a rise by `swing` or more after such a fall.
std::ptrdiff_t mostFlashes(std::span<const float> levels, std::size_t window, float swing) {
    std::vector<std::size_t> rises;
    bool high = false;
    float extreme = levels[0];
    for (std::size_t i = 0; i < levels.size(); ++i) {
        extreme = high ? std::max(extreme, levels[i]) : std::min(extreme, levels[i]);
        if (std::abs(levels[i] - extreme) < swing) continue;
        high = !high;
        extreme = levels[i];
        if (high) rises.push_back(i);
    }
    std::ptrdiff_t most = 0;
    for (auto first = rises.begin(); first != rises.end(); ++first)
        most = std::max(most, std::lower_bound(first, rises.end(), *first + window) - first);
    return most;
}

/// All the light in a picture, as so many white pixels.
float lightIn(const DrawList& picture) {
    float sum = 0;
    for (const Shape& shape : picture.shapes) {
        float area = shape.size * shape.size * (shape.kind == Shape::Kind::Halo ? 0.4F : pi);
        if (shape.kind == Shape::Kind::Line) area = glm::distance(shape.a, shape.b) * shape.size;
        if (shape.kind == Shape::Kind::Triangle)
            area = std::abs(test::crossOf(shape.b - shape.a, shape.c - shape.a)) / 2;
        sum += area * static_cast<float>(test::lightness(shape.colour) * shape.colour.alpha);
    }
    return sum / (3 * 255 * 255);
}

/// A five-hundredth of the window, going from black to white. Less is the twinkle of sparks.
constexpr float leastFlash = 1280 * 720 / 500.F;
constexpr std::size_t framesASecond = 30;

/// The light in each of two seats' views, for two seconds.
std::array<std::vector<float>, 2> film(test::Studio& studio) {
    std::array<std::vector<float>, 2> levels;
    for (std::size_t frame = 0; frame < 2 * framesASecond; ++frame) {
        studio.watch(seconds(1) / std::int64_t{framesASecond});
        for (flight::SeatIndex seat = 0; seat < 2; ++seat)
            levels[seat].push_back(lightIn(studio.cockpitOf(seat)));
    }
    return levels;
}

} // namespace

TEST_CASE("however often it is started, a fade rises at most three times in any second") {
    Random random = Random::stream(16);
    std::ptrdiff_t most = 0;
    for (int trial = 0; trial < 100; ++trial) {
        const int oneIn = random.between(1, 50);
        Fade fade;
        std::vector<float> levels{0};
        for (int tick = 0; tick < 480; ++tick) {
            fade.step();
            if (random.below(oneIn) == 0) fade.start(Ticks{random.between(1, 90)});
            levels.push_back(fade.strength());
        }
        most = std::max(most, mostFlashes(levels, ticksPerSecond, 0.001F));
    }
    CHECK(most == 3);
}

TEST_CASE("no weapon makes either pilot's view flash more than three times a second") {
    const flight::Rules& rules = test::standard().flight;
    std::ptrdiff_t most = 0;
    for (const Ref<flight::Weapon> weapon : game::offeredInDuels(rules.weapons)) {
        CAPTURE(rules.weapons[weapon].id);
        test::Studio studio{test::standard()};
        studio.scene.options = {.flashingBars = true};
        studio.seat({}, forward, studio.armedWith(rules.weapons[weapon].id));
        studio.seat(vectorOf(0, 0, 700), -forward);
        studio.controls[0].buttons = {flight::Button::Fire};
        for (const std::vector<float>& levels : film(studio)) {
            const std::ptrdiff_t flashes = mostFlashes(levels, framesASecond, leastFlash);
            CHECK(flashes <= 3);
            most = std::max(most, flashes);
        }
    }
    CHECK(most > 0);
}

TEST_CASE("wrecks that come thick and fast do not each have a fireball, and none has if asked") {
    test::Studio studio;
    studio.seat();
    const flight::Ship& cask = studio.ship("cask", vectorOf(0, 0, 900));
    studio.watch();
    const flight::Event kill{.kind = flight::EventKind::Destroyed, .subject = partyOf(cask)};
    std::vector<float> fresh{0};
    for (int tick = 0; tick < 240; ++tick) {
        studio.effects.observe(studio.world, {&kill, tick % 20 == 0 ? 1U : 0U}, studio.rules,
                               studio.scene.meshes);
        fresh.push_back(static_cast<float>(
            std::ranges::count_if(studio.effects.particles().all(), [](const Particle& particle) {
                return particle.kind->flashes && particle.age == 0;
            })));
    }
    CHECK(mostFlashes(fresh, ticksPerSecond, 1) == 2); // Every third of the six.
    const auto glows = [&] { return test::countShapes(studio.spaceFrom(0), Shape::Kind::Halo); };
    const std::ptrdiff_t all = glows();
    studio.scene.options.reduceFlashes = true;
    CHECK(glows() < all);
}

} // namespace twinwake::render
