#include "common/players.hpp"

#include "twinwake/math/saturating.hpp"
#include "twinwake/toolkit/menu.hpp"

namespace twinwake::ui {
namespace {

using flight::SeatIndex;
using storage::Paint;

/// The first four are the seats' own. None is the amber of a lamp or the red of danger.
render::Colour inkOf(Paint paint) {
    constexpr auto others = std::to_array<render::Colour>(
        {{240, 240, 240}, {72, 124, 255}, {30, 214, 160}, {248, 252, 110}});
    const auto place = static_cast<std::size_t>(paint);
    return place < flight::maxSeats ? paletteOf(render::PaletteKind::Normal).seats[place].colour
                                    : others[place - flight::maxSeats];
}

} // namespace

Players::Players(Frame& frame, Preferences& preferences, storage::DataFolder data)
    : frame_{frame}, preferences_{preferences}, data_{std::move(data)} {
    frame.attempt([this] { profiles_ = lastKept_ = loadProfiles(data_); });
    show();
}

const storage::Profile* Players::at(SeatIndex seat) const {
    const std::optional<std::size_t> place = seats_[seat];
    return place ? &profiles_[*place] : nullptr;
}

storage::Profile* Players::seated(SeatIndex seat) {
    const std::optional<std::size_t> place = seats_[seat];
    return place ? &profiles_[*place] : nullptr;
}

void Players::sit(SeatIndex seat, std::size_t profile) {
    for (storage::Profile& other : profiles_)
        if (other.seat == seat) other.seat.reset();
    seats_[seat] = profile;
    profiles_[profile].seat = seat;
    handicaps[seat] = profiles_[profile].handicap;
    preferences_->borrowSeat(seat, profiles_[profile].settings);
    show();
}

void Players::recall(SeatIndex seat) {
    const auto last = std::ranges::find(profiles_, std::optional{seat}, &storage::Profile::seat);
    if (!seats_[seat] && last != profiles_.end())
        sit(seat, static_cast<std::size_t>(last - profiles_.begin()));
}

void Players::stepProfile(SeatIndex seat, int by) {
    std::vector<std::optional<std::size_t>> choices{std::nullopt};
    for (std::size_t profile = 0; profile < profiles_.size(); ++profile)
        if (seats_[seat] == profile || std::ranges::count(seats_, std::optional{profile}) == 0)
            choices.emplace_back(profile);
    const std::optional<std::size_t> next = stepped(choices, seats_[seat], by);
    if (storage::Profile* former = seated(seat)) former->seat.reset();
    leave(seat);
    if (next) sit(seat, *next);
}

void Players::leave(SeatIndex seat) {
    gather(seat);
    if (std::exchange(seats_[seat], std::nullopt)) handicaps[seat] = 0;
    preferences_->borrowSeat(seat, std::nullopt);
    show();
}

void Players::move(std::span<const SeatIndex> from, std::span<const SeatIndex> to) {
    struct Sitter {
        std::optional<input::Device> device;
        std::optional<std::size_t> profile;
        storage::SeatSettings settings;
        int handicap{};
        bool byMouse{};
    };
    input::Seating& seating = frame_->input.seating();
    const storage::Settings& settings = preferences_->settings;
    std::vector<Sitter> sitters;
    for (const SeatIndex seat : from) {
        sitters.push_back({seating.deviceOf(seat), seats_[seat], seatSettingsIn(settings, seat),
                           handicaps[seat], settings.controls.fliesByMouse(seat)});
        seating.leave(seat);
        leave(seat);
        handicaps[seat] = 0;
    }
    for (std::size_t place = 0; place < sitters.size(); ++place) {
        const Sitter& sitter = sitters[place];
        const SeatIndex seat = to[place];
        if (sitter.device) seating.assign(seat, *sitter.device);
        if (sitter.profile)
            sit(seat, *sitter.profile);
        else if (sitter.settings != seatSettingsIn(settings, seat))
            preferences_->borrowSeat(seat, sitter.settings);
        handicaps[seat] = sitter.handicap;
        if (sitter.byMouse) preferences_->borrowMouse(static_cast<input::MouseFlight>(seat + 1));
    }
}

void Players::add(SeatIndex seat, std::string name) {
    profiles_.push_back({.name = std::move(name),
                         .colour = colours_[seat],
                         .handicap = handicaps[seat],
                         .settings = seatSettingsIn(preferences_->settings, seat)});
    leave(seat);
    sit(seat, profiles_.size() - 1);
    keep();
}

void Players::rename(SeatIndex seat, std::string name) {
    if (storage::Profile* profile = seated(seat)) profile->name = std::move(name);
    show();
    keep();
}

void Players::remove(SeatIndex seat) {
    const std::optional<std::size_t> gone = seats_[seat];
    if (!gone) return;
    leave(seat);
    profiles_.erase(profiles_.begin() + static_cast<std::ptrdiff_t>(*gone));
    for (std::optional<std::size_t>& other : seats_)
        if (other && *other > *gone) --*other;
    keep();
}

void Players::stepColour(SeatIndex seat, int by) {
    storage::Profile* profile = seated(seat);
    if (profile == nullptr) return;
    std::vector<Paint> free{every<Paint>.begin(), every<Paint>.end()};
    for (SeatIndex other = 0; other < flight::maxSeats; ++other)
        if (other != seat && seats_[other]) std::erase(free, colours_[other]);
    profile->colour = stepped(free, colours_[seat], by);
    show();
}

void Players::noteRound(const game::Duel& round) {
    for (SeatIndex seat = 0; seat < round.berths.size(); ++seat) {
        storage::Profile* profile = seated(seat);
        if (profile == nullptr) continue;
        addUpTo(profile->record.rounds, 1);
        addUpTo(profile->record.roundsWon, won(round, seat) ? 1 : 0);
        addUpTo(profile->record.kills, round.world.seats[seat].tally.kills);
        addUpTo(profile->record.losses, round.berths[seat].feats.losses);
    }
    keep();
}

void Players::noteCup(SeatIndex seat, bool won) {
    storage::Profile* profile = seated(seat);
    if (profile == nullptr) return;
    addUpTo(profile->record.cups, 1);
    addUpTo(profile->record.cupsWon, won ? 1 : 0);
    keep();
}

void Players::gather(SeatIndex seat) {
    storage::Profile* profile = seated(seat);
    if (profile == nullptr) return;
    profile->settings = seatSettingsIn(preferences_->settings, seat);
    profile->handicap = handicaps[seat];
}

void Players::keep() {
    for (SeatIndex seat = 0; seat < flight::maxSeats; ++seat)
        gather(seat);
    if (profiles_ != lastKept_ && frame_->attempt([this] { saveProfiles(profiles_, data_); }))
        lastKept_ = profiles_;
}

void Players::show() {
    // Profiles have their wish first, then the other seats, and the rest take what is left.
    game::BySeat<std::optional<Paint>> given;
    const auto offer = [&](SeatIndex seat, Paint paint) {
        if (!given[seat] && std::ranges::count(given, std::optional{paint}) == 0)
            given[seat] = colours_[seat] = paint;
    };
    for (SeatIndex seat = 0; seat < flight::maxSeats; ++seat)
        if (const storage::Profile* profile = at(seat)) offer(seat, profile->colour);
    for (SeatIndex seat = 0; seat < flight::maxSeats; ++seat)
        offer(seat, every<Paint>[seat]);

    render::Palette palette = paletteOf(render::PaletteKind::Normal);
    for (SeatIndex seat = 0; seat < flight::maxSeats; ++seat) {
        for (const Paint paint : every<Paint>)
            offer(seat, paint);
        palette.seats[seat].colour = inkOf(colours_[seat]);
        frame_->seatNames[seat] = seats_[seat] ? at(seat)->name : std::string{};
    }
    frame_->theme.repainted = palette;
}

} // namespace twinwake::ui
