#include "reef_layout.hpp"

#include "reef.hpp"
#include "twinwake/math/trig.hpp"

namespace twinwake::galaxy {
namespace {

constexpr int systemsPerBank = 17;
constexpr int placesTriedForBank = 12;
/// Chains beyond those that join the banks up, so that there is more than one way round.
constexpr int banksPerLoop = 3;
constexpr int mostLinks = 32;
/// After so many places in a row have been refused, the banks are made a little larger.
constexpr int refusalsBeforeSpreading = 60;

std::int64_t gapSquared(ChartPoint a, ChartPoint b) {
    const std::int64_t dx = a.x - b.x;
    const std::int64_t dy = a.y - b.y;
    return dx * dx + dy * dy;
}

bool nearerThan(ChartPoint a, ChartPoint b, std::int64_t gap) {
    return gapSquared(a, b) < gap * gap;
}

ChartPoint moved(ChartPoint from, Angle heading, int ahead, int aside = 0) {
    const auto part = [](int length, Ratio share) { return (Leagues{length} * share).raw; };
    const Ratio across = cosine(heading);
    const Ratio down = sine(heading);
    return {from.x + part(ahead, across) - part(aside, down),
            from.y + part(ahead, down) + part(aside, across)};
}

/// A crescent, thickest in the middle.
struct Bank {
    ChartPoint middle;
    Angle heading;
    int halfLength{};
    int halfWidth{};
    int bend{}; ///< How far to one side its tips lie.

    [[nodiscard]] ChartPoint anyPoint(Random& random, int spreadPercent) const {
        const int along = random.between(-100, 100);
        const int out = along * along / 100;
        const int width = halfWidth * (100 - out * 2 / 3) / 100;
        const int aside = bend * out / 100 + random.between(-width, width);
        return moved(middle, heading, halfLength * along / 100 * spreadPercent / 100,
                     aside * spreadPercent / 100);
    }
};

/// Every site but the first is laid within a tank of an earlier one, which is what joins them all.
class ReefBuilder {
public:
    ReefBuilder(const ChartPlan& plan, Random random)
        : wanted_{plan.systemsPerGalaxy}, tank_{plan.tank.raw}, size_{reefSize(plan)},
          random_{random} {}

    Reef build() && {
        while (std::ssize(banks_) < std::max(wanted_ / systemsPerBank, 2))
            addBank();
        joinBanks();
        fillBanks();
        for (Site& site : sites_)
            site.lanes = countNear(site.position, tank_ + 1) - 1;
        return {static_cast<int>(banks_.size()), std::move(sites_)};
    }

private:
    [[nodiscard]] bool full() const { return std::ssize(sites_) == wanted_; }
    [[nodiscard]] int leastGap() const { return (tank_ + 2) / 3; }
    [[nodiscard]] int countNear(ChartPoint point, int gap) const {
        return static_cast<int>(std::ranges::count_if(
            sites_, [&](const Site& site) { return nearerThan(site.position, point, gap); }));
    }
    [[nodiscard]] ChartPoint siteNearest(ChartPoint point) const {
        const auto gap = [point](const Site& site) { return gapSquared(site.position, point); };
        return std::ranges::min(sites_, {}, gap).position;
    }
    int someTank(int leastPercent, int mostPercent) {
        return tank_ * random_.between(leastPercent, mostPercent) / 100;
    }

    /// At the loneliest of a few places, which leaves channels between the banks.
    void addBank() {
        std::array<ChartPoint, placesTriedForBank> places;
        for (ChartPoint& place : places)
            place = {random_.between(tank_, size_.x - tank_),
                     random_.between(tank_, size_.y - tank_)};
        const auto seaRoom = [this](ChartPoint place) {
            std::int64_t room = INT64_MAX;
            for (const Bank& bank : banks_)
                room = std::min(room, gapSquared(bank.middle, place));
            return room;
        };
        banks_.push_back({.middle = std::ranges::max(places, {}, seaRoom),
                          .heading = degrees(random_.below(360)),
                          .halfLength = someTank(130, 260),
                          .halfWidth = someTank(45, 85),
                          .bend = someTank(30, 130)});
    }

