#include "twinwake/flight/gunnery.hpp"
#include "twinwake/flight/senses.hpp"
#include "twinwake/flight/wakes.hpp"
#include "twinwake/game/navigation.hpp"
#include "twinwake/game/runner.hpp"
#include "twinwake/sight/sight.hpp"

#include <cmath>

namespace twinwake::sight {
namespace {

/// That of the cockpit's bearing ring.
constexpr Length lookoutRange = Length::of(8'192);
constexpr Length wakesSeenWithin = Length::of(4'000);
constexpr int beatsPerSecond = ticksPerSecond / ticksPerBeat;

int numberOf(std::optional<flight::SeatIndex> seat) {
    return seat ? *seat + 1 : 0;
}

double shareOf(auto part, auto whole) {
    return whole.raw > 0 ? as<double>(part) / as<double>(whole) : 0;
}

/// Assigning is much dearer than comparing, and a name seldom changes from one look to the next.
void rename(std::string& name, std::string_view to) {
    if (name != to) name = to;
}

class Lookout {
public:
    Lookout(const flight::World& world, flight::SeatIndex seat, const flight::Rules& rules)
        : world_{world}, index_{seat}, rules_{rules}, seat_{world.seats[seat]},
          own_{world.shipOf(seat)} {
        if (const auto front = seat_.loadout.weapons[flight::View::Front])
            weapon_ = &rules.weapons[*front];
    }

    [[nodiscard]] sim::Vector place(const Vector& where) const {
        return plain(seenFrom(own_.pose, where));
    }

    void readDials(sim::Dials& dials) const {
        const flight::Hull& hull = rules_.hulls[own_.hull];
        const flight::Energy shield = fullShield(seat_.loadout, rules_);
        rename(dials.hull, hull.id);
        rename(dials.weapon, weapon_ != nullptr ? weapon_->id : std::string_view{});
        dials.flying = own_.flying();
        dials.velocity = way(velocityOf(own_) * beatsPerSecond);
        dials.speed = shareOf(own_.speed, hull.seat.topSpeed);
        dials.frontShield = shareOf(seat_.shields[flight::Shield::Front], shield);
        dials.aftShield = shareOf(seat_.shields[flight::Shield::Aft], shield);
        dials.energy = std::max(shareOf(own_.energy, flight::fullEnergy), 0.0);
        dials.heat = shareOf(seat_.heat, flight::fullHeat);
        dials.charge = shareOf(own_.charge, flight::fullCharge);
        dials.missiles = seat_.loadout.missiles;
        dials.locked = seat_.launcher == flight::Launcher::Locked;
        dials.riding = own_.does(flight::Move::Ride);
        dials.boosting = own_.does(flight::Move::Boost);
        dials.drifting = own_.does(flight::Move::Drift);
        dials.range = weapon_ != nullptr ? as<double>(weapon_->range) : 0;
    }

    void findShips(std::vector<sim::Contact>& contacts) const {
        // Identity settles a tie, so that the order owes nothing to slots.
        std::array<std::tuple<double, std::uint32_t, std::uint8_t>, flight::maxShips> near;
        std::size_t count = 0;
        for (const flight::Ship& ship : world_.ships) {
            if (!ship.flying() || &ship == &own_) continue;
            const Vector offset = ship.pose.position - own_.pose.position;
            if (!ship.seat && !within(offset, lookoutRange) && !isEnemy(world_, index_, ship))
                continue;
            const auto [x, y, z] = plain(offset);
            near[count++] = {x * x + y * y + z * z, ship.identity, ship.handle.slot};
        }
        std::sort(near.begin(), near.begin() + static_cast<std::ptrdiff_t>(count));
        contacts.resize(count);
        for (std::size_t index = 0; index < count; ++index)
            describe(world_.ships[std::get<2>(near[index])], contacts[index]);
    }

    void findShots(std::vector<sim::Shot>& shots) const {
        shots.clear();
        for (const flight::Shot& shot : world_.shots)
            if (shot.seat != index_ && within(shot.position - own_.pose.position, lookoutRange))
                shots.push_back({place(shot.position),
                                 way(flight::travelPerBeat(shot.velocity) * beatsPerSecond),
                                 shot.mine});
    }

    void findWakes(std::vector<sim::Wake>& wakes) const {
        wakes.clear();
        for (const flight::Wake& wake : world_.wakes) {
            if (wake.owner == own_.handle) continue;
            if (const auto spot = nearestSpot(world_, wake, own_.pose.position, wakesSeenWithin))
                wakes.push_back({numberOf(wake.seat), way(spot->offset),
                                 way(directionOf(spot->run)), wake.fireFrom.has_value()});
        }
    }

    void findMarks(const game::Marks& played, std::vector<sim::Mark>& marks) const {
        marks.clear();
        for (const game::PlayMark& mark : played)
            marks.push_back({std::string{nameOf(mark.kind)}, place(mark.place), way(mark.facing),
                             as<double>(mark.reach), numberOf(mark.holder),
                             as<double>(mark.progress)});
    }

private:
    [[nodiscard]] sim::Vector way(const auto& inWorld) const {
        return plain(intoFrame(own_.pose.orientation, inWorld));
    }

    void describe(const flight::Ship& ship, sim::Contact& contact) const {
        const flight::Hull& hull = rules_.hulls[ship.hull];
        const bool missile = ship.family == flight::Family::Missile;
        contact.id = ship.handle.generation * static_cast<int>(flight::maxShips) + ship.handle.slot;
        rename(contact.hull, hull.id);
        rename(contact.kind, nameOf(ship.family));
        contact.seat = numberOf(ship.seat);
        contact.enemy = isEnemy(world_, index_, ship);
        contact.position = place(ship.pose.position);
        contact.velocity = way(velocityOf(ship) * beatsPerSecond);
        contact.nose = way(ship.pose.orientation.nose);
        contact.lead = weapon_ != nullptr && (contact.enemy || missile)
                           ? place(leadPoint(own_.pose.position, ship, *weapon_))
                           : contact.position;
        contact.radius = as<double>(hull.targetRadius);
        contact.condition = as<double>(conditionOf(world_, ship, rules_));
        contact.afterYou = (missile ? ship.target : ship.riding) == own_.handle;
    }

    const flight::World& world_;
    flight::SeatIndex index_;
    const flight::Rules& rules_;
    const flight::Seat& seat_;
    const flight::Ship& own_;
    const flight::Weapon* weapon_{};
};

void readStandings(const game::Duel& duel, const game::Content& content, sim::Sight& sight) {
    rename(sight.mode, content.arena.modes[duel.setup.mode].id);
    sight.weaponsFree = duel.countdown == Ticks{};
    if (duel.bell)
        sight.secondsLeft =
            std::max(as<double>(*duel.bell - duel.world.tick), 0.0) / ticksPerSecond;
    for (const game::Berth& berth : duel.berths)
        sight.scores.push_back(berth.score);
}

void readStandings(const game::Invasion& invasion, const game::Content& content,
                   sim::Sight& sight) {
    rename(sight.mode, invasion.setup.lamp ? "defence" : "invasion");
    sight.scores.assign(invasion.defenders.size(), invasion.score);
    for (const Ref<game::Upgrade> offer : invasion.defenders[sight.seat - 1].offers)
        sight.offers.push_back(content.arena.upgrades[offer].id);
}

void readStandings(const auto& state, const game::Content& /*content*/, sim::Sight& sight) {
    rename(sight.mode, state.modeName);
}

std::optional<Vector> goalIn(const game::Game& game, const flight::Goal& goal) {
    if (const auto* career = std::get_if<game::Career>(&game)) return goalOf(*career);
    return goal.hasPlace() ? std::optional{goal.place} : std::nullopt;
}

flight::Deflection deflectionNearest(double travel) {
    const double held = std::isnan(travel) ? 0 : std::clamp(travel, -1.0, 1.0);
    return static_cast<flight::Deflection>(std::lround(held * flight::fullDeflection));
}

} // namespace

void look(const game::Game& game, flight::SeatIndex seat, const game::Content& content,
          sim::Sight& sight) {
    const flight::World& world = *game::spaceOf(game);
    const Lookout lookout{world, seat, content.flight};
    sight.tick = world.tick.raw;
    sight.seat = seat + 1;
    sight.team = world.seats[seat].team + 1;
    sight.weaponsFree = !world.conditions.weaponsHeld;
    sight.secondsLeft.reset();
    sight.scores.clear();
    sight.offers.clear();
    std::visit(
        [&](const auto& state) {
            readStandings(state, content, sight);
            if constexpr (requires { state.marks; }) lookout.findMarks(state.marks, sight.marks);
        },
        game);

    const game::Orders orders = ordersIn(game, seat, content);
    const std::optional<Vector> goal = goalIn(game, orders.goal);
    const std::optional<Length>& boundary = world.conditions.boundary;
    rename(sight.orders, orders.line);
    sight.goal = goal ? std::optional{lookout.place(*goal)} : std::nullopt;
    sight.centre = lookout.place({});
    sight.boundary = boundary ? std::optional{as<double>(*boundary)} : std::nullopt;
    lookout.readDials(sight.own);
    lookout.findShips(sight.ships);
    lookout.findShots(sight.shots);
    lookout.findWakes(sight.wakes);
}

bool hasControls(const game::Game& game, flight::SeatIndex seat) {
    if (const surface::World* ground = game::groundOf(game)) return seat < ground->craft.size();
    if (const auto* career = std::get_if<game::Career>(&game))
        return seat == game::commandersSeat && career->phase == game::Phase::Flying;
    const auto* invasion = std::get_if<game::Invasion>(&game);
    return game::spaceOf(game)->shipOf(seat).flying() ||
           (invasion != nullptr && !invasion->defenders[seat].offers.empty());
}

flight::Controls controlsFrom(const sim::Controls& controls, const game::Game& game,
                              flight::SeatIndex seat) {
    using flight::Button;
    if (!hasControls(game, seat)) return {};
    flight::Controls held{.roll = deflectionNearest(controls.roll),
                          .pitch = deflectionNearest(controls.pitch),
                          .throttle = deflectionNearest(controls.throttle),
                          .leanRight = deflectionNearest(controls.leanRight),
                          .leanAhead = deflectionNearest(controls.leanAhead),
                          .buttons = {controls.rearView ? Button::RearView : Button::FrontView},
                          .yaw = deflectionNearest(controls.yaw),
                          .simpleSteering = controls.simpleSteering};
    held.buttons.set(Button::Fire, controls.fire);
    held.buttons.set(Button::FireMissile, controls.missile);
    held.buttons.set(Button::Jammer, controls.jammer);
    held.buttons.set(Button::Boost, controls.boost);
    held.buttons.set(Button::Drift, controls.drift);
    held.buttons.set(Button::Burn, controls.burn);
    held.buttons.set(Button::Thrust, controls.thrust);
    held.buttons.set(Button::Hover, controls.hover);

    const auto* invasion = std::get_if<game::Invasion>(&game);
    // Only as a decision is made, so that whoever makes it has seen the offers.
    if (invasion == nullptr || invasion->world.tick % beats(1) != Ticks{}) return held;
    if (controls.offer >= 1 && controls.offer <= std::ssize(invasion->defenders[seat].offers))
        held.buttons.set(game::offerButtons[controls.offer - 1]);
    else
        answerFor(*invasion, seat, held);
    return held;
}

} // namespace twinwake::sight
