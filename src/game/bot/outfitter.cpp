#include "bot/outfitter.hpp"

#include "twinwake/game/station.hpp"

namespace twinwake::game {
namespace {

using galaxy::credits;

/// What a tonne, a berth, a point of shield and a point of speed are each worth.
struct Tastes {
    int hold{}, berth{}, shield{}, speed{};
};

constexpr Table<Living, Tastes> tastes{
    {Tastes{100, 40, 5, 10}, Tastes{100, 0, 4, 5}, Tastes{45, 160, 6, 40}, Tastes{0, 0, 12, 120}}};

int meritOf(const Boat& boat, Living living, const Content& content) {
    const Rating rating = ratingOf(boat, content);
    const Tastes& taste = tastes[living];
    // In points of shield.
    const int strength = rating.shield.whole() + (rating.recharge * 70).whole() +
                         (rating.cooling * 45).whole() + (rating.charging * 40).whole() +
                         rating.burn.whole() / 4 + boat.missiles * 4 +
                         (can(boat, Ability::Lifeboat, content) ? 15 : 0);
    const auto front = boat.weapons[flight::View::Front];
    const auto weapon = front ? static_cast<int>(priceOf(*front, content) / credits(100)) : 0;
    return rating.hold * taste.hold + rating.berths * taste.berth +
           (strength + weapon) * taste.shield + rating.topSpeed.whole() * taste.speed +
           std::min(rating.power - rating.powerUsed, 2) * 30 +
           (rating.space - rating.spaceUsed) * 25;
}

class Outfitter {
public:
    Outfitter(Runner& runner, Living living)
        : runner_{runner}, content_{runner.content()}, commander_{runner.state<Career>().commander},
          living_{living} {}

    void changeHull() {
        const Boat& boat = commander_.boat;
        std::optional<Ref<flight::Hull>> best;
        int most = promiseOf(boat.hull) * 11 / 10;
        for (const Ref<flight::Hull> hull : hullsOnSale(content_)) {
            const int bare = promiseOf(hull);
            if (bare <= most || whyNot(runner_.state<Career>(), BuyHull{hull}, content_) ||
                costToChange(commander_, boat, hull, content_) > spare())
                continue;
            best = hull;
            most = bare;
        }
        if (best) runner_.apply<Career>(BuyHull{*best});
    }

    /// False once there is nothing more that is worth its price.
    bool buyOne() {
        std::optional<Refit> best;
        for (const Ref<Outfit> outfit : outfitsOnSale(content_))
            if (const auto refit = refitWith(outfit);
                refit && (!best || refit->value > best->value))
                best = refit;
        if (!best) return false;
        for (const Ref<Outfit> old : best->sold)
            runner_.apply<Career>(Unfit{old});
        return !runner_.apply<Career>(Equip{best->bought});
    }

private:
    struct Refit {
        Ref<Outfit> bought;
        std::vector<Ref<Outfit>> sold;
        std::int64_t value{}; ///< Merit for money.
    };

    [[nodiscard]] int merit(const Boat& boat) const { return meritOf(boat, living_, content_); }

    /// Space and power are worth something only once there is an income to fill them.
    [[nodiscard]] int promiseOf(Ref<flight::Hull> hull) const {
        const Boat boat = bareBoat(hull, content_);
        const Rating rating = ratingOf(boat, content_);
        const bool established = commander_.jumps >= 80;
        return merit(boat) + (established ? (rating.space + rating.power) * 400 : 0);
    }

    /// Enough is kept back to fill the hold.
    [[nodiscard]] Credits spare() const {
        const bool trades = living_ == Living::Anything || living_ == Living::Trade;
        const int tonnes = std::min(holdSize(commander_, content_), 8 + commander_.jumps);
        return commander_.cash - credits(40) - (trades ? credits(25) * tonnes : Credits{});
    }

    /// The outfit whose going costs least, of those that would make room.
    [[nodiscard]] std::optional<Ref<Outfit>> leastMissed(const Boat& boat, Ref<Outfit> but) const {
        const Rating rating = ratingOf(boat, content_);
        std::optional<Ref<Outfit>> least;
        int mostLeft = 0;
        for (const Ref<Outfit> outfit : outfitsOnSale(content_)) {
            const Outfit& row = content_.career.outfits[outfit];
            const bool helps = rating.spaceUsed > rating.space ? row.space > 0 : row.power > 0;
            Boat without = boat;
            if (outfit == but || !helps || !unfit(without, outfit, content_)) continue;
            if (least && merit(without) <= mostLeft) continue;
            least = outfit;
            mostLeft = merit(without);
        }
        return least;
    }

    [[nodiscard]] std::optional<Refit> refitWith(Ref<Outfit> outfit) const {
        const Outfit& row = content_.career.outfits[outfit];
        const Credits price = askingPrice(commander_, row.price, content_);
        if (price > spare() || row.techLevel > content_.chart[commander_.system].techLevel)
            return std::nullopt;
        Refit refit{outfit};
        Boat boat = commander_.boat;
        if (const auto rival = inTheWayOf(boat, outfit, flight::View::Front, content_)) {
            if (rival == outfit) return std::nullopt;
            refit.sold.push_back(*rival);
        }
        fit(boat, outfit, flight::View::Front, content_);
        while (!ratingOf(boat, content_).fits()) {
            const auto old = leastMissed(boat, outfit);
            if (!old) return std::nullopt;
            unfit(boat, *old, content_);
            refit.sold.push_back(*old);
        }
        const Rating rating = ratingOf(boat, content_);
        const int gain = merit(boat) - merit(commander_.boat);
        // The richer it is, the less it asks for its money.
        refit.value = std::int64_t{gain} * 10'000 / std::max<std::int64_t>(price.raw, 1);
        const std::int64_t asked =
            commander_.cash > price + std::min(price * 3, credits(6'000)) ? 1 : 300;
        if (refit.value < asked || rating.hold < holdUsed(commander_, content_) ||
            rating.berths < passengersAboard(commander_, content_))
            return std::nullopt;
        return refit;
    }

    Runner& runner_;
    const Content& content_;
    const Commander& commander_;
    Living living_;
};

} // namespace

void fitOut(Runner& runner, Living living) {
    const Commander& commander = runner.state<Career>().commander;
    if (!isOpenTo(commander, commander.system, runner.content())) return;
    Outfitter outfitter{runner, living};
    outfitter.changeHull();
    while (outfitter.buyOne()) {
    }
}

Credits worthOf(const Commander& commander, const Content& content) {
    Credits worth = commander.cash + resaleOf(commander.boat, content);
    for (const Credits paid : commander.paid)
        worth += paid;
    for (const Boat& boat : commander.laidUp)
        worth += resaleOf(boat, content);
    for (const Mate& mate : commander.mates)
        worth += mate.purse + resaleOf(mate.boat, content);
    return worth;
}

} // namespace twinwake::game
