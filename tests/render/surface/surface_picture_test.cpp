#include "heap/allocations.hpp"
#include "pictures.hpp"
#include "surface/vantage.hpp"
#include "twinwake/game/surface_pilots.hpp"
#include "twinwake/render/surface.hpp"

#include <doctest/doctest.h>

#include <set>

namespace twinwake::render {
namespace {

struct SurfaceStudio {
    game::UnmannedSurfaceGame flown;
    const surface::World& world = flown.game().world;
    SurfaceShow show{world};
    DrawList list;

    explicit SurfaceStudio(const game::SurfaceSetup& setup) : flown{setup} {}

    void run(Ticks time) {
        for (; time > Ticks{}; time -= oneTick) {
            flown.tick();
            show.observe(world, flown.events());
        }
    }
    [[nodiscard]] Canvas canvas() { return {list, {1280, 720}}; }
};

/// Whether the near half of a tile is in view, with its upper side towards the eye.
bool showsItsTop(const Vantage& view, int x, int z) {
    const auto corner = [&](int right, int ahead) {
        const glm::vec3 spot{(x + right) * double{tileSide} - view.origin().x, 0,
                             (z + ahead) * double{tileSide} - view.origin().z};
        return view.place(view.dropped(spot));
    };
    const std::array corners{corner(0, 0), corner(1, 0), corner(1, 1)};
    const glm::vec3 top = glm::cross(corners[2] - corners[0], corners[1] - corners[0]);
    return std::ranges::all_of(corners, [&](const auto& at) { return view.projector.sees(at); }) &&
           glm::dot(glm::normalize(top), glm::normalize(corners[0])) < -0.01F;
}

} // namespace

TEST_CASE("a surface view shows at least 48 by 40 tiles, alone or in either split") {
    SurfaceStudio studio{{.mode = game::SurfaceMode::Duel}};
    for (int sample = 0; sample < 4; ++sample) {
        for (const Rect view : {Rect{0, 0, 1280, 720}, {0, 0, 1280, 360}, {0, 0, 640, 720}}) {
            const GroundDrawn drawn =
                drawLandscape(studio.canvas(), view, {studio.world, studio.show}, 0);
            CAPTURE(view.width);
            CHECK(drawn.columns >= 48);
            CHECK(drawn.rows >= 40);
        }
        studio.run(seconds(5));
    }
}

TEST_CASE("a surface view stays inside its viewport, and a steady frame allocates nothing") {
    SurfaceStudio studio{{.mode = game::SurfaceMode::Duel, .system = galaxy::lave}};
    constexpr Rect lower{0, 360, 1280, 360};
    for (int sample = 0; sample < 12; ++sample) {
        studio.run(seconds(2));
        const auto draw = [&] {
            drawSurfaceSeat(studio.canvas(), lower, {studio.world, studio.show, 0.5F}, 1,
                            {"Player 2", "4:59", "Lave"});
        };
        draw();
        CHECK(test::countSpills(studio.list, lower) == 0);
        const auto before = test::allocationsSoFar();
        draw();
        CHECK(test::allocationsSoFar() == before);
    }
}

TEST_CASE("no sky shows through a hillside, even one that is seen from the side") {
    surface::World world{.planet = surface::landerPlanet(1)};
    surface::Craft& craft = addCraft(world, surface::Handling::Classic);
    DrawList list;
    const Canvas canvas{list, {1280, 720}};
    int shown = 0;
    int missing = 0;
    for (int tile = 20; tile < 240; tile += 25) {
        craft.position = {surface::tiles(tile), {}, surface::tiles(tile)};
        craft.position.y = heightAt(world.planet, craft.position) + surface::tiles(1);
        const SurfaceShow show{world};
        const SurfaceScene scene{world, show};
        const Vantage view{canvas, {0, 0, 1280, 360}, scene, 0};
        for (int z = tile; z < tile + 30; ++z) {
            for (int x = tile - 40; x < tile + 40; ++x) {
                if (!showsItsTop(view, x, z)) continue;
                list.shapes.clear();
                drawTiles(view, {z, x, x});
                ++(list.shapes.empty() ? missing : shown);
            }
        }
    }
    CHECK(shown > 4000);
    CHECK(missing == 0);
}

TEST_CASE("ground pales with nearness, and a craft's shadow falls straight down") {
    surface::World world{.planet = {.lift = surface::padHeight}};
    addCraft(world, surface::Handling::Classic).position = {surface::tiles(100), surface::tiles(5),
                                                            surface::tiles(100)};
    world.planet.wildlife.fill(surface::Scenery::Boulder);
    const SurfaceShow show{world};
    const SurfaceScene scene{world, show};
    DrawList list;
    const Canvas canvas{list, {1280, 720}};
    drawLandscape(canvas, canvas.bounds(), scene, 0);

    const Vantage view{canvas, canvas.bounds(), scene, 0};
    const auto lightAt = [&](float x, float z) {
        const glm::vec3 spot = view.dropped(glm::vec3{x, 0, z} * tileSide);
        return test::lightness(test::colourAt(list, view.projector.project(view.place(spot))));
    };
    const auto rowLight = [&](float z) {
        return lightAt(-3.5F, z) + lightAt(2.5F, z) + lightAt(4.5F, z);
    };
    CHECK(rowLight(-1.5F) > rowLight(14.5F));
    CHECK(rowLight(14.5F) > rowLight(28.5F));
    CHECK(lightAt(0.1F, -0.2F) * 6 < rowLight(-0.2F));
}

TEST_CASE("planets have colours of their own") {
    std::set<std::array<int, 4>> looks;
    for (const galaxy::System& system : galaxy::systemsOf(1)) {
        const Colouring paint = colouringOf(surface::planetOf(system));
        looks.insert({paint.land[1].red, paint.land[1].blue, paint.sky[1].red, paint.sky[1].green});
    }
    CHECK(looks.size() > 240);
}

TEST_CASE("a crash says why, and throws sparks that stay above the ground") {
    surface::World world{.planet = surface::landerPlanet(1)};
    surface::Craft& craft = addCraft(world, surface::Handling::Classic);
    craft.phase = surface::Phase::Flying;
    craft.position.y += surface::tiles(2);
    SurfaceShow show{world};
    while (world.tick < seconds(2)) {
        surface::Events events;
        step(world, {}, events);
        show.observe(world, events);
    }
    CHECK(std::string_view{show.of(0).message} == "Came down too fast");
    CHECK(show.particles().all().size() > 100);
    CHECK(std::ranges::all_of(show.particles().all(), [&](const Particle& particle) {
        return particle.position.y >= show.terrain().below(particle.position).height;
    }));
}

} // namespace twinwake::render
