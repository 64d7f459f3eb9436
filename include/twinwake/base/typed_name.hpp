#pragma once

#include "twinwake/base/names.hpp"

namespace twinwake {

/// Only the letters and digits, in lower case: "Pilot's ticket" gives "pilotsticket".
[[nodiscard]] inline std::string bareLetters(std::string_view text) {
    std::string bare;
    for (const char c : text) {
        if (c >= 'A' && c <= 'Z') bare += static_cast<char>(c - 'A' + 'a');
        if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9')) bare += c;
    }
    return bare;
}

/// Finds what a person meant among the names offered. Punctuation, spaces and a plural do not
/// matter, and three letters or more will do if the names of only one thing start with them.
template <class Thing>
class LooseMatch {
public:
    explicit LooseMatch(std::string_view typed) : wanted_{bareLetters(typed)} {}

    void offer(Thing thing, std::string_view name) {
        const std::string bare = bareLetters(name);
        if (!whole_ && !bare.empty() && (wanted_ == bare || wanted_ == bare + 's')) whole_ = thing;
        if (!bare.starts_with(wanted_)) return;
        ambiguous_ = ambiguous_ || (begun_ && *begun_ != thing);
        begun_ = thing;
    }

    [[nodiscard]] std::optional<Thing> best() const {
        return whole_ || ambiguous_ || wanted_.size() < 3 ? whole_ : begun_;
    }

private:
    std::string wanted_;
    std::optional<Thing> whole_;
    std::optional<Thing> begun_;
    bool ambiguous_{};
};

} // namespace twinwake
