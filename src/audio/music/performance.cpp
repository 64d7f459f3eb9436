#include "music/performance.hpp"

#include <cmath>

namespace twinwake::audio {
namespace {

constexpr float layerInSeconds = 0.7F;
constexpr float layerOutSeconds = 2.5F;
/// Of one harmonic at full strength in a part at full level, which leaves room for a band.
constexpr float fullNote = 0.25F;

float strengthOf(music::Stress stress) {
    return stress == music::Stress::Soft ? 0.55F : stress == music::Stress::Loud ? 1.35F : 1;
}

} // namespace

void Performance::Player::start(const SoundingNote& note) {
    const auto rings = [](const SoundingNote& each) { return each.sounding() && !each.damped(); };
    if (std::ranges::count_if(ringing, rings) >= std::ptrdiff_t{mostRinging})
        std::ranges::max_element(ringing, {}, [&](const SoundingNote& each) {
            return rings(each) ? each.age() : -1;
        })->damp();
    const auto free = std::ranges::find_if_not(ringing, &SoundingNote::sounding);
    if (free != ringing.end()) *free = note;
}

void Performance::Player::play(float danger, Block& out, MonoBlock& toHall) {
    const bool wanted = danger >= fromDanger;
    presence.approach(wanted ? 1 : 0, wanted ? layerInSeconds : layerOutSeconds);
    MonoBlock own{};
    MonoBlock* const heard = presence.silent() ? nullptr : &own;
    bool any = false;
    for (SoundingNote& note : ringing) {
        if (!note.sounding()) continue;
        note.play(heard);
        any = true;
    }
    if (!any || heard == nullptr) return;

    const float step = presence.step();
    float gain = presence.from;
    StereoSample* dry = out.data();
    float* wet = toHall.data();
    for (const float sample : own) {
        gain += step;
        dry->left += gain * sample * sides.left;
        dry++->right += gain * sample * sides.right;
        *wet++ += gain * sample * sent;
    }
}

Performance::Performance(const music::Book& book, const music::Piece& piece, float danger,
                         Repeat repeat)
    : pulseSeconds_{60.0 / (piece.stepsAMinute * music::pulsesInStep)}, repeat_{repeat} {
    RowFaults none; // They were reported when the book was made.
    music::Score score = scoreOf(piece, none);
    length_ = score.length;
    players_.reserve(score.parts.size());
    for (std::size_t i = 0; i < score.parts.size(); ++i) {
        const music::Part& part = piece.parts[i];
        const music::Instrument& instrument = book.instruments[part.instrument];
        const float level = fullNote * as<float>(part.level);
        const StereoSample sides = panned(as<float>(part.pan));
        const auto fromDanger = as<float>(part.fromDanger);
        const float present = danger >= fromDanger ? 1 : 0;
        players_.push_back({.timbre = Timbre{instrument},
                            .notes = std::move(score.parts[i]),
                            .sides = {level * sides.left, level * sides.right},
                            .sent = level * as<float>(instrument.reverb),
                            .fromDanger = fromDanger,
                            .presence = {present, present}});
    }
}

std::size_t Performance::blockAt(int pulse) const {
    return static_cast<std::size_t>(pulse * pulseSeconds_ * sampleRate / blockSize);
}

/// A player lifts a little before the next note, and never strikes two quite alike.
SoundingNote Performance::sounded(const music::Note& note, const Timbre& timbre) {
    const auto written = static_cast<float>(note.length * pulseSeconds_);
    const float touch = 0.92F + 0.16F * as<float>(random_.fraction());
    return {timbre, note.key, written - std::min(0.03F, written / 6),
            touch * strengthOf(note.stress), static_cast<std::uint32_t>(random_.next())};
}

Block Performance::next(float danger) {
    Block out{};
    MonoBlock toHall{};
    for (Player& player : players_) {
        if (block_ == 0) player.nextNote = 0;
        while (player.nextNote < player.notes.size() &&
               blockAt(player.notes[player.nextNote].start) <= block_)
            player.start(sounded(player.notes[player.nextNote++], player.timbre));
        player.play(danger, out, toHall);
    }
    hall_.answer(toHall, out);
    if (++block_ >= blocks() && repeat_ == Repeat::Yes) block_ = 0;
    return out;
}

} // namespace twinwake::audio
