#include "play/handicap_rows.hpp"

#include "twinwake/game/handicap.hpp"

namespace twinwake::ui {

std::string handicapTitle(int handicap) {
    if (handicap == 0) return "None";
    return fmt::format("{} {:+}", handicap > 0 ? "Wind" : "Ballast", handicap);
}

std::string handicapTag(int handicap) {
    return handicap == 0 ? std::string{} : fmt::format(" {:+}", handicap);
}

MenuRow handicapRow(int& handicap, const game::HandicapRules& rules) {
    const int strength = strengthFor(handicap, rules);
    const std::string help =
        handicap == 0 ? "A fair wind helps a beginner, and ballast holds an old hand back."
                      : fmt::format("Deals {}% of the usual harm and takes {}%. {}", strength,
                                    flight::usualStrength * flight::usualStrength / strength,
                                    handicap > 0 ? "Rivals fly slower." : "Flies slower.");
    return stepper(
        "Handicap", handicapTitle(handicap), [&handicap](int by) { game::shift(handicap, by); },
        help);
}

MenuRow autoHandicapRow(Players& players) {
    return option(
        "Handicaps", players.autoHandicap ? "Automatic" : "As set", players.autoHandicap,
        std::array{false, true},
        "Automatic: after each round, its winner takes ballast and its loser a fair wind.");
}

} // namespace twinwake::ui
