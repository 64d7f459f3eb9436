#include "common/services.hpp"
#include "play/tick_clock.hpp"
#include "settings/pane.hpp"
#include "twinwake/flight/arrivals.hpp"
#include "twinwake/game/duel.hpp"
#include "twinwake/render/cockpit.hpp"

namespace twinwake::ui {
namespace {

/// Two ships that face each other, one of them in front of a station: something for every
/// picture setting to change.
flight::World posedWorld(const game::Rules& rules) {
    flight::World world = start(game::defaultDuel(1), rules).world;
    world.conditions.boundary.reset();
    world.shipOf(0).pose = {};
    world.shipOf(1).pose = {vectorOf(110, 50, 520), facing(directionOf(vectorOf(-3, -2, -8)))};
    world.shipOf(1).energy = world.shipOf(1).energy / 8;
    addShip(world, rules.flight,
            {.type = flight::ShipType::Coriolis,
             .pose = {vectorOf(420, 130, 1100), facing(directionOf(vectorOf(-2, 1, -3)))}});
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
                  {world_, rules_.flight, effects_, clock_.blend(), sky, frame->theme.picture,
                   services->resources.ships},
                  frame->theme.split);
        canvas.outline(area, {canvas.palette().dim, 1, false});
    }

private:
    void advance() {
        world_.tick += oneTick;
        flight::Ship& station = world_.ships.back();
        roll(station.pose.orientation, smallTurn(degrees(1) / 8));
        tidy(station.pose.orientation);
        effects_.observe(world_, {}, rules_.flight, services->resources.ships);
    }

    const game::Rules& rules_ = builtInRules(storage::RuleSet::Modern);
    flight::World world_ = posedWorld(rules_);
    render::Show effects_;
    TickClock clock_;
};

} // namespace

std::unique_ptr<Pane> picturePane(Frame& frame, Services& services) {
    return std::make_unique<PicturePane>(frame, services);
}

} // namespace twinwake::ui
