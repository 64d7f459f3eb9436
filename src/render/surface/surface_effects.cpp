#include "surface/terrain.hpp"
#include "twinwake/render/surface.hpp"

namespace twinwake::render {
namespace {

using Form = ParticleKind::Form;

constexpr float fall = 1.83F * tileSide / (ticksPerSecond * ticksPerSecond);
/// A tile a second.
constexpr float brisk = tileSide / ticksPerSecond;

constexpr ParticleKind seaSpray{.shortestLife = 70,
                                .longestLife = 190,
                                .scatter = 1.6F * brisk,
                                .firstRadius = 11,
                                .lastRadius = 7,
                                .colours = {white, {200, 225, 255}, {160, 200, 255, 90}},
                                .gravity = fall * 1.5F};

constexpr ParticleKind driveWash{
    .shortestLife = 30,
    .longestLife = 70,
    .scatter = 0.5F * brisk,
    .firstRadius = 22,
    .lastRadius = 7,
    .colours = {{{255, 244, 200}, {120, 235, 230, 200}, {60, 130, 255, 30}}},
    .glows = true,
    .gravity = fall,
    .splash = &seaSpray,
    .splashCount = 1};

constexpr ParticleKind wreckSpark{.form = Form::Streak,
                                  .shortestLife = 70,
                                  .longestLife = 145,
                                  .scatter = 7 * brisk,
                                  .drag = 0.006F,
                                  .firstRadius = 14,
                                  .lastRadius = 6,
                                  .colours = {white, {255, 210, 60}, {255, 50, 0, 80}},
                                  .glows = true,
                                  .gravity = fall,
                                  .bounce = 0.5F,
                                  .splash = &seaSpray,
                                  .splashCount = 2};

constexpr ParticleKind wreckDebris{.shortestLife = 140,
                                   .longestLife = 420,
                                   .scatter = 2.4F * brisk,
                                   .firstRadius = 15,
                                   .lastRadius = 11,
                                   .colours = {{{190, 130, 90}, {110, 84, 76}, {70, 60, 60, 120}}},
                                   .gravity = fall * 1.5F,
                                   .bounce = 0.5F,
                                   .splash = &seaSpray,
                                   .splashCount = 3};

constexpr ParticleKind wreckSmoke{
    .form = Form::Puff,
    .shortestLife = 200,
    .longestLife = 480,
    .scatter = 0.3F * brisk,
    .firstRadius = 22,
    .lastRadius = 95,
    .colours = {{{50, 46, 50, 150}, {120, 118, 124, 70}, {170, 170, 178, 0}}}};

constexpr ParticleKind wreckFireball{
    .form = Form::Puff,
    .shortestLife = 25,
    .longestLife = 60,
    .scatter = 2 * brisk,
    .drag = 0.03F,
    .firstRadius = 30,
    .lastRadius = 150,
    .colours = {{{255, 250, 210, 230}, {255, 150, 30, 150}, {170, 40, 10, 0}}},
    .flashes = true};

constexpr ParticleKind slipstream{.form = Form::Streak,
                                  .shortestLife = 20,
                                  .longestLife = 45,
                                  .scatter = 3 * brisk,
                                  .firstRadius = 16,
                                  .lastRadius = 6,
                                  .colours = {white, {255, 230, 150}, {255, 180, 60, 40}},
                                  .glows = true};

constexpr std::size_t smokingWrecks = 12;
constexpr glm::vec3 updraught{0.12F * brisk, 0.6F * brisk, 0};

Pose poseOf(const surface::Craft& craft) {
    return {craft.position, orientationOf(craft.attitude)};
}

std::string_view captionFor(surface::Crash crash) {
    constexpr Table<surface::Crash, std::string_view> captions{
        {"Hit the ground", "Ditched in the sea", "Flew into the scenery", "Came down too fast",
         "Came down tilted", "Ran out of fuel", "Hit from above: keep clear of the red rings",
         "Shot down", "Collided"}};
    return captions[crash];
}

} // namespace

SurfaceEffects::SurfaceEffects(const surface::World& world, const surface::Rules& rules,
                               const model::Library& meshes)
    : lander_{rules.lander}, race_{rules.race}, berths_{rules.rescue.berths},
      points_{rules.score.points},
      terrain_{std::make_shared<Terrain>(world.planet, rules, meshes)} {
    reset(world);
}

void SurfaceEffects::reset(const surface::World& world) {
    particles_.clear();
    for (std::size_t seat = 0; seat < world.craft.size(); ++seat)
        craft_[seat] = {.earlier = poseOf(world.craft[seat]), .latest = poseOf(world.craft[seat])};
}

void SurfaceEffects::say(flight::SeatIndex seat, std::string_view text, Ticks length) {
    craft_[seat].message = Label{"{}", text};
    craft_[seat].messageTime.start(length);
}

void SurfaceEffects::observe(const surface::World& world, std::span<const surface::Event> events) {
    particles_.step(terrain_.get());
    for (flight::SeatIndex seat = 0; seat < world.craft.size(); ++seat)
        follow(world, seat);
    for (const surface::Event& event : events) {
        answer(world, event);
        tell(world, event);
    }

    // The latest wrecks take turns to smoke.
    const auto& wrecks = world.wrecks.cells;
    if (const auto turn = static_cast<std::size_t>(world.tick.raw % 30);
        turn < std::min(wrecks.size(), smokingWrecks)) {
        glm::dvec3 place = toGlm<double>(wrecks[wrecks.size() - 1 - turn].centre());
        place.y = terrain_->below(place).height + tileSide / 2;
        particles_.emit(wreckSmoke, 1, place, updraught);
    }
}

void SurfaceEffects::follow(const surface::World& world, flight::SeatIndex seat) {
    const surface::Craft& craft = world.craft[seat];
    CraftEffects& shown = craft_[seat];
    shown.earlier = std::exchange(shown.latest, poseOf(craft));
    shown.struck.step();
    shown.messageTime.step();
    if (!craft.whole() || !world.conditions.racing) shown.wake = {};
    if (!craft.whole()) return;
    if (world.conditions.racing) shown.wake.follow(world.tick, craft.position);
    if (const auto miss = world.conditions.racing ? missOf(world, craft, race_) : std::nullopt)
        say(seat, miss == surface::Miss::TooHigh ? "Too high for the buoy: come down"
                                                 : "Missed the buoy: turn back");

    const float power =
        craft.racer.boosting
            ? 1
            : as<float>(craft.push) / as<float>(surface::perSecondSquared(lander_.thrust));
    shown.power += (power - shown.power) / 8;
    shown.exhaustOwed += std::sqrt(power) * 1.3F;
    const int count = static_cast<int>(shown.exhaustOwed);
    shown.exhaustOwed -= static_cast<float>(count);
    const glm::vec3 roof = toGlm(shown.latest.orientation.roof);
    const glm::dvec3 centre = toGlm<double>(craft.position);
    // The two drives take turns.
    const Vector drive{surface::tiles(world.tick.raw % 2 == 0 ? 17 : -17, 20),
                       -surface::tiles(1, 3), -surface::tiles(2, 5)};
    particles_.emit(driveWash, count, toGlm<double>(placedBy(shown.latest, drive)),
                    toGlm(craft.velocity) / 2.F - roof * ((3.5F + 3 * shown.power) * brisk),
                    0.7F + 0.4F * shown.power);

    if (craft.racer.boosting || (craft.racer.riding && world.tick.raw % 3 == 0))
        particles_.emit(slipstream, 1, centre, toGlm(craft.velocity) * -0.3F);
    if (craft.hull <= lander_.hull / 2 && world.tick.raw % (6 * std::max(craft.hull, 1)) == 0)
        particles_.emit(wreckSmoke, 1, centre, updraught, 0.8F);
}

void SurfaceEffects::explode(const Vector& place, int clusters) {
    const glm::dvec3 at = toGlm<double>(place) + glm::dvec3{0, tileSide / 8, 0};
    const float scale = std::min(0.55F + static_cast<float>(clusters) / 50, 1.3F);
    particles_.emit(wreckSmoke, (clusters + 2) / 3, at, updraught, scale);
    particles_.emit(wreckFireball, (clusters + 3) / 4, at, updraught, scale);
    particles_.emit(wreckSpark, 2 * clusters, at, updraught, scale);
    particles_.emit(wreckDebris, clusters, at, updraught * 3.F, scale);
}

void SurfaceEffects::tellOfWreck(flight::SeatIndex seat, const Vector& place) {
    const surface::Cell cell = surface::Cell::under(place);
    const auto scenery = terrain_->at(cell.x, cell.z).scenery;
    if (!scenery) return;
    const surface::Scenery& row = terrain_->prop(*scenery).row;
    const int points = points_[row.owner];
    if (points > 0) say(seat, Label{"{} +{}", row.title, points}, seconds(2));
    if (points < 0) say(seat, Label{"{} {}: that was somebody's", row.title, points});
}

void SurfaceEffects::tell(const surface::World& world, const surface::Event& event) {
    using enum surface::EventKind;
    if (event.kind == LampOut)
        for (flight::SeatIndex seat = 0; seat < world.craft.size(); ++seat)
            say(seat, "A raft's lamp has gone out");
    if (!event.seat) return;
    const flight::SeatIndex seat = *event.seat;
    const surface::Craft& craft = world.craft[seat];
    switch (event.kind) {
    case Crashed: return say(seat, captionFor(craft.crash), seconds(4));
    case Downed: return craft.whole() ? say(seat, "A rival is down: your point") : void();
    case TouchedDown: return say(seat, "Landed: refuelling");
    case Rounded: craft_[seat].messageTime = {}; return;
    case GravityRose: return say(seat, "Gravity is stronger");
    case Wrecked: return world.conditions.hazards ? tellOfWreck(seat, event.place) : void();
    case BroughtHome: return say(seat, Label{"Safe ashore: you have landed {}", craft.tally});
    case Winched:
        return say(seat, Label{"{} aboard{}", craft.aboard,
                               craft.aboard < berths_ ? "" : ": full. Land them on the pad"});
    default: return;
    }
}

void SurfaceEffects::answer(const surface::World& world, const surface::Event& event) {
    using enum surface::EventKind;
    const flight::SeatIndex seat = event.seat.value_or(0);
    const auto splash = [&](int drops) {
        const glm::dvec3 at = toGlm<double>(surface::flat(event.place)) + glm::dvec3{0, 16, 0};
        particles_.emit(seaSpray, drops, at, {0, 1.8F * brisk, 0});
    };
    switch (event.kind) {
    case Crashed:
        if (world.craft[seat].crash == surface::Crash::Sea) splash(120);
        return explode(event.place, 70);
    case NewLife: craft_[seat].earlier = craft_[seat].latest; return;
    case Hit: craft_[seat].struck.start(Ticks{20}); return explode(event.place, 3);
    case Struck:
    case Bounced:
    case Lobbed: return explode(event.place, 2);
    case Splashed: return splash(event.seat ? 14 : 65);
    case Wrecked: return explode(event.place + upward * (surface::tile / 2), 21);
    case Rounded:
    case Called:
        particles_.emit(slipstream, 30, toGlm<double>(event.place + upward * surface::tile),
                        {0, 9 * brisk, 0});
        return;
    default: return;
    }
}

} // namespace twinwake::render
