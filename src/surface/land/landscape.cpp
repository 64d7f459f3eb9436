#include "land/apron.hpp"
#include "twinwake/math/trig.hpp"
#include "twinwake/surface/planet.hpp"

namespace twinwake::surface {
namespace {

constexpr int sineSteps = 1024;
constexpr std::int64_t phasePerStep = circumference.raw / sineSteps;

/// The sine of a phase for which the circumference is a whole turn, good to 5e-6. The picture
/// asks for some 50,000 a frame, so they are read from a table.
Ratio waveAt(Length phase) {
    static const auto sines = [] {
        std::array<Ratio, sineSteps + 1> table{};
        for (int i = 0; i <= sineSteps; ++i)
            table[i] = sine(fullTurn * i / sineSteps);
        return table;
    }();
    const auto within = static_cast<std::uint64_t>(phase.raw & (circumference.raw - 1));
    const std::uint64_t below = within / phasePerStep;
    return mix(sines[below], sines[below + 1],
               Ratio::of(static_cast<std::int64_t>(within % phasePerStep), phasePerStep));
}

/// From 0 to 1 with no corner at either end.
Ratio eased(Ratio t) {
    const Ratio squared = t * t;
    return squared + squared * (unity - t) * 2;
}

/// A bowl with a rim, so that there is a harbour on the highest ground and in the open sea alike.
Length withBasin(Length height, Ratio reach) {
    const Length bowl = mix(-tiles(3, 2), tiles(9, 5), reach);
    return mix(bowl, height, eased(reach * reach * reach));
}

} // namespace

std::optional<Ratio> reachIntoBasin(const Planet& planet, const Vector& place, Length radius) {
    for (const Pad& pad : planet.pads) {
        const Vector middle = pad.centre() + forward * (planet.layout.basin + tiles(2));
        const Vector way = wayBetween(middle, place);
        // It is wider than it is long, as a view is.
        const Length across = way.x * 3 / 4;
        if (abs(across) >= radius || abs(way.z) >= radius) continue;
        const Ratio x = share(across, radius);
        const Ratio z = share(way.z, radius);
        if (x * x < unity - z * z) return x * x + z * z;
    }
    return std::nullopt;
}

Length distanceFromPads(const Planet& planet, const Vector& place) {
    Length nearest = circumference;
    for (const Pad& pad : planet.pads) {
        const Vector way = wayBetween(pad.centre(), place);
        nearest = std::min(nearest, std::max(abs(way.x), abs(way.z)) - tiles(padSize, 2));
    }
    return nearest;
}

bool onPad(const Planet& planet, Cell cell) {
    return std::ranges::any_of(planet.pads, [cell](const Pad& pad) { return pad.covers(cell); });
}

Length bedAt(const Planet& planet, const Vector& place) {
    const Length fromPad = distanceFromPads(planet, place);
    if (fromPad <= Length{} && onPad(planet, Cell::under(place))) return padHeight;

    Length height = planet.land.lift;
    for (const Wave& wave : planet.land.waves)
        height +=
            wave.height * waveAt(place.x * wave.across + place.z * wave.along + tiles(wave.phase));
    if (const auto reach = reachIntoBasin(planet, place, planet.layout.basin))
        height = withBasin(height, *reach);
    if (fromPad >= planet.land.apron) return height;
    return mix(padHeight, height, eased(share(fromPad, planet.land.apron)));
}

} // namespace twinwake::surface
