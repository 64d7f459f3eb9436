#pragma once

#include "duel/duel_choices.hpp"

namespace twinwake::ui {

enum class QuayRow : std::uint8_t { Boats, Rack, Stores };
constexpr auto namesOf(QuayRow /*any*/) {
    return names("boats", "rack", "stores");
}

enum class Mood : std::uint8_t { Looking, Choosing, Ready };

/// A person on the quay.
struct Shopper {
    flight::SeatIndex own{};
    flight::SeatIndex seat{}; ///< That they are choosing for.
    QuayRow at{};
    Mood mood{};
};
using Shoppers = FixedList<Shopper, flight::maxSeats>;

template <class Row>
struct Stalls {
    std::vector<std::pair<Ref<Row>, Rect>> shown;
    std::size_t before{}, after{}; ///< How many more there are, off each end.
};

struct QuayLayout {
    Stalls<flight::Hull> boats;
    Stalls<flight::Weapon> rack;
    FixedList<Rect, flight::maxSeats> cards;
};

/// If packs offer more than there is room for, it shows the stretch where `followed` stands.
[[nodiscard]] QuayLayout layOutQuay(Rect area, const DuelChoices& choices,
                                    flight::SeatIndex followed);

struct QuayScene {
    const Frame& frame;
    const DuelChoices& choices;
    const flight::Rules& rules;
    const model::Library& meshes;
    const QuayLayout& layout;
    const Shoppers& shoppers;
};

void drawQuay(const Canvas& canvas, const QuayScene& scene);

} // namespace twinwake::ui
