#include "common/services.hpp"
#include "settings/pane.hpp"
#include "twinwake/flight/arrivals.hpp"
#include "twinwake/game/duel.hpp"
#include "twinwake/input/tick_clock.hpp"
#include "twinwake/render/cockpit.hpp"

namespace twinwake::ui {
namespace {

/// Two ships that face each other, one of them in front of something large: something for every
/// picture setting to change.
flight::World posedWorld(const game::Content& content) {
    const flight::Rules& rules = content.flight;
    flight::World world = start(game::defaultDuel(content, 1), content).world;
    world.conditions.boundary.reset();
    world.shipOf(0).pose = {};
    world.shipOf(1).pose = {vectorOf(110, 50, 520), facing(directionOf(vectorOf(-3, -2, -8)))};
    world.shipOf(1).energy = world.shipOf(1).energy / 8;
    const auto tower =
        std::ranges::find(rules.hulls, flight::Family::Station, &flight::Hull::family);
    addShip(world, rules,
            {.hull = tower == rules.hulls.end() ? rules.loadout.hull : rules.hulls.refTo(*tower),
             .pose = {vectorOf(1'100, -600, 4'200), facing(directionOf(vectorOf(-1, 0, -3)))}});
    return world;
}

class PicturePane final : public Pane {
public:
    PicturePane(Frame& host, Services& shared) : Pane{host, shared} { advance(); }

    [[nodiscard]] std::string_view title() const override { return "Picture"; }
    [[nodiscard]] MenuRows rows() override {
        return settingRows(services->preferences.settings, "picture");
    }

    void update(float elapsedSeconds) override {
        clock_.add(elapsedSeconds);
        while (clock_.take())
            advance();
    }

    void drawAside(const Canvas& canvas, Rect area) const override {
        // The whole window in miniature.
        constexpr float scale = 0.6F;
        const render::Sky sky = render::duelSky();
        canvas.fill(area, render::black);
        drawSeats(canvas.clipped(area).scaled(scale),
                  {world_, content_->flight, effects_, meshes_, clock_.blend(), sky,
                   frame->theme.picture},
                  frame->theme.split);
        canvas.outline(area, {canvas.palette().dim, 1, false});
    }

private:
    void advance() {
        world_.tick += oneTick;
        Orientation& rival = world_.shipOf(1).pose.orientation;
        roll(rival, smallTurn(degrees(1) / 8));
        tidy(rival);
        effects_.observe(world_, {}, content_->flight, meshes_);
    }

    game::SharedContent content_ = services->resources.content();
    model::Library meshes_ = services->resources.meshes();
    flight::World world_ = posedWorld(*content_);
    render::Effects effects_;
    input::TickClock clock_;
};

} // namespace

std::unique_ptr<Pane> picturePane(Frame& frame, Services& services) {
    return std::make_unique<PicturePane>(frame, services);
}

} // namespace twinwake::ui
