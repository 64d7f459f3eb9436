#include "episode.hpp"

#include "twinwake/render/cockpit.hpp"
#include "twinwake/render/raster.hpp"

#include <cmath>

namespace twinwake::python {
namespace {

game::Setup seeded(game::Setup setup, std::uint64_t seed) {
    std::visit([seed](auto& mode) { mode.seed = seed; }, setup);
    return setup;
}

sim::Controls controlsOf(Action action, bool simpleSteering) {
    return {.roll = action[0],
            .pitch = action[1],
            .throttle = action[3],
            .fire = action[4] > 0,
            .missile = action[8] > 0,
            .yaw = action[2],
            .boost = action[5] > 0,
            .drift = action[6] > 0,
            .burn = action[7] > 0,
            .simpleSteering = simpleSteering};
}

/// The cosine of the angle from the nose to where the nearest enemy should be shot at.
float aimIn(const sim::Sight& sight) {
    const auto enemy = std::ranges::find_if(sight.ships, &sim::Contact::enemy);
    if (enemy == sight.ships.end() || !sight.own.flying) return 0;
    const auto [x, y, z] = enemy->lead;
    return static_cast<float>(z / std::max(std::sqrt(x * x + y * y + z * z), 1.0));
}

} // namespace

Episode::Episode(const Plan& plan, std::uint64_t seed)
    : plan_{&plan},
      runner_{sim::runnerFor(plan.setup, plan.packs.content, seeded(plan.game, seed))},
      sights_(plan.agents) {
    if (plan.meshes) effects_ = std::make_unique<render::Effects>();
}

void Episode::decide(std::span<const float> actions) {
    std::array<sim::Controls, flight::maxSeats> wanted;
    for (std::size_t agent = 0; agent < plan_->agents; ++agent)
        wanted[agent] = controlsOf(actions.subspan(agent * Action::extent).first<Action::extent>(),
                                   plan_->simpleSteering);
    for (int tick = 0; tick < ticksPerBeat && !runner_.finished(); ++tick) {
        flight::SeatControls controls{};
        for (flight::SeatIndex seat = 0; seat < plan_->agents; ++seat)
            controls[seat] = sight::controlsFrom(wanted[seat], runner_.game(), seat);
        runner_.step(controls);
        if (effects_)
            effects_->observe(*game::spaceOf(runner_.game()), runner_.events().space,
                              runner_.content().flight, *plan_->meshes);
    }
}

/// In the order of `measureNames`. All but the last are running totals.
Measures Episode::totalsOf(flight::SeatIndex seat) const {
    const flight::Tally& tally = game::spaceOf(runner_.game())->seats[seat].tally;
    const std::optional<game::Result> result = gameResult(runner_.game());
    const bool won = result && std::ranges::count(result->winners, seat) > 0;
    const bool drawn = result && result->winners.empty() && !result->score;
    return {won ? 1.F : 0.F,
            result && !won && !drawn ? 1.F : 0.F,
            static_cast<float>(tally.damageDealt),
            static_cast<float>(tally.damageTaken),
            static_cast<float>(tally.kills),
            static_cast<float>(sights_[seat].scores[seat]),
            as<float>(tally.riding) / ticksPerSecond};
}

void Episode::observe(std::span<float> features, std::span<float> measures) {
    for (flight::SeatIndex seat = 0; seat < plan_->agents; ++seat) {
        sight::look(runner_.game(), seat, runner_.content(), sights_[seat]);
        sight::writeFeatures(
            sights_[seat],
            features.subspan(seat * sight::featureCount).first<sight::featureCount>());
        const std::span<float> own =
            measures.subspan(seat * measureNames.size(), measureNames.size());
        const Measures totals = totalsOf(seat);
        std::ranges::transform(totals, std::exchange(totals_[seat], totals), own.begin(),
                               std::minus{});
        own.back() = aimIn(sights_[seat]);
    }
}

const sim::Sight& Episode::sightOf(std::size_t agent) const {
    if (agent < sights_.size()) return sights_[agent];
    throw std::out_of_range{"there is no agent " + std::to_string(agent)};
}

std::vector<std::uint8_t> Episode::frame(std::size_t agent, int width, int height) const {
    const game::Game& game = runner_.game();
    const game::Content& content = runner_.content();
    const auto* duel = std::get_if<game::Duel>(&game);
    const Ref<game::Arena> arena = duel != nullptr ? duel->setup.arena : content.arena.defence.sky;
    render::Scene scene{*game::spaceOf(game),
                        content.flight,
                        *effects_,
                        *plan_->meshes,
                        1,
                        render::duelSky(content.arena.arenas[arena])};
    const auto seat = static_cast<flight::SeatIndex>(agent);
    scene.marks = duel != nullptr ? duel->marks : std::get<game::Invasion>(game).marks;
    scene.sought[seat] = ordersIn(game, seat, content).mark;

    render::DrawList picture;
    const render::Canvas canvas{picture, {width, height}};
    drawSeat(canvas, canvas.bounds(), scene, seat);
    return toPixels(picture);
}

} // namespace twinwake::python
