#pragma once

#include "twinwake/base/fields.hpp"
#include "twinwake/math/units.hpp"

namespace twinwake::flight {

/// Distance per beat.
using Speed = Quantity<struct SpeedTag, std::int32_t, 16>;
/// Of a shield, of the energy banks, or of a blow that drains them.
using Energy = Quantity<struct EnergyTag, std::int32_t, 8>;
using Heat = Quantity<struct HeatTag, std::int32_t, 8>;
/// What riding a wake gathers, and a boost, a drift or a burn spends.
using Charge = Quantity<struct ChargeTag, std::int32_t, 16>;

inline constexpr Speed slowestSeatSpeed = Speed::of(1);
inline constexpr Energy fullEnergy = Energy::of(255);
inline constexpr Energy lowEnergy = Energy::of(50);
inline constexpr Heat fullHeat = Heat::of(255);
inline constexpr Charge fullCharge = Charge::of(100);

/// The ranges that keep the arithmetic of flight safe.
namespace limits {

inline constexpr Limits id = Limits{1, 64};
inline constexpr Limits title = Limits{1, 64}.required();
inline constexpr Limits remark{0, 400};
inline constexpr Limits distance = between(Length{}, Length::of(100'000));
inline constexpr Limits radius = between(Length::of(1), Length::of(2'000));
inline constexpr Limits offset = between(Length::of(-10'000), Length::of(10'000));
inline constexpr Limits speed = between(Speed{}, Speed::of(300));
inline constexpr Limits energy = between(Energy{}, Energy::of(2'000));
inline constexpr Limits cost = between(Energy{}, Energy::of(100));
inline constexpr Limits heat = between(Heat{}, fullHeat);
inline constexpr Limits charge = between(Charge{}, fullCharge);
inline constexpr Limits share = between(Ratio{}, unity);
inline constexpr Limits turnRate = between(Angle::of(1, 1'001), Angle::of(1, 4));
inline constexpr Limits turnRateOrNone = between(Angle{}, Angle::of(1, 4));
inline constexpr Limits pause = between(Ticks{}, beats(1'000)).per(ticksPerBeat);
inline constexpr Limits interval = between(Ticks{2}, beats(250)).per(ticksPerBeat);
inline constexpr Limits harmPercent{10, 1'000};
inline constexpr Limits count{0, INT32_MAX};

} // namespace limits

} // namespace twinwake::flight
