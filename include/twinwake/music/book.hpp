#pragma once

#include "twinwake/base/containers.hpp"
#include "twinwake/base/rows.hpp"
#include "twinwake/math/quantity.hpp"
#include "twinwake/music/occasion.hpp"

#include <memory>

namespace twinwake::music {

using Seconds = Quantity<struct SecondsTag, std::int32_t, 16>;
using Semitones = Quantity<struct SemitonesTag, std::int32_t, 16>;
using Factor = Quantity<struct FactorTag, std::int32_t, 16>;

inline constexpr std::size_t mostParts = 16;
inline constexpr std::size_t mostStrands = 6;
inline constexpr Limits noneToAll = between(Factor{}, Factor::of(1));

/// One oscillator of each note. A tone that dulls as it dies is a bright strand that is soon over
/// and a plain one that lasts.
struct Strand {
    FixedList<Factor, 24> harmonics{Factor::of(1)};
    Factor ratio = Factor::of(1); ///< Of its frequency to the note's.
    Seconds decay;                ///< To fall by 60 dB. At zero it holds.
    bool noise{};                 ///< A band of it, as strong as the first harmonic.

    static constexpr void fields(auto& field) {
        field("harmonics", &Strand::harmonics, noneToAll);
        field("ratio", &Strand::ratio, between(Factor::of(1, 4), Factor::of(64)));
        field("decay_seconds", &Strand::decay, between(Seconds{}, Seconds::of(20)));
        field("noise", &Strand::noise);
    }
};

struct Instrument {
    static constexpr std::size_t mostRows = 128;

    std::string id;
    FixedList<Strand, mostStrands> strands;
    Seconds attack;
    Seconds release = Seconds::of(1, 4); ///< To fall by 60 dB once the note is over.
    Semitones vibrato;
    Semitones bend; ///< How far off its pitch a note starts.
    Factor reverb = Factor::of(1, 4);

    static constexpr void fields(auto& field) {
        field("id", &Instrument::id);
        field("strands", &Instrument::strands, required);
        field("attack_seconds", &Instrument::attack, between(Seconds{}, Seconds::of(4)));
        field("release_seconds", &Instrument::release, between(Seconds{}, Seconds::of(8)));
        field("vibrato_semitones", &Instrument::vibrato, between(Semitones{}, Semitones::of(1)));
        field("bend_semitones", &Instrument::bend, between(Semitones::of(-12), Semitones::of(12)));
        field("reverb", &Instrument::reverb, noneToAll);
    }
};

/// What one instrument plays in a piece.
struct Part {
    Ref<Instrument> instrument;
    Factor level = Factor::of(1, 2);
    Factor pan;
    Factor fromDanger;
    std::vector<std::string> notes; ///< Lines of the notation.

    static constexpr void fields(auto& field) {
        field("instrument", &Part::instrument, required);
        field("level", &Part::level, noneToAll);
        field("pan", &Part::pan, between(Factor::of(-1), Factor::of(1)));
        field("from_danger", &Part::fromDanger, noneToAll);
        field("notes", &Part::notes, Limits{0, 400}.required());
    }
};

struct Piece {
    static constexpr std::size_t mostRows = 64;

    std::string id;
    std::string title;
    std::optional<Occasion> occasion;
    int stepsAMinute = 180;
    int stepsInBar = 6;
    int transpose{};  ///< Semitones.
    std::string form; ///< The names of its sections, in the order that they are played.
    FixedList<Part, mostParts> parts;

    static constexpr void fields(auto& field) {
        field("id", &Piece::id);
        field("title", &Piece::title, Limits{1, 64}.required());
        field("occasion", &Piece::occasion);
        field("steps_a_minute", &Piece::stepsAMinute, {30, 600});
        field("steps_in_bar", &Piece::stepsInBar, {1, 16});
        field("transpose", &Piece::transpose, {-12, 12});
        field("form", &Piece::form, Limits{0, 400}.required());
        field("parts", &Piece::parts, required);
    }
};

/// All the music of some packs. It is no part of a game's content, so no save or replay needs it.
struct Book {
    Rows<Instrument> instruments;
    Rows<Piece> pieces;

    static constexpr void fields(auto& field) {
        field("instruments", &Book::instruments);
        field("pieces", &Book::pieces);
    }
};

using SharedBook = std::shared_ptr<const Book>;

} // namespace twinwake::music
