#include "space/wakes.hpp"

#include "twinwake/flight/wakes.hpp"

#include <glm/common.hpp>

namespace twinwake::render {
namespace {

/// Of the two strands about each other, in radians for a tick of age.
constexpr float twistRate = 0.036F;
constexpr float drivesApart = 44;
/// Nearer than this, hoops show the breadth that can be ridden.
constexpr float hoopsWithin = 1900;
constexpr float laneHoopGap = 750;
constexpr Colour fireFront{255, 250, 225};
constexpr Colour fireBody{255, 128, 32};

/// The strands leave the drives, and open out to half of the wake's breadth. A slow ship's stay
/// close, or they would wrap it in a ball.
float strandRadius(const flight::Wake& wake, float age, float pace) {
    return std::lerp(as<float>(wake.breadth) / 2, drivesApart / 2,
                     std::exp(-age * pace * pace / 2600));
}

int piecesAt(float distance) {
    return distance < 1500 ? 5 : distance < 4000 ? 3 : 2;
}

} // namespace

Wakes::Wakes(const Projector& projector, const Scene& scene, const Camera& camera)
    : projector_{projector}, scene_{scene}, camera_{camera},
      now_{as<float>(scene.world.tick) - 1 + scene.blend} {
    for (const flight::Wake& wake : scene.world.wakes)
        addReachesOf(wake);
}

void Wakes::addReachesOf(const flight::Wake& wake) {
    FixedList<Knot, flight::maxWakePoints + 1> knots;
    const flight::World& world = scene_.world;
    if (const flight::Ship* ship = world.find(wake.owner); ship != nullptr && headOf(world, wake))
        knots.add({place(camera_.stance, scene_.stanceOf(*ship).position), {}, 0});
    for (std::size_t i = 0; i < wake.count; ++i) {
        const float age = as<float>(wake.ageOf(i, world.tick)) - 1 + scene_.blend;
        // The ship is drawn a little behind the latest tick, and so behind a point just laid.
        if (knots.empty() || age > 2)
            knots.add({place(camera_.stance, placeOf(wake.point(i))), {}, age});
    }
    if (knots.size() < 2) return;
    for (std::size_t i = 0; i < knots.size(); ++i) {
        const Knot& before = knots[i == 0 ? 0 : i - 1];
        const Knot& after = knots[std::min(i + 1, knots.size() - 1)];
        knots[i].slope = (after.place - before.place) / (after.age - before.age);
    }
    for (std::size_t i = 0; i + 1 < knots.size(); ++i) {
        const glm::vec3 half = (knots[i + 1].place - knots[i].place) / 2.F;
        const bool faded = !wake.isLane() && knots[i].age >= as<float>(wake.lasts);
        const float radius = glm::length(half) + as<float>(wake.breadth);
        if (!faded && glm::dot(half, half) > 1 &&
            projector_.lens().clearance(knots[i].place + half) > -radius)
            reaches_[reachCount_++] = {&wake, knots[i], knots[i + 1]};
    }
}

float Wakes::distanceTo(std::size_t reach) const {
    return glm::length(reaches_[reach].young.place + reaches_[reach].old.place) / 2;
}

/// On the cubic through both knots. A lane is as straight as the core takes it to be.
Wakes::Section Wakes::sectionOf(const Reach& reach, float along) const {
    const auto& [wake, young, old] = reach;
    const float span = old.age - young.age;
    const glm::vec3 chord = old.place - young.place;
    const glm::vec3 first = wake->isLane() ? glm::vec3{} : young.slope * span - chord;
    const glm::vec3 last = wake->isLane() ? glm::vec3{} : old.slope * span - chord;
    const float rest = 1 - along;
    const glm::vec3 place =
        young.place + chord * along + (first * rest - last * along) * (along * rest);
    const glm::vec3 run =
        chord + first * (rest * (1 - 3 * along)) - last * (along * (2 - 3 * along));
    // Any way that is fixed in the world, and seldom flown, keeps the strands from turning.
    const glm::vec3 zenith = glm::vec3{0.36F, 0.8F, 0.48F} * camera_.stance.axes;
    const glm::mat3 axes = axesFacing(glm::dot(run, run) > 1e-4F ? run : chord, zenith);
    return {place, axes[0], axes[1], young.age + span * along,
            std::lerp(glm::length(young.slope), glm::length(old.slope), along)};
}

void Wakes::draw(std::size_t reach) const {
    const flight::Wake& wake = *reaches_[reach].wake;
    if (wake.isLane()) return drawLane(reaches_[reach]);

    const float distance = distanceTo(reach);
    const auto alightTo = as<float>(wake.alightTo(scene_.world.tick, scene_.rules.wake));
    const int pieces = piecesAt(distance);
    Section from = sectionOf(reaches_[reach], 0);
    for (int piece = 1; piece <= pieces; ++piece) {
        const Section to =
            sectionOf(reaches_[reach], static_cast<float>(piece) / static_cast<float>(pieces));
        if (from.age < alightTo)
            drawFire(wake, from, to, 1 - (alightTo - from.age) / as<float>(wake.lasts));
        else
            drawRibbon(wake, from, to);
        from = to;
    }

    const float life = 1 - from.age / as<float>(wake.lasts);
    const float clarity = clarityAt(wake, from.place);
    const auto breadth = as<float>(wake.breadth);
    if (wake.fireFrom && life > 0 && from.age >= alightTo) {
        const Pen pen{faded(projector_.canvas().palette().danger, clarity), 2};
        drawHoop(from, breadth, pen, true);
    } else if (!wake.fireFrom && distance < hoopsWithin && wake.owner != camera_.pilotOf) {
        const float strength = std::min(life * 2, 1.F) * (1 - distance / hoopsWithin) * clarity;
        drawHoop(from, breadth, {faded(colourOf(wake), strength * 0.55F), 1.1F, false});
    }
}

void Wakes::drawRibbon(const flight::Wake& wake, const Section& from, const Section& to) const {
    const float life = 1 - from.age / as<float>(wake.lasts);
    if (life <= 0) return;
    // Seen end on, its turns pile up over whatever it leads to.
    const glm::vec3 sightLine = from.place / std::max(glm::length(from.place), 1.F);
    const float sideOn = glm::length(glm::cross(glm::cross(from.across, from.up), sightLine));
    const float openness = std::min(0.25F + sideOn * 1.3F, 1.F);
    const float strength = std::sqrt(life * openness) * clarityAt(wake, from.place);
    if (strength < 0.03F) return;
    // The twist belongs to the tick on which a place was passed, so it stays where it is in space.
    const auto strand = [&](const Section& section) {
        const Point way = heading(std::fmod((now_ - section.age) * twistRate, 2 * pi));
        return (section.across * way.x + section.up * way.y) *
               strandRadius(wake, section.age, section.pace);
    };
    const glm::vec3 first = strand(from);
    const glm::vec3 last = strand(to);
    const flight::Ship* ship = scene_.world.find(wake.owner);
    const bool boosting = ship != nullptr && ship->does(flight::Move::Boost);
    const float heat = std::exp(-from.age / (boosting ? 110.F : 22.F));
    const Colour colour = mixed(colourOf(wake), white, heat * 0.75F);

    projector_.fill(std::array{from.place + first, to.place + last, to.place - last},
                    faded(colour, strength * openness * 0.17F));
    projector_.fill(std::array{from.place + first, to.place - last, from.place - first},
                    faded(colour, strength * openness * 0.17F));
    const float nearness = std::clamp(900 / std::max(from.place.z, 1.F), 0.5F, 1.F);
    const Pen pen{dimmed(colour, strength), (1.2F + life + (boosting ? heat : 0)) * nearness};
    projector_.line(from.place + first, to.place + last, pen);
    projector_.line(from.place - first, to.place - last, pen);
}

/// `heat` is 1 at the front of the fire, and falls away behind it.
void Wakes::drawFire(const flight::Wake& wake, const Section& from, const Section& to,
                     float heat) const {
    constexpr int tongues = 5;
    const float front = std::pow(heat, 8.F);
    const float strength = heat * clarityAt(wake, from.place);
    const Colour colour = mixed(fireBody, fireFront, scene_.options.reduceFlashes ? 0 : front);
    const auto lick = [&](const Section& section, int tongue) {
        const float turn = 2 * pi * static_cast<float>(tongue) / tongues;
        const float swell =
            0.72F + 0.28F * std::sin(section.age * 0.37F + turn * 3 + scene_.seconds() * 9);
        const Point way =
            heading(turn + section.age * twistRate) * (as<float>(wake.breadth) * swell);
        const float opened = std::min(0.15F + section.age / 40, 1.F);
        return section.place + (section.across * way.x + section.up * way.y) * opened;
    };
    for (int tongue = 0; tongue < tongues; ++tongue) {
        const std::array blade{lick(from, tongue), lick(to, tongue), from.place};
        projector_.fill(blade, faded(colour, strength * 0.3F));
        projector_.line(blade[0], blade[1], {dimmed(colour, strength), 1.6F + 2 * front});
    }
}

/// Two rails, with hoops that travel along them.
void Wakes::drawLane(const Reach& reach) const {
    const Section start = sectionOf(reach, 0);
    const glm::vec3 run = reach.old.place - reach.young.place;
    const auto breadth = as<float>(reach.wake->breadth);
    const Colour colour = colourOf(*reach.wake);
    const float hoops = std::max(std::round(glm::length(run) / laneHoopGap), 1.F);
    const float drift = 1 - glm::fract(scene_.seconds() * 0.6F);
    for (int hoop = 0; hoop < static_cast<int>(hoops); ++hoop) {
        Section section = start;
        section.place += run * ((static_cast<float>(hoop) + drift) / hoops);
        const float strength = std::clamp(1300 / glm::length(section.place), 0.22F, 0.8F);
        drawHoop(section, breadth,
                 {dimmed(colour, strength * clarityAt(*reach.wake, section.place)), 1.2F});
    }
    for (const float side : {-breadth, breadth})
        projector_.line(start.place + start.across * side, reach.old.place + start.across * side,
                        {dimmed(colour, 0.55F), 1.2F});
}

void Wakes::drawHoop(const Section& section, float radius, const Pen& pen, bool barbs) const {
    constexpr int sides = 14;
    static const auto ways = [] {
        std::array<Point, sides> all{};
        for (int side = 0; side < sides; ++side)
            all[side] = heading(2 * pi * static_cast<float>(side) / sides);
        return all;
    }();
    if (projector_.lens().clearance(section.place) < -radius) return;
    const auto corner = [&](int side) {
        const Point way = ways[side % sides] * (barbs && side % 2 == 1 ? radius * 0.62F : radius);
        return section.place + section.across * way.x + section.up * way.y;
    };
    for (int side = 0; side < sides; ++side)
        projector_.line(corner(side), corner(side + 1), pen);
}

Colour Wakes::colourOf(const flight::Wake& wake) const {
    const Palette& palette = projector_.canvas().palette();
    if (wake.isLane()) return palette.frame;
    if (wake.fireFrom) return palette.danger;
    return wake.seat ? palette.seats[*wake.seat].colour : dimmed(palette.ship, 0.7F);
}

float Wakes::clarityAt(const flight::Wake& wake, const glm::vec3& place) const {
    const bool own = !wake.isLane() && wake.owner == camera_.pilotOf;
    return std::clamp((glm::length(place) - (own ? 280.F : 120.F)) / 420, 0.F, 1.F);
}

} // namespace twinwake::render
