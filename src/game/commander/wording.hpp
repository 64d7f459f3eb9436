#pragma once

#include "twinwake/base/text.hpp"
#include "twinwake/game/commander.hpp"

namespace twinwake::game {

/// The phrases that a career's sentences are made of.
class Wording {
public:
    explicit Wording(const Content& source) : content{source} {}

    [[nodiscard]] const std::string& name(galaxy::SystemId id) const {
        return content.chart[id].name;
    }
    [[nodiscard]] const std::string& title(Ref<Goods> goods) const {
        return content.galaxy.goods[goods].title;
    }
    [[nodiscard]] const std::string& title(Ref<flight::Hull> hull) const {
        return content.flight.hulls[hull].title;
    }

    /// "a Gaff", "an Oyster"
    [[nodiscard]] std::string oneOf(Ref<flight::Hull> hull) const {
        const bool vowel = title(hull).find_first_of("AEIOUaeiou") == 0;
        return (vowel ? "an " : "a ") + title(hull);
    }

    /// "a Moth", "5 Moths"
    [[nodiscard]] std::string someOf(Ref<flight::Hull> hull, int count) const {
        return count > 1 ? counted(count, title(hull)) : oneOf(hull);
    }

    /// "5 t"
    [[nodiscard]] std::string amount(Ref<Goods> goods, int count) const {
        return amountOf(content.galaxy.goods[goods], count);
    }
    /// "5 t of Kelp"
    [[nodiscard]] std::string lot(Ref<Goods> goods, int count) const {
        return amount(goods, count) + " of " + title(goods);
    }

    /// In the chart's own coin.
    [[nodiscard]] std::string money(Credits sum) const { return content.chart.textOf(sum); }

protected:
    const Content& content;
};

} // namespace twinwake::game
