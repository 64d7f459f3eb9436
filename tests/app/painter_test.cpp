#include "own_display.hpp"
#include "sfml/painter.hpp"
#include "sfml/versions.hpp"
#include "twinwake/render/canvas.hpp"

#include <SFML/Graphics/Image.hpp>
#include <doctest/doctest.h>

namespace twinwake::platform {
namespace {

/// Two views, one above the other. In the upper are a glowing line along its foot, and a plain one.
struct Painted {
    Painter painter;
    sf::Image image;

    Painted(sf::Vector2u size, bool bloom, int copies = 1) {
        render::DrawList picture;
        const render::Canvas canvas{picture, {size.x, size.y}};
        canvas.clipped({0, 0, 1280, 360}).keepBloomIn();
        canvas.clipped({0, 360, 1280, 360}).keepBloomIn();
        for (int copy = 0; copy < copies; ++copy) {
            canvas.line({100, 350}, {500, 350}, {render::white, 3});
            canvas.line({700, 200}, {1100, 200}, {render::white, 3, false});
        }
        sf::RenderTexture target;
        REQUIRE(allocate(target, size));
        painter.paint(picture, target, bloom);
        target.display();
        image = target.getTexture().copyToImage();
    }

    /// At a place in the canvas's units.
    [[nodiscard]] int redAt(std::size_t x, std::size_t y) const {
        const std::size_t width = image.getSize().x;
        return image.getPixelsPtr()[4 * (y * width / 1280 * width + x * width / 1280)];
    }
};

} // namespace

TEST_CASE("on a display of its own: painting" * doctest::skip()) {
    // Light spreads alike at any size, and stays in its own view. These last to the end, since an
    // X server resets when its last client leaves.
    const Painted small{{1280, 720}, true};
    const Painted large{{3840, 2160}, true};
    CHECK(small.redAt(300, 335) > 8);
    CHECK(std::abs(small.redAt(300, 335) - large.redAt(300, 335)) < 6);
    for (const Painted* painted : {&small, &large}) {
        CHECK(painted->redAt(300, 365) == 0);
        CHECK(painted->redAt(900, 200) == 255);
        CHECK(painted->redAt(900, 204) == 0);
    }

    // However many shapes, it takes five draw calls; or one, with a plain halo.
    CHECK(Painted{{1280, 720}, true, 500}.painter.drawCalls() == 5);
    const Painted plain{{1280, 720}, false};
    CHECK(plain.painter.drawCalls() == 1);
    CHECK(plain.redAt(300, 347) > 0);
    CHECK(plain.redAt(300, 335) == 0);
}

TEST_CASE("the graphics driver paints bloom within each view, in five draw calls") {
    test::onADisplayOfItsOwn("painting");
}

} // namespace twinwake::platform
