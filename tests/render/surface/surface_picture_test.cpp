#include "heap/allocations.hpp"
#include "pictures.hpp"
#include "support/content.hpp"
#include "support/meshes.hpp"
#include "surface/ground.hpp"
#include "twinwake/game/runner.hpp"
#include "twinwake/render/surface.hpp"

#include <doctest/doctest.h>

#include <set>

namespace twinwake::render {
namespace {

const surface::Rules& landerRules() {
    return test::standard().surface;
}

surface::World emptySaltings() {
    const surface::Rules& rules = landerRules();
    return worldOver(planetOf(rules.landscapes[rules.planets.landscape], 1, rules), rules);
}

struct SurfaceStudio {
    game::Runner flown;
    const surface::World& world = flown.state<game::SurfaceGame>().world;
    SurfaceEffects effects{world, landerRules(), test::ourMeshes()};
    DrawList list;

    explicit SurfaceStudio(const game::SurfaceSetup& duel)
        : flown{test::shared(test::standard()), computerSurfaceGame(duel),
                game::Lineup{flight::PilotKind::Veteran, flight::PilotKind::Veteran}} {}

    void run(Ticks time) {
        for (; time > Ticks{}; time -= oneTick) {
            flown.step();
            effects.observe(world, flown.events().ground);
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
            const GroundDrawn drawn = drawLandscape(
                studio.canvas(), view, {studio.world, landerRules(), studio.effects}, 0);
            CAPTURE(view.width);
            CHECK(drawn.columns >= 48);
            CHECK(drawn.rows >= 40);
        }
        studio.run(seconds(5));
    }
}

TEST_CASE("a surface view stays inside its viewport, and a steady frame allocates nothing") {
    game::SurfaceMode mode = game::SurfaceMode::Duel;
    SUBCASE("in a gunfight") {}
    SUBCASE("in a race") {
        mode = game::SurfaceMode::Race;
    }
    SUBCASE("in a rescue") {
        mode = game::SurfaceMode::Rescue;
    }
    SurfaceStudio studio{{.mode = mode, .system = galaxy::SystemId{1, 7}, .seats = 2}};
    constexpr Rect lower{0, 360, 1280, 360};
    for (int sample = 0; sample < 12; ++sample) {
        studio.run(seconds(2));
        const auto draw = [&] {
            drawSurfaceSeat(studio.canvas(), lower,
                            {studio.world, landerRules(), studio.effects, 0.5F}, 1,
                            {"Player 2", "4:59", "Kelpwick"});
        };
        draw();
        CHECK(test::countSpills(studio.list, lower) == 0);
        const auto before = test::allocationsSoFar();
        draw();
        CHECK(test::allocationsSoFar() == before);
    }
}

TEST_CASE("no sky shows through a hillside, even one that is seen from the side") {
    surface::World world = emptySaltings();
    surface::Craft& craft = addCraft(world, landerRules(), surface::Handling::Classic);
    DrawList list;
    const Canvas canvas{list, {1280, 720}};
    int shown = 0;
    int missing = 0;
    for (int tile = 20; tile < 240; tile += 25) {
        craft.position = {surface::tiles(tile), {}, surface::tiles(tile)};
        craft.position.y = heightAt(world.planet, craft.position) + surface::tiles(1);
        const SurfaceEffects effects{world, landerRules(), test::ourMeshes()};
        const SurfaceScene scene{world, landerRules(), effects};
        const Vantage view{canvas, {0, 0, 1280, 360}, scene, 0};
        GroundPainter ground{view};
        for (int z = tile; z < tile + 30; ++z) {
            for (int x = tile - 40; x < tile + 40; ++x) {
                if (!showsItsTop(view, x, z)) continue;
                list.shapes.clear();
                ground.draw({z, x, x});
                ++(list.shapes.empty() ? missing : shown);
            }
        }
    }
    CHECK(shown > 4000);
    CHECK(missing == 0);
}

TEST_CASE("ground pales with nearness, and a craft's shadow falls straight down") {
    surface::World world{.planet = {.land = {.lift = surface::padHeight}}};
    addCraft(world, landerRules(), surface::Handling::Classic).position = {
        surface::tiles(100), surface::tiles(5), surface::tiles(100)};
    const SurfaceEffects effects{world, landerRules(), test::ourMeshes()};
    const SurfaceScene scene{world, landerRules(), effects};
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

TEST_CASE("rows of ground that share their corners are drawn as they would be alone") {
    SurfaceStudio studio{{.mode = game::SurfaceMode::Duel}};
    studio.run(seconds(3));
    const SurfaceScene scene{studio.world, landerRules(), studio.effects};
    const auto drawn = [&](bool together) {
        const Vantage view{studio.canvas(), {0, 0, 1280, 360}, scene, 0};
        GroundPainter shared{view};
        for (int z = 60; z > -20; --z)
            together ? shared.draw(tileRowAt(view, z))
                     : GroundPainter{view}.draw(tileRowAt(view, z));
        double area = 0;
        for (const Shape& shape : studio.list.shapes)
            area += std::abs((shape.b.x - shape.a.x) * (shape.c.y - shape.a.y) -
                             (shape.b.y - shape.a.y) * (shape.c.x - shape.a.x)) /
                    2;
        return area;
    };
    CHECK(drawn(true) > 1280 * 360 / 2);
    CHECK(drawn(true) == doctest::Approx(drawn(false)).epsilon(0.001));
}

TEST_CASE("a blend is within one step of the exact mixture") {
    Random random{3};
    const auto any = [&] {
        return std::bit_cast<Colour>(static_cast<std::uint32_t>(random.next()));
    };
    for (int weight = 0; weight <= 256; ++weight) {
        const Colour from = any();
        const Colour to = any();
        const Colour blended = Blend{to, static_cast<float>(weight) / 256}(from);
        for (const auto channel : {&Colour::red, &Colour::green, &Colour::blue, &Colour::alpha})
            CHECK(std::abs(blended.*channel -
                           std::lerp(from.*channel, to.*channel, weight / 256.0)) < 1);
    }
}

TEST_CASE("our scenery's shapes are sound, and each lamp and the skiff's lantern is a light") {
    CHECK(test::ourMeshes().faults().empty());
    for (const char* id : {"skiff", "lamp_mast", "false_lamp"})
        CHECK(test::ourMeshes().shared(test::ref<surface::Scenery>(id))->lights.size() == 1);
}

TEST_CASE("planets have colours of their own") {
    std::set<std::array<int, 4>> looks;
    for (const galaxy::System& system : test::standard().chart.systemsOf(1)) {
        const Colouring paint =
            colouringOf(surface::planetOf(system, landerRules()), landerRules());
        looks.insert({paint.land[1].red, paint.land[1].blue, paint.sky[1].red, paint.sky[1].green});
    }
    CHECK(looks.size() > test::standard().chart.systemsOf(1).size() * 94 / 100);
}

TEST_CASE("a crash says why, and throws sparks that stay above the ground") {
    surface::World world = emptySaltings();
    surface::Craft& craft = addCraft(world, landerRules(), surface::Handling::Classic);
    craft.phase = surface::Phase::Flying;
    craft.position.y += surface::tiles(2);
    SurfaceEffects effects{world, landerRules(), test::ourMeshes()};
    while (world.tick < seconds(2)) {
        surface::Events events;
        step(world, {}, landerRules(), events);
        effects.observe(world, events);
    }
    CHECK(std::string_view{effects.of(0).message} == "Came down too fast");
    CHECK(effects.particles().all().size() > 100);
    CHECK(std::ranges::all_of(effects.particles().all(), [&](const Particle& particle) {
        return particle.position.y >= effects.terrain().below(particle.position).height;
    }));
}

} // namespace twinwake::render
