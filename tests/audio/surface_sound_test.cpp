#include "support/content.hpp"
#include "twinwake/audio/surface.hpp"

#include <doctest/doctest.h>

namespace twinwake::audio {

TEST_CASE("over a planet, a seat hears its own engines and what is near, on its own side") {
    const game::Content& content = test::standard();
    const surface::Rules& rules = content.surface;
    surface::World world = worldOver(planetOf(content.chart[content.chart.start], rules), rules);
    addCraft(world, rules, surface::Handling::Classic).push = rules.lander.thrust;
    addCraft(world, rules, surface::Handling::Classic).position.x += surface::tiles(100);
    const std::array events{
        surface::Event{surface::EventKind::Splashed, 0, world.craft[1].position}};

    SoundQueue queue;
    hear(queue, events, world, rules, std::array<flight::SeatIndex, 2>{0, 1});
    const std::vector<Sound> sounds = queue.take(0);
    REQUIRE(sounds.size() == 2);
    CHECK(sounds[0].cue == Cue::Thrust);
    CHECK(sounds[0].pan < 0);
    CHECK(sounds[1].cue == Cue::Splash);
    CHECK(sounds[1].pan > 0);
    CHECK(queue.takeDanger() == 0);

    world.craft[0].phase = surface::Phase::Flying;
    hear(queue, {}, world, rules, std::array<flight::SeatIndex, 1>{0});
    CHECK(queue.takeDanger() == doctest::Approx(0.2));
    world.rocks.add({.position = world.craft[0].position});
    hear(queue, {}, world, rules, std::array<flight::SeatIndex, 1>{0});
    CHECK(queue.takeDanger() == doctest::Approx(0.7));
}

} // namespace twinwake::audio
