#include "twinwake/audio/conductor.hpp"

#include "twinwake/music/score.hpp"

namespace twinwake::audio {
namespace {

constexpr float calmingSeconds = 16; ///< From the most danger to none.
constexpr float fightBegins = 0.45F;
constexpr float fightEnds = 0.1F;

} // namespace

float secondsOf(const music::Piece& piece) {
    RowFaults none;
    return 60 * static_cast<float>(scoreOf(piece, none).length) /
           static_cast<float>(piece.stepsAMinute * music::pulsesInStep);
}

void Conductor::choose() {
    std::vector<const music::Piece*> fitting;
    for (const music::Piece& piece : selection_.book->pieces)
        if (piece.occasion == occasion_) fitting.push_back(&piece);
    selection_.piece = fitting.empty() ? nullptr : fitting[turns_[occasion_]++ % fitting.size()];
    secondsLeft_.reset();
    if (fitting.size() > 1)
        secondsLeft_ = std::max(secondsOf(*selection_.piece) - handoverSeconds, handoverSeconds);
}

const Selection& Conductor::follow(const music::SharedBook& book, music::Occasion occasion,
                                   float danger, float elapsedSeconds) {
    using enum music::Occasion;
    const bool calm = occasion == Title || occasion == Port;
    const float lingering = calm ? 0 : selection_.danger - elapsedSeconds / calmingSeconds;
    selection_.danger = std::clamp(std::max(danger, lingering), 0.0F, 1.0F);
    embattled_ = occasion == Voyage && selection_.danger >= (embattled_ ? fightEnds : fightBegins);
    if (embattled_) occasion = Fight;

    if (secondsLeft_) *secondsLeft_ -= elapsedSeconds;
    if (book != selection_.book || occasion != occasion_ || (secondsLeft_ && *secondsLeft_ <= 0)) {
        selection_.book = book;
        occasion_ = occasion;
        choose();
    }
    return selection_;
}

} // namespace twinwake::audio