    bool lay(ChartPoint point, std::optional<int> bank) {
        const int margin = leastGap();
        if (full() || point.x < margin || point.x > size_.x - margin || point.y < margin ||
            point.y > size_.y - margin)
            return false;
        const ChartPoint nearest = siteNearest(point);
        if (nearerThan(nearest, point, margin) || !nearerThan(nearest, point, tank_)) return false;
        sites_.push_back({point, bank});
        return true;
    }

    /// A wandering line of lamps, which goes by way of any that it meets.
    void layChain(const Bank& from, const Bank& to) {
        ChartPoint at = siteNearest(from.middle);
        for (int link = 0; link < mostLinks && !nearerThan(at, to.middle, tank_ / 2); ++link) {
            const Angle heading = arcTangent(to.middle.y - at.y, to.middle.x - at.x) +
                                  degrees(random_.between(-30, 30));
            const ChartPoint next = moved(at, heading, someTank(70, 95));
            lay(next, bankAbout(next));
            at = siteNearest(next);
        }
    }

    [[nodiscard]] std::optional<int> bankAbout(ChartPoint point) const {
        for (int bank = 0; bank < std::ssize(banks_); ++bank)
            if (nearerThan(banks_[bank].middle, point, tank_)) return bank;
        return std::nullopt;
    }

    /// Prim's algorithm, and then the shortest of the chains that it passed over.
    void joinBanks() {
        std::vector<std::pair<int, int>> pairs;
        for (int a = 0; a < std::ssize(banks_); ++a)
            for (int b = 0; b < a; ++b)
                pairs.emplace_back(a, b);
        std::ranges::stable_sort(pairs, {}, [this](const auto& pair) {
            return gapSquared(banks_[pair.first].middle, banks_[pair.second].middle);
        });

        sites_.push_back({banks_[0].middle, 0});
        std::vector<int> joined{0};
        const auto isJoined = [&joined](int bank) { return std::ranges::count(joined, bank) > 0; };
        while (joined.size() < banks_.size()) {
            const auto next = std::ranges::find_if(pairs, [&](const auto& pair) {
                return isJoined(pair.first) != isJoined(pair.second);
            });
            const auto [from, to] =
                isJoined(next->first) ? *next : std::pair{next->second, next->first};
            layChain(banks_[from], banks_[to]);
            joined.push_back(to);
            pairs.erase(next);
        }
        for (std::size_t loop = 0; loop < banks_.size() / banksPerLoop; ++loop)
            layChain(banks_[pairs[loop].first], banks_[pairs[loop].second]);
    }

    /// The chart has room for several times as many, so the banks always spread far enough.
    void fillBanks() {
        int spreadPercent = 100;
        for (int refusals = 0; !full();) {
            const int bank = random_.below(static_cast<int>(banks_.size()));
            refusals = lay(banks_[bank].anyPoint(random_, spreadPercent), bank) ? 0 : refusals + 1;
            if (refusals % refusalsBeforeSpreading == refusalsBeforeSpreading - 1)
                spreadPercent = std::min(spreadPercent + 5, 400);
        }
    }

    int wanted_;
    int tank_;
    ChartPoint size_;
    Random random_;
    std::vector<Bank> banks_;
    std::vector<Site> sites_;
};

} // namespace

ChartPoint reefSize(const ChartPlan& plan) {
    // Twice as wide as it is tall, with a square of one tank's side for each system, and a margin.
    const auto tenthsOfTank = static_cast<int>(squareRoot(plan.systemsPerGalaxy * 100 / 2)) + 15;
    const int tall = plan.tank.raw * tenthsOfTank / 10;
    return {2 * tall, tall};
}

Reef layOutReef(const ChartPlan& plan, Random random) {
    return ReefBuilder{plan, random}.build();
}

} // namespace twinwake::galaxy
